// However a gauge moves or an injury comes, by a card, by hand or by a macro, it is timed in the same write.
import { valueAt } from "../../core/json.ts";
import { liveCharacter } from "../../data/live-character.ts";
import { isGameActor, isGameItem, readItem } from "../../data/snapshot.ts";
import type { UpdateData } from "../../kit/documents.ts";
import { nextRecovery } from "../../rules/clock/recovery.ts";
import { gaugesOf, gaugeValue } from "../../rules/harm.ts";
import { saveInterval, threatensLife } from "../../rules/injuries.ts";
import { SECONDS } from "../../rules/time.ts";

/** What to write along with `changes`; without any, along with the actor's creation. */
export function recoveryUpdate(actor: Actor.Implementation, changes?: object): UpdateData {
  if (!isGameActor(actor) || actor.pack) return {};
  const character = liveCharacter(actor);
  const { recovery, offStageAt } = character.system.clock;
  const update: UpdateData = {};
  for (const gauge of gaugesOf(character)) {
    const path = `system.clock.recovery.${gauge}At`;
    const value = changes ? valueAt(changes, `system.${gauge}.value`) : gaugeValue(character, gauge);
    const planned = valueAt(changes, path);
    if (typeof value !== "number" || (planned !== undefined && planned !== recovery[`${gauge}At`])) continue;
    const dueAt = nextRecovery(character, gauge, value, offStageAt ?? game.time.worldTime);
    if (dueAt !== recovery[`${gauge}At`]) update[path] = dueAt;
  }
  return update;
}

/** To be called as an item is about to be created. A healing time that takes dice is left to the clock. */
export function timeNewInjury(item: Item.Implementation): void {
  const injury = isGameItem(item) && item.type === "injury" ? readItem(item) : null;
  if (injury?.type !== "injury" || injury.system.receivedAt !== null || !isGameActor(item.actor) || item.pack) return;
  const now = game.time.worldTime;
  const { nextSaveAt, healsAt, ending } = injury.system;
  const system = {
    receivedAt: now,
    nextSaveAt: nextSaveAt ?? (threatensLife(injury) ? now + saveInterval(injury) : null),
    healsAt: healsAt ?? (ending === "shift" ? now + SECONDS.shift : null),
  };
  item.updateSource({ system });
}
