import { paragraphsOf } from "../../kit/prose.ts";
import { say, t } from "../../kit/speech.ts";
import { actionTraits } from "../../rules/attack/action-text.ts";
import { actionTable, facesLabel } from "../../rules/attack/monster-table.ts";
import type { Monster } from "../../rules/character.ts";
import { skillName, SKILLS } from "../../rules/skills.ts";
import { boxes } from "./print-person.ts";

const MOST_BOXES = 60;

export function monsterPage(monster: Monster): object {
  const { health, speed, protection, fright, mythos, skills, description, notes, gmNotes } = monster.system;
  const figures = { health: health.max, speed, protection, fright, mythos: mythos.value };
  return {
    name: monster.name,
    figures: Object.entries(figures).map(([key, value]) => ({ name: t(`CYZE.Life.Print.Figure.${key}`), value })),
    boxes: health.max <= MOST_BOXES && boxes(health.max, health.value),
    skills: SKILLS.filter((key) => skills[key].value).map((key) => ({
      name: say(skillName(key)),
      dice: t("CYZE.Life.Wizard.Dice", { count: skills[key].value }),
    })),
    description: paragraphsOf(description),
    actions: actionTable(monster).map(({ action: { name, system }, faces }) => ({
      faces: facesLabel(faces) || "–",
      name,
      facts: actionTraits(system).map(say).join(" · "),
      text: paragraphsOf(system.description).join(" "),
    })),
    notes: [notes, game.user.isGM ? gmNotes : ""].flatMap(paragraphsOf),
  };
}
