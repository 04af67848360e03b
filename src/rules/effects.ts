import type { Attribute, Gauge, RolledSkill } from "./skills.ts";
import type { TimeUnit } from "./time.ts";

export const WEAPON_FAMILIES = [
  "unarmed",
  "blunt",
  "knife",
  "sword",
  "axe",
  "spear",
  "thrown",
  "sling",
  "bow",
  "crossbow",
  "pistol",
  "rifle",
  "shotgun",
  "automatic",
] as const;
export type WeaponFamily = (typeof WEAPON_FAMILIES)[number];

/** When an effect counts. Outside its circumstance, the roll dialog still lets the player switch it on. */
export const CIRCUMSTANCES = [
  "always",
  /** Only the table can tell: a song, a threat of violence, the right tool. */
  "chosen",
  /** With a weapon of the effect's family. */
  "weapon",
  /** Any Healing roll on a patient, stabilising included. */
  "treating",
  "stabilising",
  "blocking",
  /** A single shot from hiding, at Long range or more. */
  "sniping",
  /** The Round's fast action is given up for the blow. */
  "allIn",
  "sensingThreat",
  "cold",
  /** Against a poison or a disease that is breathed in. */
  "fumes",
  /** To put out someone who is on fire. */
  "smothering",
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export const CAPABILITIES = [
  "lucky",
  "killer",
  "secondWind",
  "fastHealing",
  "bodyguard",
  "merciless",
  "quickDraw",
  "fastReflexes",
  "slowMovement",
  /** One hand or arm is out of use. */
  "disabledArm",
  /** Paralysed or catatonic. */
  "helpless",
  "nocturnal",
  "blind",
  /** Gear with one of these two is used up, a unit at a time. */
  "antidote",
  "food",
] as const;
export type Capability = (typeof CAPABILITIES)[number];

export const MAXIMA = ["health", "sanity", "load"] as const;
export type Maximum = (typeof MAXIMA)[number];

/** When a periodic effect strikes: always, asleep, without a drink, or while the GM says the trigger is there. */
export const PERIODIC_TRIGGERS = ["always", "asleep", "sober", "exposed"] as const;
/** What it then does: harm, spoil the sleep, prompt the GM, or infect (with `amount` as the virulence). */
export const PERIODIC_OUTCOMES = ["harm", "sleepless", "prompt", "infection"] as const;

/** Adds or removes dice. A blank skill or attribute means any; a blank family leaves the weapon to the player. */
export interface DiceEffect {
  readonly kind: "dice";
  readonly amount: number;
  readonly skill: RolledSkill | "";
  readonly attribute: Attribute | "";
  readonly when: Circumstance;
  readonly family: WeaponFamily | "";
}

/** Rolls a skill with another attribute. */
export interface SwapEffect {
  readonly kind: "swap";
  readonly skill: RolledSkill | "";
  readonly attribute: Attribute | "";
  readonly when: Circumstance;
}

/** One more push on rolls of an attribute. */
export interface PushEffect {
  readonly kind: "push";
  readonly attribute: Attribute | "";
}

export interface MaximumEffect {
  readonly kind: "maximum";
  readonly maximum: Maximum;
  readonly amount: number;
}

/** Hurts each time a skill is rolled. */
export interface HarmEffect {
  readonly kind: "harm";
  readonly skill: RolledSkill | "";
  readonly gauge: Gauge;
  readonly amount: number;
}

/** Strikes as time passes, unless the skill (if any) is rolled with success. */
export interface PeriodicEffect {
  readonly kind: "periodic";
  readonly every: TimeUnit;
  readonly trigger: (typeof PERIODIC_TRIGGERS)[number];
  readonly skill: RolledSkill | "";
  readonly outcome: (typeof PERIODIC_OUTCOMES)[number];
  readonly gauge: Gauge;
  readonly amount: number;
}

export interface CapabilityEffect {
  readonly kind: "capability";
  readonly capability: Capability;
}

/** All that a talent, an injury, a piece of gear or a hazard can do. An omitted field takes its default. */
export type Effect =
  DiceEffect | SwapEffect | PushEffect | MaximumEffect | HarmEffect | PeriodicEffect | CapabilityEffect;

/** The fields that each kind uses, in the order that its editor shows them. */
export const EFFECT_FIELDS = {
  dice: ["amount", "skill", "attribute", "when", "family"],
  swap: ["skill", "attribute", "when"],
  push: ["attribute"],
  maximum: ["maximum", "amount"],
  harm: ["skill", "amount", "gauge"],
  periodic: ["every", "trigger", "skill", "outcome", "amount", "gauge"],
  capability: ["capability"],
} as const satisfies { [E in Effect as E["kind"]]: readonly (keyof E)[] };

export const EFFECT_DEFAULTS = {
  kind: "dice",
  amount: 1,
  skill: "",
  attribute: "",
  when: "always",
  family: "",
  maximum: "health",
  gauge: "health",
  every: "day",
  trigger: "always",
  outcome: "harm",
  capability: "lucky",
} as const;
