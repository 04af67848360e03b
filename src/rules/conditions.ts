import { type KeyedPhrase, phrase } from "../core/phrase.ts";
import { sourcesOf } from "./active-effects.ts";
import type { Character } from "./character.ts";
import { type Gauge, GAUGES } from "./skills.ts";

/** Token statuses, which are the only store of a condition. */
export const STATUSES = [
  "broken",
  "dead",
  "prone",
  "cover",
  "aiming",
  "grappled",
  "grappling",
  "asleep",
  "paralysed",
  "burning",
  "drowning",
  "poisoned",
  "sick",
  "hypothermic",
  "starving",
  "sleepless",
  "blind",
  "insane",
] as const;
export type Status = (typeof STATUSES)[number];

export const statusName = (status: string): KeyedPhrase => phrase(`CYZE.Status.${status}`);

export function hasStatus(character: Character, status: Status): boolean {
  return character.statuses.includes(status);
}

/** A monster is never broken: it dies. */
export function emptyGauges(character: Character): Gauge[] {
  return character.type === "monster" ? [] : GAUGES.filter((gauge) => character.system[gauge].value === 0);
}

export function isBroken(character: Character): boolean {
  return hasStatus(character, "broken") || emptyGauges(character).length > 0;
}

export function isDead(character: Character): boolean {
  return hasStatus(character, "dead") || (character.type === "monster" && character.system.health.value === 0);
}

/** Why a character cannot act or defend themselves, or null if they can. */
export function helplessness(character: Character): KeyedPhrase | null {
  const { name } = character;
  if (isDead(character)) return phrase("CYZE.Refusal.Dead", { name });
  if (isBroken(character)) return phrase("CYZE.Refusal.Broken", { name });
  const status = (["paralysed", "asleep"] as const).find((id) => hasStatus(character, id));
  const cause = status ? statusName(status) : sourcesOf(character, "helpless")[0]?.name;
  return cause === undefined ? null : phrase("CYZE.Refusal.Helpless", { name, cause });
}
