import type { Character } from "../../rules/character.ts";
import type { Pool } from "../../rules/pool.ts";
import { type SkillRoll, sufferForRolling, throwRoll, unthrownRoll } from "../../rules/roll.ts";
import type { Stage } from "../stage.ts";

/** A roll made on someone else's card, which cannot be pushed. */
export async function throwPassive(roller: Character, pool: Pool, stage: Stage): Promise<SkillRoll> {
  const roll = await stage.throw(throwRoll(unthrownRoll(pool, roller)));
  stage.record(sufferForRolling(stage.peek(roller.uuid), pool));
  return roll;
}
