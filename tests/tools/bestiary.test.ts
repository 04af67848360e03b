import { describe, expect, test } from "vitest";
import { actionTable, uncoveredFaces } from "../../src/rules/attack/monster-table.ts";
import { characterOf, threatOf } from "../support/fight-simulation.ts";
import { documentsOf } from "./shipped.ts";

const FIGHTS = 100;
const [creatures, animals, people] = ["bestiary-en", "animals-en", "npcs-en"].map(documentsOf);

test("the packs hold twelve creatures, four animals and ten people, the nameless ones as extras", () => {
  expect([creatures.length >= 12, animals.length >= 4, people.length >= 10]).toEqual([true, true, true]);
  expect(documentsOf("bestiary-fr").map(({ name }) => name)).toContain("Vagabond dimensionnel");
  const french = new Set(documentsOf("npcs-fr").map(({ name }) => name));
  for (const { name, system } of people.map(characterOf)) {
    expect(system.extra, name).toBe(!(french.has(name) && name.includes(" ")));
  }
});

test.each(creatures)("$name has six distinct actions", (entry) => {
  const figures = characterOf(entry).items.map(({ system }) =>
    JSON.stringify({ ...system, faces: 0, description: 0, key: 0 }),
  );
  expect(new Set(figures).size).toBe(6);
});

describe.each([...creatures, ...animals])("$name", (entry) => {
  test("has an action for each face of the die, and a token", () => {
    expect(uncoveredFaces(actionTable(characterOf(entry)))).toEqual([]);
    expect(entry.prototypeToken.texture.src).toMatch(/assets\/tokens\/.+\.svg$/);
  });

  // A hundred fights leave a standard error of up to 5 points, and of 0.2 investigators.
  test("is as dangerous as its description says", () => {
    const [, wins, down] = /wins (\d+)% .* puts ([\d.]+) /.exec(entry.system.description);
    const simulated = threatOf(entry, FIGHTS);
    expect(Math.abs(simulated.wins - Number(wins))).toBeLessThanOrEqual(15);
    expect(Math.abs(simulated.down - Number(down))).toBeLessThanOrEqual(0.6);
  });
});
