import { oneOf, wholeNumber } from "../core/input.ts";
import { type Mode, MODES } from "../kit/versions.ts";
import type { PoolRequest } from "../rules/pool.ts";
import { ATTRIBUTES, ROLLED_SKILLS } from "../rules/skills.ts";

/** What the roll dialog or a macro asks for. */
export interface RollOptions extends PoolRequest {
  readonly mode?: Mode;
  /** A GM's way past a rule that forbids the roll. */
  readonly force?: boolean;
}

const MODIFIER = { min: -1000, max: 1000 };

/** Refuses what makes no sense, naming it. */
export function checkedRequest(options: RollOptions): PoolRequest {
  const { skill, attribute, weapon, choices } = options;
  return {
    ...(skill ? { skill: oneOf(ROLLED_SKILLS, skill, "skill") } : {}),
    ...(attribute ? { attribute: oneOf(ATTRIBUTES, attribute, "attribute") } : {}),
    ...(weapon ? { weapon } : {}),
    ...(choices ? { choices } : {}),
    difficulty: wholeNumber(options.difficulty, "difficulty", MODIFIER),
    modifier: wholeNumber(options.modifier, "modifier", MODIFIER),
    helpers: wholeNumber(options.helpers, "helpers"),
    passive: Boolean(options.passive),
  };
}

export function checkedMode({ mode }: { readonly mode?: Mode | undefined }): Mode | undefined {
  return mode ? oneOf(MODES, mode, "mode") : undefined;
}
