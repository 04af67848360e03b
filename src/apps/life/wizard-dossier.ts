import { isTalent } from "../../actions/life/archetypes.ts";
import { figuresOf, startingItems } from "../../actions/life/create.ts";
import { say } from "../../kit/speech.ts";
import { isPicture } from "../../rules/life/draft.ts";
import { attributeName, ATTRIBUTES, gaugeName, GAUGES, skillName, SKILLS } from "../../rules/skills.ts";
import type { Making } from "./wizard-steps.ts";

/** The character so far, shown beside every step. */
export async function dossierView({ draft, archetype }: Making): Promise<object> {
  const items = await startingItems(draft, archetype);
  const figures = figuresOf(draft, archetype, items);
  return {
    name: draft.name,
    occupation: figures.occupation,
    img: isPicture(draft.img) ? draft.img : archetype.portrait,
    gauges: GAUGES.map((key) => ({
      key,
      name: say(gaugeName(key)),
      value: figures[key].value,
      boxes: Array.from({ length: figures[key].value }, (_, index) => index),
    })),
    attributes: ATTRIBUTES.map((key) => ({ name: say(attributeName(key)), value: draft.attributes[key] })),
    skills: SKILLS.filter((key) => draft.skills[key])
      .sort((a, b) => draft.skills[b] - draft.skills[a])
      .map((key) => ({ name: say(skillName(key)), value: draft.skills[key] })),
    talent: items.find(isTalent)?.name,
  };
}
