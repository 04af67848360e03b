import { describe, expect, test } from "vitest";
import { investigator, item, monster, npc } from "../../tests/support/characters.ts";
import { helplessness, isBroken, isDead } from "./conditions.ts";
import { heal, kill, sufferHarm, withGaugeEdited, withGaugesClamped } from "./harm.ts";

const hit = (victim, amount, cause = "attack", gauge = "health") => sufferHarm(victim, { gauge, amount, cause });
const said = ({ notes }) => notes.map(({ text }) => text.key);

describe("harm", () => {
  test("lowers its gauge alone, and says nothing while the victim stands", () => {
    const hurt = hit(investigator(), 3, "attack", "sanity");
    expect(hurt.character.system).toMatchObject({ health: { value: 4 }, sanity: { value: 1 }, owed: { mental: 0 } });
    expect([hurt.character.statuses, hurt.notes]).toEqual([[], []]);
  });

  test.each([
    ["health", "physical"],
    ["sanity", "mental"],
  ])("stops at 0 %s, breaks, and owes a %s injury", (gauge, kind) => {
    const hurt = hit(investigator(), 9, "other", gauge);
    expect(hurt.character).toMatchObject({
      statuses: ["broken"],
      system: { [gauge]: { value: 0 }, owed: { [kind]: 1 } },
    });
    expect(said(hurt)).toEqual([`CYZE.Harm.Broken.${gauge}`]);
  });

  test("at 0 owes another injury for an attack alone", () => {
    const owed = (cause) => hit(investigator({ health: 0 }), 1, cause).character.system.owed.physical;
    expect(["attack", "other", "lingering"].map(owed)).toEqual([1, 0, 0]);
    expect(said(hit(investigator({ health: 0 }), 1))).toEqual([]);
  });

  test("remembers a killer", () => {
    const harm = { gauge: "health", amount: 4, cause: "attack", killer: "Actor.x" };
    expect(sufferHarm(npc(), harm).character.system.owed).toMatchObject({ physical: 1, killer: "Actor.x" });
  });

  test("kills a monster and drops an extra, with no injury", () => {
    const slain = hit(monster(), 6);
    expect([slain.character.statuses, said(slain)]).toEqual([["dead"], ["CYZE.Harm.MonsterDies"]]);
    const dropped = hit(npc({ system: { extra: true } }), 4);
    expect([dropped.character.system.owed.physical, said(dropped)]).toEqual([0, ["CYZE.Harm.ExtraOut"]]);
  });

  test("passes over the dead, a monster's mind, and an amount of 0", () => {
    const spared = [
      [investigator({ statuses: ["dead"] }), 1, "health"],
      [monster(), 9, "sanity"],
      [investigator({ health: 0 }), 0, "health"],
    ];
    for (const [victim, amount, gauge] of spared) {
      expect(hit(victim, amount, "attack", gauge)).toEqual({ character: victim, notes: [] });
    }
  });
});

describe("healing", () => {
  test("stops at the maximum, and does nothing for the dead", () => {
    expect(heal(investigator({ health: 2 }), "health", 5).system.health.value).toBe(4);
    expect(heal(investigator({ health: 2, statuses: ["dead"] }), "health", 1).system.health.value).toBe(2);
  });

  test("lifts Broken once neither gauge is empty, and lets healers try afresh", () => {
    const system = { firstAid: { health: ["Actor.x"] } };
    const half = heal(investigator({ health: 0, sanity: 0, statuses: ["broken"], system }), "health", 1);
    expect([half.statuses, half.system.firstAid.health]).toEqual([["broken"], []]);
    expect(heal(half, "sanity", 1).statuses).toEqual([]);
  });
});

test("a gauge follows its maximum down", () => {
  expect(withGaugesClamped(investigator({ sanity: 4, mythos: 2 })).system.sanity.value).toBe(2);
});

test("emptying a gauge by hand owes an injury, and filling it again takes that back", () => {
  const emptied = withGaugeEdited(investigator(), "health", 0);
  expect(emptied.system.owed.physical).toBe(1);
  expect(withGaugeEdited(emptied, "health", 0).system.owed.physical).toBe(1);
  expect(withGaugeEdited(emptied, "health", 2)).toMatchObject({ statuses: [], system: { owed: { physical: 0 } } });
  expect(withGaugeEdited(npc({ system: { extra: true } }), "health", 0).system.owed.physical).toBe(0);
  expect(withGaugeEdited(investigator({ sanity: 4, mythos: 4 }), "sanity", 4).system.owed.mental).toBe(0);
});

test("death is told once", () => {
  const dead = kill(investigator());
  expect([isDead(dead.character), said(dead), said(kill(dead.character))]).toEqual([true, ["CYZE.Harm.Dies"], []]);
});

test("the dead, the broken, the sleeping and the paralysed cannot act", () => {
  const catatonia = item("injury", { effects: [{ kind: "capability", capability: "helpless" }] }, "Catatonia");
  const why = (given) => helplessness(investigator(given));
  expect(why({ statuses: ["prone"] })).toBeNull();
  expect(why({ statuses: ["dead"] }).key).toBe("CYZE.Refusal.Dead");
  expect([why({ sanity: 0 }).key, why({ statuses: ["broken"] }).key]).toEqual(Array(2).fill("CYZE.Refusal.Broken"));
  expect(why({ statuses: ["asleep"] }).values.cause.key).toBe("CYZE.Status.asleep");
  expect(why({ statuses: ["paralysed"] }).values.cause.key).toBe("CYZE.Status.paralysed");
  expect(why({ items: [catatonia] })).toMatchObject({ key: "CYZE.Refusal.Helpless", values: { cause: "Catatonia" } });
  expect([isDead(monster({ health: 0 })), isBroken(monster({ health: 0 }))]).toEqual([true, false]);
});
