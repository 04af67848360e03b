import type { Dice } from "../../core/dice.ts";
import { note } from "../../core/phrase.ts";
import type { Aftermath, Character } from "../character.ts";
import { helplessness, isDead } from "../conditions.ts";
import { buildPool } from "../pool.ts";
import { after, hurt, throwPool, type Thrown } from "./blows.ts";

export interface Fright {
  readonly stress: number;
  /** False when the GM skips the Insight roll. */
  readonly resist?: boolean;
  readonly modifier?: number;
}

export function canBeFrightened(character: Character): boolean {
  return character.type !== "monster" && !isDead(character);
}

function* resistance(victim: Character, { resist = true, modifier = 0 }: Fright): Dice<Thrown> {
  if (!resist) return { successes: 0, notes: [] };
  if (helplessness(victim)) return { successes: 0, notes: [note("CYZE.Fright.CannotResist", { name: victim.name })] };
  return yield* throwPool(victim, buildPool(victim, { skill: "insight", passive: true, modifier }), "insight");
}

/** Each success cancels one point. What is left counts like an attack: at 0, it owes a trauma. */
export function* frightened(victim: Character, fright: Fright): Dice<Aftermath & { readonly taken: number }> {
  if (!canBeFrightened(victim)) return { character: victim, notes: [], taken: 0 };
  const { successes, notes } = yield* resistance(victim, fright);
  const taken = Math.max(0, fright.stress - successes);
  if (taken) return { ...after(hurt(victim, taken, { gauge: "sanity", cause: "attack" }), ...notes), taken };
  const unshaken = note("CYZE.Fright.Unshaken", { name: victim.name }, { tone: "good" });
  return { character: victim, notes: [...notes, unshaken], taken };
}
