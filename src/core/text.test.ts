import { expect, test } from "vitest";
import { fold, parseNumber } from "./text.ts";

test.each([
  ["0,5", 0.5],
  [" 1\u202f200 ", 1200],
  ["−2", -2],
  ["+3", 3],
  ["½", 0.5],
  ["1/4", 0.25],
  [".5", 0.5],
  ["", null],
  ["1/0", null],
  ["1e3", null],
  ["deux", null],
])("%j reads as %j", (typed, number) => {
  expect(parseNumber(typed)).toBe(number);
});

test("case, accents, ligatures, apostrophes and spacing do not count in a comparison", () => {
  expect(fold(" Tireur\u00a0 D’ÉLITE au Cœur ")).toBe("tireur d'elite au coeur");
});
