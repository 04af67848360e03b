import { templatePath } from "../../kit/system.ts";
import type { Investigator } from "../../rules/character.ts";
import { ledgerView } from "./views.ts";

export async function xpPanel(who: Investigator, editable: boolean): Promise<object> {
  const context = { ledger: ledgerView(who, editable) };
  const ledger = await foundry.applications.handlebars.renderTemplate(templatePath("life/ledger"), context);
  return { xp: who.system.xp.value, ledger };
}
