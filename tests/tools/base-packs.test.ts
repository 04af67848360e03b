import { describe, expect, test } from "vitest";
import * as effects from "../../src/rules/effects.ts";
import { HANDLINGS } from "../../src/rules/items.ts";
import { ATTRIBUTES, GAUGES, ROLLED_SKILLS, SKILLS } from "../../src/rules/skills.ts";
import { TIME_UNITS } from "../../src/rules/time.ts";
import { readText } from "../../tools/project.ts";
import { documentsOf, effectsInShort, packs, project, rows } from "./shipped.ts";

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

test("template.json lists the manifest's Actor and Item types", () => {
  const { Actor, Item } = project.manifest.documentTypes;
  expect(JSON.parse(readText(project.root, "template.json"))).toEqual({
    Actor: { types: Object.keys(Actor) },
    Item: { types: Object.keys(Item) },
  });
});

test("the weapons hold the game's table, and six of the period", () => {
  const weapons = documentsOf("weapons-fr").map(({ name, system: { grip, bonus, damage, range, automatic } }) =>
    [automatic ? `${name} *` : name, grip, bonus, damage, range].map(String),
  );
  const printed = rows(`
    Mains nues | 0 | 0 | 1 | engaged
    Instrument contondant | 1 | 1 | 1 | engaged
    Couteau | 1 | 1 | 2 | engaged
    Massue | 1 | 2 | 1 | engaged
    Épée | 1 | 2 | 2 | engaged
    Hache de bataille | 2 | 2 | 3 | engaged
    Lance | 1 | 1 | 2 | short
    Pierre | 1 | 0 | 1 | medium
    Fronde | 1 | 1 | 1 | medium
    Arc | 2 | 1 | 1 | long
    Arbalète | 2 | 1 | 2 | long
    Pistolet | 1 | 2 | 2 | medium
    Fusil | 2 | 2 | 2 | long
    Fusil d’assaut * | 2 | 2 | 2 | long
    Mitrailleuse * | 2 | 2 | 3 | long`);
  expect(weapons).toEqual(expect.arrayContaining(printed));
  expect(weapons).toHaveLength(15 + 6);
  for (const { system } of documentsOf("weapons-fr")) {
    expect(effects.WEAPON_FAMILIES).toContain(system.family);
    expect(HANDLINGS).toContain(system.handling);
  }
});

test("the 23 talents do what the game says, as many times as it allows", () => {
  const talents = documentsOf("talents-fr").map((item) => [item.name, `${item.system.limit}`, effectsInShort(item)]);
  expect(talents).toEqual(
    rows(`
      Chanceux | 1 | capability lucky
      Chirurgien de terrain | 1 | dice 1 healing stabilising
      Cogneur | 1 | dice 1 melee allIn
      Compassion | 1 | push empathy
      Cran | 1 | push strength
      Curieux | 1 | push wits
      Deuxième souffle | 1 | capability secondWind
      Dur à cuire | 1 | capability fastHealing
      Endurci | 3 | maximum sanity 1
      Expert en armes | 0 | dice 1 weapon
      Garde du corps | 1 | capability bodyguard
      Impitoyable | 1 | capability merciless
      Menaçant | 1 | swap persuasion strength chosen
      Mule | 1 | maximum load 2
      Musicien | 1 | dice 1 persuasion chosen
      Pistolero | 1 | capability quickDraw
      Poids plume | 1 | swap melee agility blocking
      Réflexes rapides | 1 | capability fastReflexes
      Robuste | 3 | maximum health 1
      Sixième sens | 1 | swap observation empathy sensingThreat
      Tireur d’élite | 1 | dice 1 marksmanship sniping
      Téméraire | 1 | push agility
      Tueur | 1 | capability killer`),
  );
});

test.each(["talents", "weapons", "armor", "gear"])("each of the %s is keyed by its English name", (topic) => {
  for (const { name, img, system } of documentsOf(`${topic}-en`)) {
    expect(system.key).toBe(name.toLowerCase().replaceAll(" ", "-"));
    expect(img).toMatch(/\.svg$/);
    expect(system.description).toMatch(/^<p>.+<\/p>$/);
  }
});

test("every effect in every pack uses only its kind's fields, and known values", () => {
  const choices = {
    skill: ROLLED_SKILLS,
    attribute: ATTRIBUTES,
    when: effects.CIRCUMSTANCES,
    family: effects.WEAPON_FAMILIES,
    maximum: effects.MAXIMA,
    gauge: GAUGES,
    every: TIME_UNITS,
    trigger: effects.PERIODIC_TRIGGERS,
    outcome: effects.PERIODIC_OUTCOMES,
    capability: effects.CAPABILITIES,
  };
  const all = packs.flatMap(({ documents }) => documents).flatMap(({ system }) => system?.effects ?? []);
  expect(all.length).toBeGreaterThan(100);
  for (const { kind, ...fields } of all) {
    for (const [field, value] of Object.entries(fields)) {
      expect(effects.EFFECT_FIELDS[kind]).toContain(field);
      if (field in choices && value !== "") expect(choices[field]).toContain(value);
    }
  }
});

test("the practice table's cast is four investigators, Jeanne first", () => {
  expect(documentsOf("investigators-en").map(({ name }) => name.split(" ")[0])).toEqual([
    "Jeanne",
    "Aristide",
    "Marcel",
    "Nadia",
  ]);
});

describe.each([
  ["Journalist", "empathy", "persuasion observation stealth", "inquisitive notebook camera"],
  ["Doctor", "empathy", "healing observation insight", "field-surgeon medical-bag scalpel"],
  ["Police Officer", "strength", "melee marksmanship observation", "hard-hitter revolver notebook lantern"],
  ["Adventurer", "agility", "mobility survival marksmanship", "lucky pistol rope"],
])("the ready-made %s", (occupation, keyAttribute, keySkills, kit) => {
  const { system, items } = documentsOf("investigators-en").find((actor) => actor.system.occupation === occupation);
  const score = (attribute: string) => system.attributes[attribute].value;
  const level = (skill: string) => system.skills[skill]?.value ?? 0;

  test("spends 14 attribute points and 10 skill points within the limits", () => {
    expect([total(ATTRIBUTES.map(score)), total(SKILLS.map(level))]).toEqual([14, 10]);
    expect(ATTRIBUTES.filter((key) => score(key) < 2 || score(key) > (key === keyAttribute ? 5 : 4))).toEqual([]);
    expect(SKILLS.filter((key) => level(key) > (keySkills.includes(key) ? 3 : 1))).toEqual([]);
  });

  test("starts unhurt, with five traits, one talent and the archetype's gear, and can carry it", () => {
    expect(system.health.value).toBe(Math.ceil((score("strength") + score("agility")) / 2) + 1);
    expect(system.sanity.value).toBe(Math.ceil((score("wits") + score("empathy")) / 2) + 1);
    expect(Object.keys(system.traits)).toEqual(["bigDream", "pride", "weakness", "darkSecret", "relationships"]);
    expect(items.map((item) => item.system.key)).toEqual(expect.arrayContaining(kit.split(" ")));
    expect(items.filter(({ type }) => type === "talent")).toHaveLength(1);
    expect(total(items.map((item) => item.system.weight ?? 0))).toBeLessThanOrEqual(2 * score("strength"));
  });
});
