import { valueAt } from "../core/json.ts";
import { phrase } from "../core/phrase.ts";
import type { Situation } from "../rules/character.ts";
import { DARK_ZONE } from "../rules/combat/position.ts";
import type { Help } from "../rules/combat/state.ts";
import { turnsOf } from "./fight.ts";
import { zoneFeaturesOf } from "./zone.ts";

const IN_THE_DARK: Situation = { skill: "observation", label: phrase("CYZE.Combat.Zone.DarkZone"), dice: DARK_ZONE };

/** What an actor's zone, and the help given to them this Round, add to their rolls. */
export function situationOf(actor: Actor.Implementation): Situation[] {
  // The schema holds a list there, and only the help action fills it.
  const helps = valueAt(actor, "system.helps") as readonly Help[];
  const marks = helps.length ? turnsOf(actor.uuid).map(({ mark }) => mark) : [];
  return [
    ...(zoneFeaturesOf(actor.uuid).includes("dark") ? [IN_THE_DARK] : []),
    ...helps
      .filter(({ mark }) => marks.includes(mark))
      .map(({ name, skill, kind }) => ({
        skill,
        kind,
        label: phrase("CYZE.Combat.Help.From", { name }),
        dice: 1,
        help: true,
      })),
  ];
}
