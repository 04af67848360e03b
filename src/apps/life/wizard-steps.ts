// What each step of the wizard shows.
import { type Archetype, listArchetypes, listTalents, talentsFor } from "../../actions/life/archetypes.ts";
import { figuresOf, startingItems, talentChoiceObjection } from "../../actions/life/create.ts";
import { type KeyedPhrase, phrase } from "../../core/phrase.ts";
import { isOneOf } from "../../core/text.ts";
import { say, t } from "../../kit/speech.ts";
import { WEAPON_FAMILIES } from "../../rules/effects.ts";
import {
  attributeBudget,
  boundObjection,
  type Budget,
  budgetObjection,
  moveObjection,
  pointsLeft,
  type Scores,
  skillBudget,
  TOP_SCORE,
} from "../../rules/life/creation.ts";
import { identityObjection, identityOf, linesOf, needsFamily, OWN_TRAITS } from "../../rules/life/draft.ts";
import { loadOf } from "../../rules/maxima.ts";
import { attributeName, ATTRIBUTES, SKILL_ATTRIBUTE, skillName, SKILLS } from "../../rules/skills.ts";
import { optionsOf } from "../options.ts";
import { pips } from "./views.ts";
import type { Progress, Step } from "./drafts.ts";
import { faces } from "./faces.ts";
import { companions } from "./random.ts";

type Context = Record<string, unknown>;

export interface Making extends Progress {
  readonly archetype: Archetype;
  /** The UUID of the blank sheet, if there is one. */
  readonly sheet: string;
}

export function stepObjection(step: Step, making: Progress, archetype: Archetype | undefined): KeyedPhrase | null {
  const { draft, force } = making;
  if (step === "identity") return identityObjection(draft);
  if (!archetype) return phrase(draft.archetype ? "CYZE.Life.Barred.ArchetypeGone" : "CYZE.Life.Barred.NoArchetype");
  if (force) return null;
  if (step === "attributes") return budgetObjection(attributeBudget(archetype.system), draft.attributes);
  if (step === "skills") return budgetObjection(skillBudget(archetype.system), draft.skills);
  return step === "kit" ? talentChoiceObjection(draft, archetype) : null;
}

function enriched(html: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: game.user.isGM });
}

export async function archetypeStep(chosen: Archetype | undefined): Promise<Context> {
  const choices = (await listArchetypes()).map(({ uuid, item }) => ({
    uuid,
    name: item.name,
    img: item.img,
    attribute: say(attributeName(item.system.keyAttribute)),
    chosen: uuid === chosen?.uuid,
  }));
  if (!chosen) return { choices };
  const { description, sayings, keyAttribute, keySkills } = chosen.system;
  const names = (found: readonly { item: { name: string } }[]): string => found.map(({ item }) => item.name).join(", ");
  return {
    choices,
    chosen: {
      name: chosen.name,
      description: await enriched(description),
      sayings: linesOf(sayings),
      attribute: say(attributeName(keyAttribute)),
      skills: keySkills.flatMap((key) => (isOneOf(SKILLS, key) ? say(skillName(key)) : [])).join(", "),
      talent: names(chosen.talents) || t("CYZE.Life.Wizard.FreeTalent"),
      gear: names(chosen.gear),
      lost: chosen.lost.map(say),
    },
  };
}

function scoreRow<Key extends string>(budget: Budget<Key>, scores: Scores<Key>, key: Key, force: boolean): object {
  const value = scores[key];
  const barred = (to: number): string => {
    const objection = force ? null : moveObjection(budget, scores, key, to);
    return objection ? say(objection) : "";
  };
  return {
    key,
    name: say(budget.label(key)),
    hint: t(`CYZE.Life.About.${key}`),
    isKey: budget.isKey(key),
    value,
    pips: pips(value, force ? TOP_SCORE : budget.max(key)),
    wrong: !force && boundObjection(budget, key, value) !== null,
    less: { value: value - 1, barred: barred(value - 1) },
    more: { value: value + 1, barred: barred(value + 1) },
  };
}

function attributesStep({ archetype, draft, force }: Making): Context {
  const budget = attributeBudget(archetype.system);
  const rows = ATTRIBUTES.map((key) => scoreRow(budget, draft.attributes, key, force));
  return { left: pointsLeft(budget, draft.attributes), groups: [{ rows }] };
}

function skillsStep({ archetype, draft, force }: Making): Context {
  const budget = skillBudget(archetype.system);
  const groups = ATTRIBUTES.map((attribute) => ({
    name: `${say(attributeName(attribute))} ${draft.attributes[attribute]}`,
    rows: SKILLS.filter((key) => SKILL_ATTRIBUTE[key] === attribute).map((key) => ({
      ...scoreRow(budget, draft.skills, key, force),
      dice: t("CYZE.Life.Wizard.Dice", { count: draft.attributes[attribute] + draft.skills[key] }),
    })),
  }));
  return { left: pointsLeft(budget, draft.skills), groups };
}

async function kitStep({ archetype, draft, force }: Making): Promise<Context> {
  const offered = force ? await listTalents() : await talentsFor(archetype);
  const talent = offered.find(({ uuid }) => uuid === draft.talent)?.item;
  const items = await startingItems(draft, archetype);
  const gear = archetype.gear.map(async ({ uuid, item }) => ({
    uuid,
    name: item.name,
    img: item.img,
    description: await enriched(item.system.description),
    taken: !draft.leftBehind.includes(uuid),
  }));
  const load = loadOf({ items, system: { ...figuresOf(draft, archetype, items), mythos: { value: 0 } } });
  return {
    lost: archetype.lost.map(say),
    talents:
      (offered.length > 1 || !talent) &&
      offered.map(({ uuid, item }) => ({ uuid, name: item.name, chosen: item === talent })),
    talent: talent && { name: talent.name, img: talent.img, description: await enriched(talent.system.description) },
    families: talent && needsFamily(talent) && optionsOf(WEAPON_FAMILIES, "CYZE.WeaponFamily", draft.family),
    gear: await Promise.all(gear),
    load: t("CYZE.Life.Wizard.Load", { ...load, money: archetype.system.money }),
  };
}

const ideas = (field: string, lines: readonly string[]): object[] => lines.map((text) => ({ field, text }));

function traitsStep({ archetype, draft }: Making): Context {
  const fields = OWN_TRAITS.map((key) => ({
    name: key,
    label: t(`CYZE.Trait.${key}`),
    hint: t(`CYZE.Life.About.${key}`),
    text: draft[key],
    ideas: ideas(key, linesOf(archetype.system.suggestions[key])),
  }));
  return { fields };
}

function relationshipsStep({ archetype, draft, sheet }: Making): Context {
  const bonds = [archetype.system.suggestions.relationships, t("CYZE.Life.Wizard.Bonds")].flatMap(linesOf);
  const others = companions(sheet);
  const fields = others.map(({ id, name, img }, index) => ({
    name: `relationships.${id ?? ""}`,
    label: name,
    img,
    text: draft.relationships[id ?? ""] ?? "",
    ideas: ideas(`relationships.${id ?? ""}`, bonds.filter((_, place) => place % others.length === index).slice(0, 3)),
  }));
  return { fields };
}

function identityStep({ archetype, draft, player, sheet }: Making): Context {
  const portraits = [{ img: archetype.portrait, name: archetype.name }, ...faces()];
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id, name, chosen: id === player }));
  return {
    draft,
    archetype: archetype.name,
    names: linesOf(archetype.system.suggestions.names).map((line) => ({ line, name: identityOf(line).name })),
    portraits: portraits.map((portrait) => ({
      ...portrait,
      chosen: portrait.img === (draft.img || archetype.portrait),
    })),
    mayBrowse: game.user.can("FILES_BROWSE"),
    players: game.user.isGM && !sheet && players,
  };
}

export const STEP_VIEWS: Readonly<Record<Step, (making: Making) => Context | Promise<Context>>> = {
  archetype: ({ archetype }) => archetypeStep(archetype),
  attributes: attributesStep,
  skills: skillsStep,
  kit: kitStep,
  traits: traitsStep,
  relationships: relationshipsStep,
  identity: identityStep,
};
