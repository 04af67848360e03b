// The fields of the items that every character may own, and of an effect.
import { valueAt } from "../../core/json.ts";
import type { Effect, EFFECT_FIELDS } from "../../rules/effects.ts";
import type { FormField } from "../../sheets/extensions.ts";

const has =
  (path: string, value: unknown = true) =>
  (item: Item.Implementation): boolean =>
    valueAt(item, `system.${path}`) === value;

const POSSESSION: readonly FormField[] = [
  { path: "quantity", label: "CYZE.Field.Quantity" },
  { path: "weight", label: "CYZE.Field.Weight" },
  { path: "carried", label: "CYZE.Field.carried" },
];

export const ITEM_FIELDS: Readonly<Record<string, readonly FormField[]>> = {
  weapon: [
    { path: "bonus", label: "CYZE.Field.Bonus" },
    { path: "damage", label: "CYZE.Harm.Title.health" },
    { path: "range", label: "CYZE.Field.Range", options: "CYZE.Range" },
    { path: "grip", label: "CYZE.Field.Grip" },
    { path: "family", label: "CYZE.Field.Family", options: "CYZE.WeaponFamily" },
    { path: "handling", label: "CYZE.Field.Handling", options: "CYZE.Choice.Handling" },
    ...POSSESSION,
    { path: "ready", label: "CYZE.Field.ready" },
    { path: "loaded", label: "CYZE.Field.loaded" },
    { path: "automatic", label: "CYZE.Field.Automatic" },
    { path: "scope", label: "CYZE.Field.Scope" },
  ],
  armor: [
    { path: "rating", label: "CYZE.Field.Rating" },
    ...POSSESSION,
    { path: "worn", label: "CYZE.Field.worn" },
    { path: "metal", label: "CYZE.Field.Metal" },
  ],
  gear: [
    ...POSSESSION,
    { path: "vehicle", label: "CYZE.Field.Vehicle" },
    { path: "cover", label: "CYZE.Field.Cover", when: has("vehicle") },
  ],
  talent: [{ path: "limit", label: "CYZE.Field.Limit", hint: "CYZE.Field.LimitHint" }],
  injury: [
    { path: "kind", label: "CYZE.Field.InjuryKind", options: "CYZE.Choice.InjuryKind" },
    { path: "ending", label: "CYZE.Field.Ending", options: "CYZE.Choice.Ending" },
    { path: "healingDice", label: "CYZE.Field.HealingDice", when: has("ending", "healing") },
    { path: "timeLimit", label: "CYZE.Field.TimeLimit", options: "CYZE.TimeUnit", when: has("lethal") },
    { path: "stabiliseModifier", label: "CYZE.Field.StabiliseModifier", when: has("lethal") },
    { path: "lethal", label: "CYZE.Field.Lethal" },
    { path: "instantDeath", label: "CYZE.Injury.InstantDeath" },
    { path: "permanentUnlessTreated", label: "CYZE.Field.PermanentUnlessTreated" },
    { path: "treated", label: "CYZE.Field.Treated", when: (item) => item.actor !== null },
  ],
};

type EffectKey = "kind" | (typeof EFFECT_FIELDS)[Effect["kind"]][number];

/** The group of language keys that names each field's choices. */
export const EFFECT_OPTIONS: Readonly<Record<EffectKey, string | undefined>> = {
  kind: "CYZE.Choice.Effect",
  amount: undefined,
  skill: "CYZE.Skill",
  attribute: "CYZE.Attribute",
  when: "CYZE.Circumstance",
  family: "CYZE.WeaponFamily",
  maximum: "CYZE.Choice.Maximum",
  gauge: "CYZE.Gauge",
  every: "CYZE.TimeUnit",
  trigger: "CYZE.Choice.Trigger",
  outcome: "CYZE.Choice.Outcome",
  capability: "CYZE.Capability",
};
