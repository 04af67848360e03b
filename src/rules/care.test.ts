import { describe, expect, test } from "vitest";
import { investigator, item, monster, talent } from "../../tests/support/characters.ts";
import { injury, lethal, STRETCH } from "../../tests/support/timeline.ts";
import {
  firstAidObjection,
  needsOf,
  receiveFirstAid,
  receiveTreatment,
  secondWindObjection,
  treatmentContext,
  treatmentObjection,
  withFirstAidTried,
  withSecondWindTried,
} from "./care.ts";
import { withGauge } from "./harm.ts";
import { buildPool } from "./pool.ts";

const needs = (character) => needsOf(character).map(({ need }) => need);
const broken = (given = {}) => investigator({ health: 0, statuses: ["broken"], ...given });

describe("first aid", () => {
  test("heals a point for each success, and only the broken", () => {
    expect(receiveFirstAid(broken(), "health", 2).character).toMatchObject({
      statuses: [],
      system: { health: { value: 2 } },
    });
    expect(receiveFirstAid(investigator({ health: 1 }), "health", 2).character.system.health.value).toBe(1);
  });

  test("is tried once by each healer, until the next collapse", () => {
    const [first, second] = [investigator(), investigator()];
    const tried = withFirstAidTried(broken(), "health", first);
    expect(firstAidObjection(tried, "health", first).key).toBe("CYZE.Refusal.AidTried");
    expect(firstAidObjection(tried, "health", second)).toBeNull();
    expect(firstAidObjection(withGauge(withGauge(tried, "health", 1), "health", 0), "health", first)).toBeNull();
  });

  test("and stabilising are two rolls, in either order", () => {
    const wound = lethal("shift");
    const victim = broken({ items: [wound] });
    expect(needs(victim)).toEqual(["deathSave", "treatment", "firstAid"]);
    expect(needs(receiveFirstAid(victim, "health", 1).character)).toEqual(["deathSave", "treatment"]);
    expect(needs(receiveTreatment(victim, wound, 1).character)).toEqual(["firstAid"]);
  });

  test("is not for the dead, or for monsters", () => {
    expect([needs(broken({ statuses: ["dead"] })), needs(monster({ health: 0 }))]).toEqual([[], []]);
  });
});

describe("stabilising", () => {
  test("counts the injury's modifier, medical gear and a field surgeon", () => {
    const bag = item("gear", { effects: [{ kind: "dice", skill: "healing", amount: 2, when: "treating" }] });
    const surgeon = talent({ kind: "dice", skill: "healing", amount: 1, when: "stabilising" });
    const healer = investigator({ skills: { healing: 1 }, items: [bag, surgeon] });
    const dice = (wound) => buildPool(healer, { skill: "healing" }, treatmentContext(wound)).size;
    expect(dice(lethal("round", { stabiliseModifier: -2 }))).toBe(3 + 1 + 2 + 1 - 2);
    expect(dice(injury({ ending: "treatment" }))).toBe(3 + 1 + 2);
  });

  test("is tried again once a time limit, and not ahead of a save that is due", () => {
    const wound = lethal("stretch", { lastTreatedAt: 0 });
    const objection = (now, clock = {}) =>
      treatmentObjection(investigator({ items: [wound], system: { clock } }), wound, now)?.key;
    expect(objection(STRETCH - 1)).toBe("CYZE.Refusal.TreatedTooSoon");
    expect(objection(STRETCH)).toBeUndefined();
    expect(objection(STRETCH, { awaited: wound._id })).toBe("CYZE.Clock.SaveFirst");
  });
});

test("a second wind takes the talent, and comes once for each collapse", () => {
  expect(secondWindObjection(broken(), "health").key).toBe("CYZE.Clock.SecondWind.Lacking");
  const hardy = broken({ sanity: 0, items: [talent({ kind: "capability", capability: "secondWind" })] });
  expect(needs(hardy)).toContain("secondWind");
  const tried = withSecondWindTried(hardy);
  expect(needs(tried)).not.toContain("secondWind");
  expect(secondWindObjection(withGauge(withGauge(tried, "health", 1), "health", 0), "health")).toBeNull();
});
