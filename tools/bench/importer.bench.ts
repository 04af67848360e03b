import { MAX_BYTES, parseText } from "../../src/rules/importer/parse.ts";
import { catalogueOf, GHOUL, MOREL, TOME } from "../../tests/support/stat-blocks.ts";
import { report } from "./report.ts";

const GROWTH = 8;
const catalogue = catalogueOf([]);

/** An opening, and what is repeated after it. */
const SHAPES = {
  "stat blocks": ["", `${GHOUL}\n${MOREL}\n${TOME}\n`],
  "one line": ["", `${MOREL.replaceAll("\n", " ; ")} ; `],
  "one action": [`${GHOUL}, `, "4 (a "],
  "one list": [`${MOREL}, `, "( « a, "],
  separators: ["a", "- _"],
};

function timeOf([opening, unit], bytes: number): number {
  const text = `${opening}${unit.repeat((bytes - 500) / Buffer.byteLength(unit))}x`;
  const runs = [1, 2].map(() => {
    const start = performance.now();
    parseText(text, catalogue);
    return performance.now() - start;
  });
  return Math.min(...runs);
}

for (const [name, shape] of Object.entries(SHAPES)) {
  const [small, large] = [timeOf(shape, MAX_BYTES / GROWTH), timeOf(shape, MAX_BYTES)];
  report(`Reading 1 MB: ${name}`, large, "ms");
  report(`  against a text ${GROWTH} times shorter`, large / small, "times", 3 * GROWTH);
}
