import { expect, test } from "vitest";
import { investigator, item, monster, talent } from "../../tests/support/characters.ts";
import { boxCount, loadOf, maximumOf } from "./maxima.ts";

test.each([
  [1, 1, 2],
  [2, 3, 4],
  [3, 3, 4],
  [4, 3, 5],
  [5, 5, 6],
])("attributes of %i and %i give %i points: their mean rounded up, plus one", (first, second, points) => {
  expect(maximumOf(investigator({ attributes: { strength: first, agility: second, wits: 5 } }), "health")).toBe(points);
  expect(maximumOf(investigator({ attributes: { wits: first, empathy: second, agility: 5 } }), "sanity")).toBe(points);
});

test("each Mythos rank blackens a box of Sanity, and leaves Health alone", () => {
  const reader = investigator({ mythos: 1 });
  expect([maximumOf(reader, "sanity"), boxCount(reader, "sanity"), maximumOf(reader, "health")]).toEqual([3, 4, 4]);
  expect(maximumOf(investigator({ mythos: 9 }), "sanity")).toBe(0);
});

test("a talent that raises a maximum counts up to its limit", () => {
  const tough = () => item("talent", { key: "tough", limit: 3, effects: [{ kind: "maximum", maximum: "health" }] });
  const withCopies = (count) => investigator({ items: Array.from({ length: count }, tough) });
  expect([1, 2, 3, 4].map((count) => maximumOf(withCopies(count), "health"))).toEqual([5, 6, 7, 7]);
  expect(maximumOf(withCopies(1), "sanity")).toBe(4);
});

test("a monster has its own Health and no Sanity", () => {
  const beast = monster({ system: { health: { max: 12 } } });
  expect([maximumOf(beast, "health"), maximumOf(beast, "sanity")]).toEqual([12, 0]);
});

test("load counts what is carried, against twice Strength", () => {
  const items = [
    item("gear", { weight: 0.25, quantity: 3 }),
    item("weapon", { weight: 2 }),
    item("armor", { weight: 5, carried: false }),
  ];
  expect(loadOf(investigator({ attributes: { strength: 4 }, items }))).toEqual({ value: 2.75, max: 8 });
  const mule = talent({ kind: "maximum", maximum: "load", amount: 2 });
  expect(loadOf(investigator({ items: [mule] }))).toEqual({ value: 0, max: 8 });
});
