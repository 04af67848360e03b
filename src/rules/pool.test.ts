import { describe, expect, test } from "vitest";
import { investigator, item, monster, refusalOf, talent } from "../../tests/support/characters.ts";
import { barePool, buildPool, poolOptions, situation } from "./pool.ts";

const attributes = { strength: 5, agility: 2, wits: 4, empathy: 3 };
const person = (...items) => investigator({ attributes, skills: { melee: 2, persuasion: 1 }, items });
const reasons = ({ sources }) => sources.map(({ kind, dice }) => `${kind} ${dice}`);

describe("a pool", () => {
  test.each(
    Object.entries({
      strength: ["force", "melee", "stamina"],
      agility: ["marksmanship", "mobility", "stealth"],
      wits: ["crafting", "observation", "survival"],
      empathy: ["healing", "insight", "persuasion"],
    }),
  )("takes %s for %j, even untrained", (attribute, skills) => {
    for (const skill of skills) {
      const pool = buildPool(investigator({ attributes }), { skill });
      expect(pool).toMatchObject({ skill, attribute, size: attributes[attribute], passive: false, maxPushes: 1 });
    }
  });

  test("lists each die with its reason, and counts three helpers at most", () => {
    const sword = item("weapon", { bonus: 2 }, "Sword");
    const request = { skill: "melee", weapon: sword._id, difficulty: -1, helpers: 5, modifier: 4 };
    const pool = buildPool(person(sword), request, { sources: [situation("Prone", -2)] });
    expect(pool.sources.map(({ kind, label, dice }) => [kind, label.key ?? label, dice])).toEqual([
      ["attribute", "CYZE.Attribute.strength", 5],
      ["skill", "CYZE.Skill.melee", 2],
      ["gear", "Sword", 2],
      ["situation", "Prone", -2],
      ["situation", "CYZE.Pool.Difficulty", -1],
      ["situation", "CYZE.Pool.Helpers", 3],
      ["situation", "CYZE.Pool.Modifier", 4],
    ]);
    expect(pool.size).toBe(13);
  });

  test("may be an attribute alone, but not nothing", () => {
    expect(buildPool(person(), { attribute: "wits" })).toMatchObject({ skill: "", size: 4, sources: [{ dice: 4 }] });
    expect(refusalOf(() => buildPool(person(), {}))).toBe("CYZE.Refusal.NothingToRoll");
  });

  test("holds from no dice to a hundred", () => {
    expect(buildPool(person(), { skill: "stealth", modifier: -9 }).size).toBe(0);
    expect(barePool(100)).toMatchObject({ size: 100, skill: "", attribute: "", passive: false, maxPushes: 1 });
    expect(refusalOf(() => barePool(101))).toBe("CYZE.Refusal.TooManyDice");
  });

  test("needs a rank for the Mythos, except to read", () => {
    expect(buildPool(investigator({ attributes, mythos: 1 }), { skill: "mythos" }).size).toBe(5);
    expect(refusalOf(() => buildPool(person(), { skill: "mythos" }))).toBe("CYZE.Refusal.NoMythos");
    expect(buildPool(person(), { skill: "mythos" }, { reading: true }).size).toBe(4);
  });

  test("of a monster is its skill alone, never pushed", () => {
    const beast = monster({ skills: { mobility: 7 } });
    const pool = buildPool(beast, { skill: "mobility" });
    expect(pool).toMatchObject({ attribute: "", size: 7, maxPushes: 0, sources: [{ kind: "skill" }] });
    for (const request of [{ attribute: "wits" }, { skill: "mythos" }]) {
      expect(refusalOf(() => buildPool(beast, request))).toBe("CYZE.Refusal.MonsterSkillsOnly");
    }
  });

  test("given whole stands for no attribute", () => {
    const pool = buildPool(person(), { skill: "melee" }, { wholePool: situation("Claws", 8) });
    expect(pool).toMatchObject({ attribute: "", size: 8 });
  });

  test("cannot be pushed when passive, or when its rule says so", () => {
    expect(buildPool(person(), { skill: "observation", passive: true })).toMatchObject({ passive: true, maxPushes: 0 });
    expect(buildPool(person(), { skill: "melee" }, { unpushable: true }).maxPushes).toBe(0);
  });
});

describe("effects", () => {
  test("of injuries add up, on their skill or their attribute alone", () => {
    const ribs = item("injury", { effects: [{ kind: "dice", amount: -2, skill: "observation" }] });
    const anxious = item("injury", { effects: [{ kind: "dice", amount: -1, attribute: "wits" }] });
    const hurt = person(ribs, anxious);
    expect(reasons(buildPool(hurt, { skill: "observation" }))).toEqual([
      "attribute 4",
      "skill 0",
      "injury -2",
      "injury -1",
    ]);
    expect(["survival", "stealth"].map((skill) => buildPool(hurt, { skill }).size)).toEqual([3, 2]);
  });

  test("that only the table can judge are offered, and count once chosen", () => {
    const singer = person(talent({ kind: "dice", skill: "persuasion", when: "chosen" }));
    const [option] = poolOptions(singer, { skill: "persuasion" });
    expect(option.active).toBe(false);
    const pool = buildPool(singer, { skill: "persuasion", choices: { [option.id]: true } });
    expect(reasons(pool)).toEqual(["attribute 3", "skill 1", "talent 1"]);
    expect(poolOptions(singer, { skill: "insight" })).toEqual([]);
  });

  test("count in their circumstance, unless switched off", () => {
    const bag = item("gear", { effects: [{ kind: "dice", amount: 2, skill: "healing", when: "treating" }] });
    const context = { circumstances: ["treating"] };
    expect(buildPool(person(bag), { skill: "healing" }).size).toBe(3);
    expect(reasons(buildPool(person(bag), { skill: "healing" }, context))).toContain("gear 2");
    expect(buildPool(person(bag), { skill: "healing", choices: { [`${bag._id}-0`]: false } }, context).size).toBe(3);
  });

  test("of gear need it carried, and of armour, worn", () => {
    const effects = [{ kind: "dice", amount: 1 }];
    const idle = [{ carried: false }, { quantity: 0 }].map((state) => item("gear", { effects, ...state }));
    expect(buildPool(person(...idle, item("armor", { effects, worn: false })), { skill: "stealth" }).size).toBe(2);
    expect(buildPool(person(item("armor", { effects })), { skill: "stealth" }).size).toBe(3);
  });

  test("of a weapon count only when it is the one used", () => {
    const cursed = item("weapon", { effects: [{ kind: "dice", amount: 3 }] });
    const sizes = [{}, { weapon: cursed._id }].map(
      (used) => buildPool(person(cursed), { skill: "melee", ...used }).size,
    );
    expect(sizes).toEqual([7, 10]);
  });

  test("of a specialist follow the weapon's family, bare hands included", () => {
    const [knife, sword] = ["knife", "sword"].map((family) => item("weapon", { family }));
    const expert = (family) => person(knife, sword, talent({ kind: "dice", when: "weapon", family }));
    const offered = (who, request, context?) => poolOptions(who, request, context).map(({ active }) => active);
    expect(offered(expert("knife"), { skill: "mobility", weapon: knife._id })).toEqual([true]);
    expect(offered(expert("knife"), { skill: "melee", weapon: sword._id })).toEqual([]);
    expect(offered(expert("knife"), { skill: "melee" })).toEqual([false]);
    expect(offered(expert("knife"), { skill: "marksmanship" })).toEqual([false]);
    expect(offered(expert("knife"), { skill: "stealth" })).toEqual([]);
    expect(offered(expert(""), { skill: "melee", weapon: sword._id })).toEqual([false]);
    expect(offered(expert("unarmed"), { skill: "melee" }, { unarmed: true })).toEqual([true]);
  });

  test("swap the attribute by themselves only when that helps", () => {
    const context = { circumstances: ["sensingThreat"] };
    const swap = talent({ kind: "swap", skill: "observation", attribute: "empathy", when: "sensingThreat" });
    const rolled = (empathy, circumstances, request = {}) => {
      const watcher = investigator({ attributes: { wits: 3, empathy }, items: [swap] });
      return buildPool(watcher, { skill: "observation", ...request }, circumstances).attribute;
    };
    expect([rolled(4, context), rolled(3, context), rolled(4, {})]).toEqual(["empathy", "wits", "wits"]);
    expect(rolled(2, {}, { choices: { [`${swap._id}-0`]: true } })).toBe("empathy");
    expect(rolled(4, context, { attribute: "wits" })).toBe("wits");
  });

  test("give a second push on the attribute really rolled", () => {
    const gritty = person(talent({ kind: "push", attribute: "strength" }));
    const pushes = (request) => buildPool(gritty, request).maxPushes;
    expect(pushes({ skill: "melee" })).toBe(2);
    expect(pushes({ skill: "persuasion" })).toBe(1);
    expect(pushes({ skill: "persuasion", attribute: "strength" })).toBe(2);
    expect(buildPool(person(talent({ kind: "push" })), { skill: "stealth" }).maxPushes).toBe(2);
  });
});
