import { valueAt } from "../../core/json.ts";
import { readItem } from "../../data/snapshot.ts";
import type { Tome } from "../../rules/mythos/state.ts";
import { tomeIdOf } from "../../rules/mythos/tomes.ts";

/** The GM knows every tome; a player, those that one of their characters has understood. */
export function isUnderstoodHere(tome: Tome, holder: Actor.Implementation | null): boolean {
  const path = `system.readings.${tomeIdOf(tome)}.understood`;
  return game.user.isGM || [holder, ...game.actors].some((actor) => actor?.isOwner && valueAt(actor, path) === true);
}

/** Whether this user takes the item for an ordinary book. */
export function passesForGear(item: Item.Implementation): boolean {
  const tome = readItem(item);
  return tome.type === "tome" && tome.system.disguised && !isUnderstoodHere(tome, item.actor);
}
