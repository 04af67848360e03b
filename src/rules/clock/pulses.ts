// When the periodic effects of a character's items are due.
import { type ActiveEffect, effectsOf } from "../active-effects.ts";
import type { Character } from "../character.ts";
import type { PeriodicEffect } from "../effects.ts";
import { gaugeValue } from "../harm.ts";
import { SECONDS } from "../time.ts";
import { downtimeOf, withClock } from "./timer.ts";

export type Periodic = ActiveEffect<PeriodicEffect>;

/** Those that act through sleep follow the nights instead. */
export function periodicEffects(character: Character): Periodic[] {
  return effectsOf(character, "periodic").filter(({ effect }) => effect.trigger !== "asleep");
}

/** Undefined if it has not started. An injury's counts from the wound. */
export function pulseOf(character: Character, { id, item, effect }: Periodic): number | null | undefined {
  const stored = character.system.clock.pulses.find((pulse) => pulse.effect === id);
  if (stored || effect.trigger === "exposed" || item.type !== "injury") return stored?.dueAt;
  return item.system.receivedAt === null ? undefined : item.system.receivedAt + SECONDS[effect.every];
}

/** Also forgets the effects of items that have gone. */
export function withPulse(character: Character, id: string, dueAt: number | null | undefined): Character {
  const others = character.system.clock.pulses.filter(
    ({ effect }) => effect !== id && character.items.some(({ _id }) => effect.startsWith(_id)),
  );
  return withClock(character, { pulses: dueAt === undefined ? others : [...others, { effect: id, dueAt }] });
}

function wantedPulse(character: Character, entry: Periodic, now: number): number | null | undefined {
  const { trigger, outcome, gauge, every } = entry.effect;
  const due = pulseOf(character, entry);
  if (due === undefined && trigger === "exposed") return due;
  if (due === null && outcome === "infection") return due;
  if (outcome === "harm" && gaugeValue(character, gauge) === 0) return null;
  // An effect added to an old injury does not make up for the past.
  const fresh = due === null || due === undefined;
  const late = !fresh && due < now && !character.system.clock.pulses.some(({ effect }) => effect === entry.id);
  const next = fresh || late ? now + SECONDS[every] : due;
  const downtime = downtimeOf(character);
  return trigger === "sober" && downtime?.drinks ? Math.max(next, downtime.endsAt + SECONDS[every]) : next;
}

export function withPulsesArmed(character: Character, now: number): Character {
  return periodicEffects(character).reduce((armed, entry) => {
    const wanted = wantedPulse(armed, entry, now);
    return wanted === pulseOf(armed, entry) ? armed : withPulse(armed, entry.id, wanted);
  }, character);
}

export function isExposed(character: Character, entry: Periodic): boolean {
  return pulseOf(character, entry) !== undefined;
}

/** Starts an effect's count afresh: a drink taken, or the start of an exposure. */
export function withPulseRestarted(character: Character, { id, effect }: Periodic, now: number): Character {
  return withPulse(character, id, now + SECONDS[effect.every]);
}
