import type { RolledSkill } from "../skills.ts";

export const ACTION_KINDS = ["slow", "fast"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

/** Someone has spent an action to help with the next roll of a skill. */
export interface Help {
  /** The helper's UUID. */
  readonly by: string;
  readonly name: string;
  readonly skill: RolledSkill;
  readonly kind: ActionKind;
  /** The helped character's turn mark, so that it lapses with the Round. */
  readonly mark: string;
}

export interface CombatState {
  /**
   * The marks of the turns whose slow or fast action is gone, and of those on which the character has acted. A mark
   * names a combatant and a Round, so nothing needs resetting.
   */
  readonly spent: Readonly<Record<ActionKind | "acted", readonly string[]>>;
  readonly helps: readonly Help[];
  /** The rating of the cover last taken. It counts only with the status. */
  readonly cover: number;
  /** The UUID of someone who has not noticed this character creeping up, or blank. */
  readonly stalking: string;
  /** The stalker kept their distance, which serves a shot but not a blow. */
  readonly stalksFromAfar: boolean;
  /** The UUID of the vehicle that they are in, or blank. */
  readonly aboard: string;
}
