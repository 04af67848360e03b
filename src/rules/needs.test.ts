// What a wounded character's state calls for, and what comes of it.
import { describe, expect, test } from "vitest";
import { at, investigator, item, monster, npc, refusalOf, talent, withFaces } from "../../tests/support/characters.ts";
import { injury, lethal, SHIFT, STRETCH } from "../../tests/support/timeline.ts";
import { gist, told, why } from "../../tests/support/wording.ts";
import {
  firstAidObjection,
  needsOf,
  needsTreatment,
  receiveFirstAid,
  receiveTreatment,
  secondWindObjection,
  treatmentObjection,
  withSecondWindTried,
} from "./care.ts";
import { itemsOf, requireHuman, requireItem } from "./character.ts";
import { helplessness } from "./conditions.ts";
import { kill, sufferHarm, takesCriticals, withGaugeEdited } from "./harm.ts";
import { criticalChooser, deathSavePool, sufferInjury, withCriticalPaid } from "./injuries.ts";

const DEAD = { health: 0, statuses: ["dead"] };
const needs = (who) =>
  needsOf(who).map(({ need, kind, gauge, item }) => [need, kind ?? gauge ?? item?.name].join(" ").trim());

describe("care", () => {
  test.each([
    [{ ending: "treatment" }, true],
    [{ ending: "treatment", treated: true }, false],
    [{ ending: "healing" }, false],
    [{ ending: "healing", permanentUnlessTreated: true }, true],
    [{ ending: "never", permanentUnlessTreated: true }, false],
  ])("an injury with %j needs a Healing roll: %s", (system, needed) =>
    expect(needsTreatment(injury(system))).toBe(needed),
  );

  test("an owed injury is offered, and an awaited roll stands in for the death save", () => {
    const wound = lethal("shift");
    const paused = (pause) =>
      investigator({ items: [injury({}, "other"), wound], system: { clock: { pause, awaited: wound._id } } });
    expect(needs(investigator({ system: { owed: { mental: 1 } } }))).toEqual(["critical mental"]);
    expect([needs(paused("roll")), needs(paused("approval"))]).toEqual([["fate wound", "treatment"], ["treatment"]]);
    expect(needs(monster())).toEqual([]);
  });

  test("first aid is for the living who are at 0, and gives a point for each success", () => {
    const healer = npc();
    const patients = [investigator(DEAD), investigator(), investigator({ health: 0 })];
    expect(patients.map((patient) => why(firstAidObjection(patient, "health", healer)))).toEqual([
      "Dead",
      "NotDown",
      null,
    ]);
    expect(patients.flatMap((patient) => told(receiveFirstAid(patient, "health", 2)))).toEqual([
      "NoEffect",
      "NoEffect",
      "Revived good",
    ]);
  });

  test("Second Wind works once, and only for the broken", () => {
    const tough = (given) =>
      investigator({ ...given, items: [talent({ kind: "capability", capability: "secondWind" })] });
    const people = [tough(DEAD), tough({}), tough({ health: 0 }), withSecondWindTried(tough({ health: 0 }))];
    expect(people.map((who) => why(secondWindObjection(who, "health")))).toEqual(["Dead", "NotDown", null, "Spent"]);
  });

  test("stabilising is tried once in each time limit, and other treatment at will", () => {
    const objection = (wound, now, given = {}) =>
      treatmentObjection(investigator({ ...given, items: [wound] }), wound, now);
    const tried = lethal("stretch", { lastTreatedAt: 0 });
    expect(gist(objection(tried, STRETCH - 1))).toBe("TreatedTooSoon(investigator, wound, stretch)");
    expect(gist(objection(injury({ lethal: true, lastTreatedAt: 0 }), SHIFT - 1))).toContain("shift");
    const free = [
      objection(tried, STRETCH),
      objection(lethal("stretch"), 1),
      objection(injury({ ending: "treatment", lastTreatedAt: 0 }), 1),
    ];
    expect(free).toEqual([null, null, null]);
    expect([objection(tried, 0, DEAD), objection(injury(), 0)].map(why)).toEqual(["Dead", "NoTreatmentNeeded"]);
  });

  test("a Healing roll ends a sprain, stabilises a lethal wound, and does nothing if it fails", () => {
    const treat = (wound, successes, given = {}) => {
      const done = receiveTreatment(investigator({ ...given, items: [wound] }), wound, successes);
      return [...told(done), ...done.character.items.map(({ system }) => system.treated)];
    };
    expect(treat(injury({ ending: "treatment" }), 1)).toEqual(["Treated good"]);
    expect(treat(lethal("shift"), 1)).toEqual(["Stabilised good", true]);
    expect([treat(lethal("shift"), 0), treat(lethal("shift"), 1, DEAD)]).toEqual(Array(2).fill(["NoEffect", false]));
  });
});

describe("critical injuries", () => {
  const suffer = (system, faces = []) => withFaces(sufferInjury(investigator(), injury(system), at(0)), faces);

  test("the card tells the danger, the ending, and what is left to the GM", () => {
    const periodic = (...triggers) => ({
      ending: "never",
      effects: triggers.map((trigger) => ({ kind: "periodic", trigger })),
    });
    expect(told(suffer({ lethal: true, healingDice: 1 }, [3]))).toEqual(["LethalWithin grave", "HealsIn"]);
    expect(gist(suffer({ lethal: true, timeLimit: "round", ending: "never" }).notes[0].text)).toBe(
      "LethalWithin(round)",
    );
    expect(told(suffer(periodic("always", "exposed")))).toEqual(["never", "YoursToJudge gm"]);
    expect(told(suffer(periodic("always")))).toEqual(["never"]);
    expect(told(suffer({ ending: "never", effects: [{ kind: "dice", trigger: "exposed" }] }))).toEqual(["never"]);
    expect(suffer({ healingDice: 0 }).character.items[0].system.healsAt).toBe(SHIFT);
    expect(deathSavePool(investigator()).maxPushes).toBe(0);
  });

  test("Killer chooses only the physical injury that their own blow owes", () => {
    const victim = (owed) => investigator({ system: { owed: { killer: "thug", ...owed } } });
    const both = victim({ physical: 1, mental: 1 });
    expect([
      criticalChooser(both, "physical"),
      criticalChooser(both, "mental"),
      criticalChooser(victim({}), "physical"),
    ]).toEqual(["thug", null, null]);
    expect(withCriticalPaid(both, "mental").system.owed).toMatchObject({ physical: 1, mental: 0, killer: "thug" });
    expect(withCriticalPaid(victim({}), "mental").system.owed.mental).toBe(0);
  });

  test("a person breaks, an extra drops out, a monster dies", () => {
    const felled = (who) => told(sufferHarm(who, { gauge: "health", amount: 9, cause: "attack" }));
    const cast = [investigator(), npc({ system: { extra: true } }), monster()];
    expect(cast.flatMap(felled)).toEqual(["health grave", "ExtraOut grave", "MonsterDies grave"]);
    expect([cast.map(takesCriticals), told(kill(npc()))]).toEqual([[true, false, false], ["Dies grave"]]);
    expect(withGaugeEdited(investigator({ system: { owed: { card: "old" } } }), "health", 0).system.owed).toEqual({
      physical: 1,
      mental: 0,
      killer: "",
      card: "",
    });
  });
});

test("the dead, the lost and the broken cannot act, but a mad NPC can", () => {
  const cast = [
    investigator(DEAD),
    investigator({ statuses: ["insane"] }),
    investigator({ mythos: 4 }),
    npc({ health: 0 }),
  ];
  expect(cast.map((who) => gist(helplessness(who)))).toEqual([
    "Dead(investigator)",
    "Helpless(investigator, insane)",
    "Helpless(investigator, insane)",
    "Broken(npc)",
  ]);
  expect(helplessness(npc({ mythos: 4 }))).toBeNull();
});

test("an item is found by its id and type, and a monster is no person", () => {
  const rope = item("gear");
  const owner = investigator({ items: [rope, talent()] });
  expect([itemsOf(owner, "gear"), requireHuman(owner)]).toEqual([[rope], owner]);
  expect(refusalOf(() => requireItem(owner, "weapon", rope._id))).toBe("CYZE.Refusal.ItemGone");
  expect(refusalOf(() => requireHuman(monster()))).toBe("CYZE.Refusal.NotForMonsters");
});
