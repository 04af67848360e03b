import type { Character } from "../character.ts";
import { withHelpFor } from "../combat/actions.ts";
import type { Circumstance } from "../effects.ts";
import { buildPool, type Pool, type PoolContext, poolOptions, type PoolRequest, situation } from "../pool.ts";
import { actionFor, type Blow, isWithin } from "./blow.ts";
import { modifiersOf, type Situation } from "./situation.ts";

/** One attack, before any die. */
export interface Attempt {
  readonly attacker: Character;
  readonly blow: Blow;
  readonly target: Character | null;
  readonly situation: Situation;
  /** Difficulty, helpers, a free modifier, and talents switched by hand. */
  readonly request?: PoolRequest;
}

export const maySnipe = ({ blow, situation: { auto } }: Attempt): boolean => !auto && !isWithin(blow.range, "medium");

export function attackRequest({ blow, request }: Attempt): PoolRequest {
  const weapon = blow.item && blow.dice === null ? { weapon: blow.item } : {};
  return { ...request, ...weapon, skill: blow.skill, passive: false };
}

export function attackContext(attempt: Attempt): PoolContext {
  const { attacker, blow, target } = attempt;
  const { sneak, concealed, allIn, waived = [] } = attempt.situation;
  const circumstances: Circumstance[] = [];
  if (allIn) circumstances.push("allIn");
  if ((sneak || concealed) && maySnipe(attempt)) circumstances.push("sniping");
  return {
    circumstances,
    unarmed: blow.bare,
    sources: modifiersOf(attacker, blow, target, attempt.situation)
      .filter(({ key }) => !waived.includes(key))
      .map(({ label, dice }) => situation(label, dice)),
    ...(blow.dice === null ? {} : { wholePool: { kind: "skill", label: blow.name, dice: blow.dice } }),
  };
}

export function attackPool(attempt: Attempt): Pool {
  const attacker = withHelpFor(attempt.attacker, actionFor(attempt.blow));
  return buildPool(attacker, attackRequest(attempt), attackContext(attempt));
}

/** A talent in use is paid for with the fast action. */
export function goesAllIn(attempt: Attempt): boolean {
  return poolOptions(attempt.attacker, attackRequest(attempt), attackContext(attempt)).some(
    ({ effect, active }) => active && effect.when === "allIn",
  );
}
