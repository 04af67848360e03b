import { say, t } from "../../kit/speech.ts";
import type { MonsterActionSystem } from "../../rules/attack/state.ts";
import { itemsOf, type Monster } from "../../rules/character.ts";
import { statusName } from "../../rules/conditions.ts";
import { skillName, SKILLS } from "../../rules/skills.ts";
import { boxes, paragraphsOf } from "./print-text.ts";

const MOST_BOXES = 60;

function actionFacts(action: MonsterActionSystem): string {
  const { dice, damage, stress, range, condition } = action;
  const marks = (["area", "unblockable", "ignoresArmor", "grabs"] as const).filter((key) => action[key]);
  const facts = [
    dice && t("CYZE.Life.Wizard.Dice", { count: dice }),
    damage && t("CYZE.Harm.Amount.health", { count: damage }),
    stress && t("CYZE.Harm.Amount.sanity", { count: stress }),
    t(`CYZE.Range.${range}`),
    condition && say(statusName(condition)),
    ...marks.map((key) => t(`CYZE.Life.Print.Action.${key}`)),
  ];
  return facts.filter(Boolean).join(" · ");
}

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
    actions: itemsOf(monster, "monsterAction").map(({ name, system }) => ({
      faces: String(system.faces.from),
      name,
      facts: actionFacts(system),
      text: paragraphsOf(system.description).join(" "),
    })),
    notes: [notes, game.user.isGM ? gmNotes : ""].flatMap(paragraphsOf),
  };
}
