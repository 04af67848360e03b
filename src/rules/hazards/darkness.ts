import { hasCapability } from "../active-effects.ts";
import type { Character } from "../character.ts";
import { hasStatus } from "../conditions.ts";

/** Being blind comes to the same. */
export function inTotalDarkness(character: Character): boolean {
  return hasStatus(character, "blind") || hasCapability(character, "blind");
}
