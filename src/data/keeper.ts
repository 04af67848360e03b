import { choice, each, text } from "../kit/fields.ts";
import { HANDOUT_FIELDS, HANDOUT_STYLES } from "../rules/keeper/handout.ts";

export class HandoutData extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  JournalEntryPage.Implementation
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return { style: choice(HANDOUT_STYLES, "typed"), ...each(HANDOUT_FIELDS, text) };
  }
}
