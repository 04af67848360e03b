// What injuries do to a Shift of sleep.
import { type Dice, throwDice } from "../../core/dice.ts";
import { type Note, note } from "../../core/phrase.ts";
import { type ActiveEffect, effectsOf, sourcesOf } from "../active-effects.ts";
import type { Aftermath, Character } from "../character.ts";
import type { PeriodicEffect } from "../effects.ts";
import { wornBy } from "../hazards/blows.ts";
import { buildPool, type Pool } from "../pool.ts";
import { countSuccesses } from "../roll.ts";

/** The roll that wards off a periodic effect, if there is one that this character can make. */
export function wardingPool(character: Character, { skill }: PeriodicEffect): Pool | null {
  if (!skill || (skill === "mythos" && (character.type === "monster" || !character.system.mythos.value))) return null;
  return buildPool(character, { skill, passive: true });
}

/** A player who read of each success would know when a hallucination has come. */
export function wardedOff({ item, effect }: ActiveEffect<PeriodicEffect>): Note {
  return note("CYZE.Clock.Event.Resisted", { source: item.name }, { gmOnly: effect.outcome === "prompt" });
}

/** A periodic effect that was not warded off. An infection is the caller's business. */
export function sufferEffect(character: Character, { item, effect }: ActiveEffect<PeriodicEffect>): Aftermath {
  if (effect.outcome === "harm") return wornBy(character, item, effect.amount, effect.gauge);
  const values = { source: item.name };
  const told =
    effect.outcome === "sleepless"
      ? note("CYZE.Clock.Event.RestSpoilt", values, { tone: "bad" })
      : note("CYZE.Clock.Event.Episode", values, { gmOnly: true });
  return { character, notes: [told] };
}

/** One Shift spent in bed, and whether it counts as sleep. */
export function* trySleep(sleeper: Character, byDay: boolean): Dice<Aftermath & { readonly rested: boolean }> {
  const [vigil] = byDay ? [] : sourcesOf(sleeper, "nocturnal");
  if (vigil) {
    const notes = [note("CYZE.Clock.Event.AwakeAllNight", { source: vigil.name }, { tone: "bad" })];
    return { character: sleeper, notes, rested: false };
  }
  let [character, rested] = [sleeper, true];
  const notes: Note[] = [];
  for (const entry of effectsOf(sleeper, "periodic").filter(({ effect }) => effect.trigger === "asleep")) {
    if (countSuccesses(yield* throwDice(wardingPool(character, entry.effect)?.size ?? 0))) {
      notes.push(wardedOff(entry));
      continue;
    }
    const struck = sufferEffect(character, entry);
    character = struck.character;
    notes.push(...struck.notes);
    rested &&= entry.effect.outcome !== "sleepless";
  }
  return { character, notes, rested };
}
