import type { KeyedPhrase } from "../../core/phrase.ts";
import { turnsOf } from "../../data/fight.ts";
import type { Character } from "../../rules/character.ts";
import { type Cost, costObjection, withCostPaid } from "../../rules/combat/actions.ts";
import type { Stage } from "../stage.ts";

/** Something that a character does. */
export interface Deed {
  readonly actor: string;
  /** A word that listeners can tell it by, such as "shoot" or "run". */
  readonly name: string;
  readonly cost: Cost;
  /** A GM's way past the lack of an action. */
  readonly force?: boolean | undefined;
}

type DeedListener = (deed: Deed, stage: Stage) => void;
type DeedRule = (character: Character, deed: Pick<Deed, "name" | "cost">) => KeyedPhrase | null;

const listeners: DeedListener[] = [];
const rules: DeedRule[] = [];

/** Hears of every deed, in a fight or not, inside its planner. To be called in `init`. */
export function onDeed(listener: DeedListener): void {
  listeners.push(listener);
}

/** Adds a reason why a character may not do something. To be called in `init`. */
export function restrictDeeds(rule: DeedRule): void {
  rules.push(rule);
}

/** Why a character cannot do this now, or null. Outside a fight, no action is ever lacking. */
export function deedObjection(character: Character, name: string, cost: Cost): KeyedPhrase | null {
  const restriction = rules.map((rule) => rule(character, { name, cost })).find((objection) => objection !== null);
  return restriction ?? costObjection(character, turnsOf(character.uuid), cost);
}

/** Checks a deed and pays for it. It changes the staged character, so read them again afterwards. */
export function spendAction(stage: Stage, deed: Deed): void {
  const character = stage.peek(deed.actor);
  const turns = turnsOf(deed.actor);
  stage.object(deedObjection(character, deed.name, deed.cost), deed.force);
  if (turns.length && deed.cost !== "free") stage.put(withCostPaid(stage.character(deed.actor), turns, deed.cost));
  for (const listener of listeners) listener(deed, stage);
}
