import { note, type Phrase } from "../../core/phrase.ts";
import { hasSecretFigures } from "../../rules/attack/protection.ts";
import type { Pool } from "../../rules/pool.ts";
import { sufferForRolling, throwRoll, unthrownRoll, withMarkEarned } from "../../rules/roll.ts";
import type { Stage } from "../stage.ts";

/** A roll that cannot be pushed, told as one line of another roll's card. Returns its successes. */
export async function sideRoll(stage: Stage, uuid: string, pool: Pool, purpose: Phrase): Promise<number> {
  const roller = stage.character(uuid);
  const roll = await stage.throw(throwRoll(unthrownRoll(pool, roller)));
  const values = { name: roller.name, purpose, count: roll.successes };
  const secrecy = hasSecretFigures(roller) ? { secretOf: uuid } : {};
  stage.note(note("CYZE.Attack.SideRoll", values, { faces: roll.faces, ...secrecy }));
  stage.record(sufferForRolling(withMarkEarned(roller, roll), pool));
  return roll.successes;
}
