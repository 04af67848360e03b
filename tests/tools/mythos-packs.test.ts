import { expect, test } from "vitest";
import { MISHAPS } from "../../src/rules/mythos/mishaps.ts";
import { documentsOf } from "./shipped.ts";

const ranksOf = (documents) => [...new Set(documents.map(({ system }) => system.rank))].sort();

test.each(["fr", "en"])("the %s tomes and rituals cover ranks 1 to 5, and every ritual is in a tome", (lang) => {
  const [tomes, rituals] = [documentsOf(`tomes-${lang}`), documentsOf(`rituals-${lang}`)];
  expect(tomes.length).toBeGreaterThanOrEqual(10);
  expect(rituals.length).toBeGreaterThanOrEqual(20);
  for (const documents of [tomes, rituals]) expect(ranksOf(documents)).toEqual([1, 2, 3, 4, 5]);
  const taught = tomes.flatMap(({ system }) => system.rituals ?? []).map(({ system }) => system.key);
  expect(new Set(taught)).toEqual(new Set(rituals.map(({ system }) => system.key)));
  for (const { img, system } of tomes) {
    expect(system.tomeId).toBe(system.key);
    expect(system.otherFace.name).not.toBe("");
    expect([undefined, img]).not.toContain(system.otherFace.img);
    expect(Math.max(0, ...ranksOf(system.rituals ?? []))).toBeLessThanOrEqual(system.rank);
  }
});

test("the treatise is the game's own example", () => {
  const { system } = documentsOf("tomes-fr").find(({ name }) => name === "Traité des Espaces non Euclidiens");
  expect(system).toMatchObject({
    rank: 3,
    rituals: [
      { name: "Invocation d’un Vagabond Dimensionnel", system: { rank: 2, duration: { value: 1, unit: "shift" } } },
      { name: "Voyage dans le temps", system: { rank: 3, duration: { value: 1, unit: "day" } } },
    ],
  });
});

test("the mishap table gives each face of a D12 its effect", () => {
  const [{ formula, results }] = documentsOf("mishaps-en");
  expect(formula).toBe("1d12");
  expect(results.map(({ range, flags }) => [range, flags["cthulhu-yze"].mishap])).toEqual(
    MISHAPS.map((mishap, index) => [[index + 1, index + 1], mishap]),
  );
});
