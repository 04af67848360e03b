import type { EmbeddedCollection } from "../collections/documents.ts";
import { OWNERSHIP_LEVELS } from "../constants.ts";
import { FilePathField, HTMLField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { common, flag, listed, name, number, ownership, typed } from "./schema.ts";

export class JournalEntry extends Document {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return listed("JournalEntry");
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  declare title: { show: boolean; level: number };
  declare text: { content?: string; format: number; markdown?: string };
  declare src: string | null;
  declare sort: number;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...common("JournalEntryPage"),
      ...typed("JournalEntryPage", "text"),
      name: name(),
      title: new SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
      image: new SchemaField({ caption: new StringField() }),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        format: number(1),
        markdown: new StringField(),
      }),
      src: new FilePathField(),
      sort: number(0),
      ownership: ownership(OWNERSHIP_LEVELS.INHERIT),
    };
  }
}
