import { isD66 } from "../../core/dice.ts";
import { refuse } from "../../core/refusal.ts";
import { fold } from "../../core/text.ts";
import type { InjuryKind, Range } from "../items.ts";
import { type Attribute, DIFFICULTIES, type RolledSkill } from "../skills.ts";
import type { TimeUnit } from "../time.ts";
import {
  ATTRIBUTE_WORDS,
  DIFFICULTY_WORDS,
  INJURY_WORDS,
  RANGE_WORDS,
  SKILL_WORDS,
  TIME_WORDS,
  Words,
} from "./vocabulary.ts";

export interface RollLink {
  readonly kind: "roll";
  readonly skill?: RolledSkill;
  readonly attribute?: Attribute;
  readonly difficulty: number;
  readonly modifier: number;
  readonly passive: boolean;
  /** The GM rolls it out of the players' sight. */
  readonly secret: boolean;
}

export interface AmountLink {
  readonly kind: "fright" | "damage" | "stress";
  readonly amount: number;
}

const HAZARD_WORDS = {
  fall: "chute,falling",
  fire: "feu,incendie",
  explosion: "",
  poison: "",
  disease: "maladie",
  cold: "froid",
  drowning: "noyade",
} as const;
const POISON_WORDS = { lethal: "letal,mortel", paralysing: "paralysant,paralyzing", sleeping: "soporifique,sleep" };

export interface HazardLink {
  readonly kind: "hazard";
  readonly hazard: keyof typeof HAZARD_WORDS;
  /** Metres, intensity, power, toxicity or virulence. */
  readonly strength?: number;
  readonly range?: Range;
  readonly effect?: keyof typeof POISON_WORDS;
  readonly interval?: TimeUnit;
}

export interface HazardItemLink {
  readonly kind: "hazardItem";
  /** A name, a key or a UUID. */
  readonly reference: string;
}

export interface CriticalLink {
  readonly kind: "critical";
  readonly table: InjuryKind;
  readonly result?: number;
}

export type Link = RollLink | AmountLink | HazardLink | HazardItemLink | CriticalLink;

const MAX_FIGURE = 99;
const FILLER = "a,au,de,d,du,en,par,chaque,of,at,per,every,each,point,points";
const ROLL_FILLER = `${FILLER},difficulte,difficulty,des,dice,die`;
const AMOUNT_FILLER = `${FILLER},stress,degat,degats,damage`;
const HAZARD_FILLER = `${FILLER},m,metre,metres,meter,meters,portee,range,intensite,intensity,puissance,power,toxicite,toxicity,virulence`;
const CRITICAL_FILLER = "blessure,injury,table,resultat,result";

function refuseLeftovers(words: Words, filler: string): void {
  const [word] = words.rest(filler);
  if (word !== undefined) refuse("CYZE.Link.Wrong.Word", { word });
}

function figure(value: number | undefined, min: number): number {
  const fits = value !== undefined && Number.isInteger(value) && value >= min && value <= MAX_FIGURE;
  return fits ? value : refuse("CYZE.Link.Wrong.Number", { min, max: MAX_FIGURE });
}

/** "Force" alone is the attribute in a French link, and the skill in an English one. */
function rolled(words: Words, french: boolean): Pick<RollLink, "skill" | "attribute"> {
  const force = words.take({ force: "" });
  const named = { skill: words.take(SKILL_WORDS), attribute: words.take(ATTRIBUTE_WORDS) };
  if (force && named.skill && named.attribute) refuse("CYZE.Link.Wrong.Word", { word: force });
  const isAttribute = force && !named.attribute && (french || named.skill);
  const skill = named.skill ?? (isAttribute ? undefined : force);
  const attribute = isAttribute ? "strength" : named.attribute;
  return { ...(skill && { skill }), ...(attribute && { attribute }) };
}

function parseRoll(words: Words, french: boolean): RollLink {
  const what = rolled(words, french);
  const level = words.take(DIFFICULTY_WORDS);
  const dice = figure(words.takeNumber() ?? 0, -MAX_FIGURE);
  const secret = words.take({ secret: "cache,hidden" }) !== undefined;
  const passive = words.take({ passive: "passif" }) !== undefined;
  if (!what.skill && !what.attribute) {
    const word = words.rest(ROLL_FILLER).join(" ");
    refuse(word ? "CYZE.Link.Wrong.Skill" : "CYZE.Link.Wrong.NoSkill", { word });
  }
  refuseLeftovers(words, ROLL_FILLER);
  const isLevel = !level && Math.abs(dice) <= DIFFICULTIES.trivial;
  const difficulty = level ? DIFFICULTIES[level] : isLevel ? dice : 0;
  return { kind: "roll", ...what, difficulty, modifier: isLevel ? 0 : dice, passive: passive || secret, secret };
}

function parseAmount(kind: AmountLink["kind"], words: Words): AmountLink {
  const amount = figure(words.takeNumber(), 1);
  refuseLeftovers(words, AMOUNT_FILLER);
  return { kind, amount };
}

function hazardDetails(hazard: HazardLink["hazard"], words: Words): Omit<HazardLink, "kind" | "hazard" | "strength"> {
  if (hazard === "explosion") return { range: words.take(RANGE_WORDS) ?? "short" };
  if (hazard === "poison") return { effect: words.take(POISON_WORDS) ?? "lethal" };
  return hazard === "cold" ? { interval: words.take(TIME_WORDS) ?? "shift" } : {};
}

/** What does not read as a kind of hazard with its figures is taken for the name of an item. */
function parseHazard(words: Words, text: string): HazardLink | HazardItemLink {
  const hazard = words.take(HAZARD_WORDS);
  const details = hazard && hazardDetails(hazard, words);
  const measured = hazard !== "cold" && hazard !== "drowning";
  const strength = measured ? words.takeNumber() : undefined;
  if (!hazard || words.rest(HAZARD_FILLER).length) {
    return text.trim() ? { kind: "hazardItem", reference: text.trim() } : refuse("CYZE.Link.Wrong.NoHazard");
  }
  const whole = hazard === "fall" && strength ? Math.floor(strength) : strength;
  return { kind: "hazard", hazard, ...details, ...(measured && { strength: figure(whole, 1) }) };
}

function parseCritical(words: Words): CriticalLink {
  const table = words.take({ mental: INJURY_WORDS.mental }) ?? words.take(INJURY_WORDS);
  const result = words.takeNumber();
  if (!table) refuse("CYZE.Link.Wrong.Table");
  if (result !== undefined && !isD66(result)) refuse("CYZE.Refusal.NotD66", { result: String(result) });
  words.take({ [table]: INJURY_WORDS[table] });
  refuseLeftovers(words, CRITICAL_FILLER);
  return { kind: "critical", table, ...(result && { result }) };
}

/** Reads the keyword and the bracketed text of a link. A wrong one is refused with what is wrong. */
export function parseLink(keyword: string, text: string): Link {
  const name = fold(keyword);
  const words = new Words(text);
  if (/^(jet|test|roll)$/.test(name)) return parseRoll(words, name !== "roll");
  if (/^(frayeur|peur|fright|fear)$/.test(name)) return parseAmount("fright", words);
  if (/^(degats?|damage)$/.test(name)) return parseAmount("damage", words);
  if (name === "stress") return parseAmount("stress", words);
  if (/^(danger|hazard)$/.test(name)) return parseHazard(words, text);
  return /^(critique|critical)$/.test(name) ? parseCritical(words) : refuse("CYZE.Link.Wrong.Word", { word: keyword });
}
