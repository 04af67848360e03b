import { expect, test } from "vitest";
import { pushOdds, successChance } from "./odds.ts";

test("the chance of a success matches the rules' table", () => {
  const percentages = Array.from({ length: 10 }, (_, index) => Math.round(100 * successChance(index + 1)));
  expect(percentages).toEqual([17, 31, 42, 52, 60, 67, 72, 77, 81, 84]);
});

test("a die misses 13 times in 18 with one push, and 35 times in 54 with two", () => {
  expect(successChance(4, 1)).toBeCloseTo(1 - (13 / 18) ** 4, 12);
  expect(successChance(3, 2)).toBeCloseTo(1 - (35 / 54) ** 3, 12);
});

test("no dice give no chance", () => {
  expect([successChance(0), successChance(-2, 1)]).toEqual([0, 0]);
});

test("a push risks what it rerolls, and is sure to cost when a bane already shows", () => {
  expect(pushOdds([6, 2, 5]).gain).toBeCloseTo(11 / 36, 12);
  expect(pushOdds([6, 2, 5]).risk).toBeCloseTo(11 / 36, 12);
  expect(pushOdds([1, 3]).gain).toBeCloseTo(1 / 6, 12);
  expect(pushOdds([1, 3]).risk).toBe(1);
});
