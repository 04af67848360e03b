// Changes worked out for one state of a character, and made on another.
import { expect, test } from "vitest";
import { investigator, monster } from "../../tests/support/characters.ts";
import { isCounter, isHarm, releaseChanges, replayChanges } from "./reconcile.ts";

const delta = ({ uuid }, field, amount) => ({ kind: "delta", uuid, path: `system.${field}`, amount });
const status = ({ uuid }, name, active = true) => ({ kind: "status", uuid, status: name, active });

test("figures that add up are told from those that are replaced", () => {
  const counters = ["attributes.wits.value", "skills.melee.value", "owed.mental", "quantity", "xp.value"];
  expect(counters.filter((field) => !isCounter(`system.${field}`))).toEqual([]);
  expect(["flags.system.quantity", "system.quantityMax", "system.cover"].some(isCounter)).toBe(false);
  const who = investigator();
  const harmless = [
    delta(who, "health.value", 0),
    delta(who, "health.values", -1),
    delta(who, "x.system.health.value", -1),
    { ...delta(who, "health.value", -1), kind: "set" },
  ];
  expect(harmless.some(isHarm)).toBe(false);
});

test("a Broken status set by hand stays, unless a gauge reaches or leaves 0", () => {
  const marked = investigator({ health: 3, statuses: ["broken"] });
  const statusesAfter = (who, ...changes) => replayChanges(who, changes).statuses;
  expect(statusesAfter(marked, delta(marked, "health.value", -1), status(marked, "prone"))).toEqual([
    "broken",
    "prone",
  ]);
  const fresh = investigator();
  expect(statusesAfter(fresh, status(fresh, "broken"), delta(fresh, "xp.value", 1))).toEqual(["broken"]);
  expect(statusesAfter(fresh, status(fresh, "broken"), delta(fresh, "health.value", -1))).toEqual([]);
  const beast = monster({ health: 1 });
  expect(releaseChanges(beast, [delta(beast, "health.value", -1)]).statuses).toEqual(["dead"]);
});

test("held harm owes an injury only for the gauge that it unexpectedly empties", () => {
  const who = investigator({ health: 1, sanity: 2 });
  const owed = (...changes) => releaseChanges(who, changes).system.owed;
  const wound = delta(who, "health.value", -1);
  expect(owed(wound, status(who, "prone"))).toMatchObject({ physical: 1, mental: 0 });
  // Fire foresaw the collapse, and owes nothing for it.
  expect(owed(wound, status(who, "broken")).physical).toBe(0);
  expect(owed(wound, delta(who, "owed.physical", 1)).physical).toBe(1);
  expect(owed(wound, delta(who, "sanity.value", 1), delta(who, "owed.mental", 1)).mental).toBe(1);
});
