// What a course has in store, what can be done about it, and how a hazard is described.
import { expect, test } from "vitest";
import { investigator, item, refusalOf, talent } from "../../../tests/support/characters.ts";
import { gist, sayable } from "../../../tests/support/wording.ts";
import { bareAfflictions } from "./course.ts";
import { inTotalDarkness } from "./darkness.ts";
import { checkedFigures, FIGURE_CHOICES, hazardOf, hazardSummary, kindName } from "./figures.ts";
import { prospectsOf } from "./prospects.ts";
import { HELPS, remediesFor } from "./remedies.ts";
import { HAZARD_DEFAULTS, HAZARD_KINDS } from "./state.ts";
import { figureKeys } from "./wording.ts";

const course = (kind, stage, fields = {}) => item("hazard", { kind, stage, ...fields });

test.each([
  ["fire", "afflicted", { nextAt: 1 }, "burn", "putOut"],
  ["fire", "afflicted", { nextAt: 1, nextSaveAt: 1 }, "deathSave! burn", "putOut treatBurns"],
  ["fire", "aftermath", { nextSaveAt: 1 }, "deathSave!", "treatBurns"],
  ["fire", "", { nextSaveAt: 1 }, "deathSave!", ""],
  ["darkness", "afflicted", {}, "", "runBlind light"],
  ["darkness", "afflicted", { endsAt: 1 }, "ends", "runBlind"],
  ["drowning", "threatened", { nextAt: 1, submerged: false }, "stamina", "rescue"],
  ["drowning", "threatened", { nextAt: 1 }, "breath", "surface rescue"],
  ["drowning", "afflicted", { nextAt: 1, diesAt: 2 }, "death! damage", "rescue"],
  ["poison", "afflicted", { nextSaveAt: 1 }, "lastRoll!", "antidote"],
  ["disease", "afflicted", { nextAt: 1 }, "infection", "carer"],
  ["cold", "threatened", { nextAt: 1 }, "stamina", "shelter"],
  ["cold", "afflicted", { nextAt: 1, diesAt: 1 }, "death!", "warmUp shelter"],
  ["hunger", "threatened", { nextAt: 1 }, "starving", "eat"],
  ["sleep", "threatened", { nextAt: 1, endsAt: 2 }, "sleepless bedtime", "sleep"],
  ["sleep", "afflicted", { duration: 2, endsAt: 2 }, "insomniaEnds", "sleep"],
  ["sleep", "aftermath", { nextAt: 1 }, "wakes", ""],
])("%s, %s, with %j has in store %j, and calls for %j", (kind, stage, fields, prospects, remedies) => {
  const running = course(kind, stage, fields);
  expect(
    prospectsOf(running)
      .map(({ key, grave }) => key + (grave ? "!" : ""))
      .join(" "),
  ).toBe(prospects);
  for (const { field, at } of prospectsOf(running)) expect(at).toBe(fields[field]);
  expect(remediesFor(running).join(" ")).toBe(remedies);
});

test("a friend can put out, treat, rescue, give an antidote or nurse", () => {
  expect(HELPS).toEqual(["putOut", "treatBurns", "rescue", "antidote", "carer"]);
});

test("a status set by hand is known to lack its course, and blindness is total darkness", () => {
  const victim = investigator({ statuses: ["blind", "burning", "sick"], items: [course("disease", "afflicted")] });
  expect(bareAfflictions(victim)).toEqual([{ kind: "fire", status: "burning" }]);
  const eyeless = investigator({ items: [talent({ kind: "capability", capability: "blind" })] });
  expect([victim, eyeless, investigator()].map(inTotalDarkness)).toEqual([true, true, false]);
});

test.each([
  [{ kind: "fire", intensity: 3, duration: 2, modifier: 1 }, /^fire\(3, .*lethal, shift, Under\)$/],
  [{ kind: "drowning", submerged: false, modifier: -1 }, /^And\(drowning\(.*Afloat\), Modifier\(−1\)\)$/],
  [{ kind: "poison", duration: 2, atOnce: true }, /^poison\(/],
  [{ kind: "poison", type: "sleeping", duration: 2 }, /^And\(poison\(.*\), stretch\(2\)\)$/],
  [{ kind: "poison", type: "sleeping", atOnce: true }, /^asleep\(/],
  [{ kind: "poison", type: "paralysing", atOnce: true }, /^paralysed\(/],
  [{ kind: "darkness", duration: 1, unit: "day" }, /^And\(darkness\(.*\), day\(1\)\)$/],
  [{ kind: "sleep", type: "sleeping", atOnce: true }, /^sleep\(/],
])("%j is summed up by the figures that its kind uses", (figures, summary) => {
  expect(gist(hazardSummary(item("hazard", figures).system))).toMatch(summary);
});

test("every kind has a name and an icon, and every choice on its form has a label", () => {
  for (const kind of HAZARD_KINDS) {
    expect(gist(kindName(kind))).toBe(kind);
    expect(hazardOf({ kind }, "").img).toMatch(/^systems\/cthulhu-yze\/assets\/icons\/[\w-]+\.svg$/);
  }
  const choices = { ...FIGURE_CHOICES, kind: HAZARD_KINDS };
  const figures = Object.keys(HAZARD_DEFAULTS).map((figure) => ({ figure, ...figureKeys(figure) }));
  const having = (field) => figures.filter((keys) => keys[field]).map(({ figure }) => figure);
  expect(having("options").sort()).toEqual(Object.keys(choices).sort());
  expect(having("hint")).toEqual(["cover", "duration", "controlled", "submerged", "airborne", "atOnce"]);
  for (const { figure, label, hint = label, options } of figures) {
    sayable([label, hint, ...(choices[figure] ?? []).map((choice) => `${options}.${choice}`)].map((key) => ({ key })));
  }
});

test("a hazard made from figures keeps its own name and picture, and a height must make sense", () => {
  expect(hazardOf({ kind: "fall", name: " Well ", img: "well.png" }, "Fall")).toMatchObject({
    name: "Well",
    img: "well.png",
  });
  expect(hazardOf({ kind: "fall" }, "Fall")).toMatchObject({
    _id: "",
    name: "Fall",
    system: { key: "", description: "", effects: [], stage: "", carer: "" },
  });
  const refusals = [0, 100_000, 100_001].map((metres) => refusalOf(() => checkedFigures({ kind: "fall", metres })));
  expect(refusals).toEqual([null, null, "CYZE.Hazard.NotAHeight"]);
});
