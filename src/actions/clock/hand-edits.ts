// However a gauge moves, by a card, on the sheet or on a token's bar, its healing is timed in the same write.
import { valueAt } from "../../core/json.ts";
import { liveCharacter } from "../../data/live-character.ts";
import { isGameActor } from "../../data/snapshot.ts";
import type { UpdateData } from "../../kit/documents.ts";
import { nextRecovery } from "../../rules/clock/recovery.ts";
import { gaugesOf, gaugeValue } from "../../rules/harm.ts";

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
