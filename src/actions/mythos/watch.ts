// Notices when maximum Sanity reaches or leaves 0 by any way other than the Mythos's own rules.
import { valueAt } from "../../core/json.ts";
import { isGameActor, readCharacter } from "../../data/snapshot.ts";
import { perform } from "../../kit/table/relay.ts";
import { hasStatus, isPastBreaking } from "../../rules/conditions.ts";
import { RECKON } from "./requests.ts";

/** Whether an update to an actor may have moved maximum Sanity. */
export function touchesMind(changes: object): boolean {
  return ["system.mythos", "system.attributes"].some((path) => valueAt(changes, path) !== undefined);
}

/** A status that the GM has set on a sound mind stays, unless the figures have just been `edited`. */
export async function followMind(actor: unknown, edited: boolean): Promise<void> {
  if (!isGameActor(actor) || actor.pack || actor.type !== "investigator") return;
  const character = readCharacter(actor);
  const atZero = character.type !== "monster" && character.system.sanity.value === 0;
  if ((atZero || edited) && isPastBreaking(character, "sanity") !== hasStatus(character, "insane")) {
    await perform(RECKON, { actor: actor.uuid });
  }
}

/** A duplicate of a world's tome is a new work, so that editing it does not pass for the original. */
export function setDuplicateApart(item: Item.Implementation): void {
  if (item.type !== "tome" || item.parent || item.pack) return;
  if (valueAt(item, "_stats.compendiumSource") && !valueAt(item, "_stats.duplicateSource")) return;
  const id = valueAt(item, "system.tomeId");
  if ([...game.items].some((other) => valueAt(other, "system.tomeId") === id)) {
    item.updateSource({ system: { tomeId: foundry.utils.randomID() } });
  }
}
