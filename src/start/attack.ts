import { addActionEntries } from "../actions/combat/menu.ts";
import { onDeed, restrictDeeds } from "../actions/combat/spend.ts";
import { registerFeature } from "../kit/features.ts";
import { holdObjection } from "../rules/attack/grapple.ts";
import { afterOtherAction } from "../rules/attack/readiness.ts";
import { hasStatus } from "../rules/conditions.ts";
import { loadAttack, registerAttackSheets } from "../sheets/attack/register.ts";

/** The deeds that keep an aim and a readied bow, and those left to each side of a hold. */
const STEADY = ["aim", "shoot", "shout"];
const WHILE_HELD = ["breakFree", "shout"];
const WHILE_HOLDING = ["choke", "letGo", "shout"];

export function registerAttack(): void {
  registerFeature("attack", loadAttack);
  addActionEntries(async (actor) => (await loadAttack()).entriesFor(actor));
  onDeed(({ actor, name }, stage) => {
    if (!STEADY.includes(name)) stage.put(afterOtherAction(stage.peek(actor)));
  });
  restrictDeeds((character, { name }) =>
    (hasStatus(character, "grappled") ? WHILE_HELD : WHILE_HOLDING).includes(name) ? null : holdObjection(character),
  );
  registerAttackSheets();
}
