import { describe, expect, test } from "vitest";
import { investigator, item, monster, talent } from "../../../tests/support/characters.ts";
import { buildPool } from "../pool.ts";
import { costObjection, isSpent, withCorrection, withCostPaid } from "./actions.ts";
import { afterDeed, costOf, prerequisiteOf, vehicleDice } from "./deeds.ts";
import { activeRecipe, afterChaseRound, answerPool } from "./opposed.ts";
import { coverOf } from "./position.ts";
import { inMetres, rangeOf } from "./range.ts";

const turn = (mark, when = "now") => ({ mark, when });
const after = (character, turns, ...costs) =>
  costs.reduce((payer, cost) => withCostPaid(payer, turns, cost), character);
const affordable = (character, turns) =>
  ["slow", "fast", "both"].filter((cost) => !costObjection(character, turns, cost));

describe("actions", () => {
  const own = [turn("a:1")];

  test.each([
    [[], ["slow", "fast", "both"]],
    [["slow"], ["fast"]],
    [["fast"], ["slow", "fast"]],
    [["fast", "fast"], []],
    [["fast", "slow"], []],
    [["both"], []],
    [
      ["free", "free"],
      ["slow", "fast", "both"],
    ],
  ])("after %j, what is left pays for %j", (costs, left) => {
    expect(affordable(after(investigator(), own, ...costs), own)).toEqual(left);
  });

  test("they come back with the Round, and are never lacking outside a fight", () => {
    const tired = after(investigator(), own, "both");
    expect(affordable(tired, [turn("a:2")])).toHaveLength(3);
    expect(affordable(tired, [])).toHaveLength(3);
  });

  test("a fast monster has both actions on each turn, and blocks with what it saved", () => {
    const first = [turn("a:1"), turn("b:1", "later")];
    const struck = after(monster(), first, "slow");
    expect(affordable(struck, first)).toEqual(["fast"]);
    const blocked = after(struck, [turn("a:1", "past"), turn("b:1", "later")], "fast");
    expect(affordable(blocked, [turn("a:1", "past"), turn("b:1")])).toHaveLength(3);
  });

  test("a block before one's turn is not acting, and a correction takes acting back", () => {
    expect(isSpent(after(investigator(), [turn("a:1", "later")], "fast"), "a:1", "acted")).toBe(false);
    const acted = after(investigator(), own, "slow");
    expect(isSpent(acted, "a:1", "acted")).toBe(true);
    expect(isSpent(withCorrection(acted, own, { turn: own[0], kind: "slow", spent: false }), "a:1", "acted")).toBe(
      false,
    );
  });

  test("help from the menu and helpers counted by hand give three dice at most", () => {
    const help = { skill: "melee", label: "help", dice: 1, help: true };
    const helped = { ...investigator(), situation: [help, help] };
    expect([0, 2].map((helpers) => buildPool(helped, { skill: "melee", helpers }).size)).toEqual([5, 6]);
    expect(buildPool(helped, { skill: "force" }).size).toBe(3);
  });
});

describe("deeds", () => {
  const open = { zone: [], engaged: [], vehicles: [] };
  const carItem = item("gear", {
    vehicle: true,
    cover: 4,
    effects: [{ kind: "dice", amount: 2, skill: "mobility", when: "chosen" }],
  });
  const owner = investigator({ items: [carItem] });
  const car = { uuid: `${owner.uuid}.Item.${carItem._id}`, item: carItem };
  const prone = investigator({ statuses: ["prone"] });

  test.each([
    ["run", investigator(), {}, null],
    ["run", prone, {}, "Prone"],
    ["run", investigator(), { engaged: ["Ghoul"] }, "Engaged"],
    ["run", investigator(), { zone: ["cramped"] }, "Cramped"],
    ["crawl", investigator(), {}, "Standing"],
    ["crawl", investigator(), { zone: ["cramped"] }, null],
    ["crawl", prone, {}, null],
    ["stand", investigator(), {}, "Standing"],
    ["board", investigator(), {}, "NoVehicle"],
    ["drive", investigator(), { vehicles: [car] }, "OnFoot"],
  ])("prerequisite %#: %s", (deed, character, around, reason) => {
    expect(
      prerequisiteOf(deed, character, { ...open, ...around })
        ?.key.split(".")
        .at(-1) ?? null,
    ).toBe(reason);
  });

  test("an injury makes running a slow action", () => {
    const lame = investigator({
      items: [item("injury", { effects: [{ kind: "capability", capability: "slowMovement" }] })],
    });
    expect([costOf("run", investigator()), costOf("run", lame), costOf("crawl", lame)]).toEqual([
      "fast",
      "slow",
      "slow",
    ]);
  });

  test("cover has its rating until one moves, and a vehicle gives its own", () => {
    const hidden = afterDeed("cover", investigator(), { rating: 8 });
    expect([hidden, afterDeed("useItem", hidden, {}), afterDeed("run", hidden, {})].map(coverOf)).toEqual([8, 8, 0]);
    const aboard = afterDeed("board", investigator(), { vehicle: car });
    expect([aboard, afterDeed("alight", aboard, {})].map(coverOf)).toEqual([4, 0]);
  });

  test("a vehicle's bonus counts once, for its owner or for a friend", () => {
    for (const driver of [owner, investigator()]) {
      const { choices, sources } = vehicleDice(driver, car);
      expect(buildPool(driver, { skill: "mobility", choices }, { sources }).size).toBe(5);
    }
  });
});

describe("opposed rolls", () => {
  const size = (contest) => {
    const { request, context } = activeRecipe(contest, investigator(), {});
    return buildPool(investigator(), request, context).size;
  };

  test("a captive gives +1, and creeping up to Engaged range −2", () => {
    expect([size({ skill: "persuasion", captive: true }), size({ skill: "stealth", close: true })]).toEqual([4, 1]);
  });

  test("the answer cannot be pushed, and Gut Feeling senses a stalker", () => {
    const gutFeeling = talent({ kind: "swap", skill: "observation", attribute: "empathy", when: "sensingThreat" });
    const watcher = investigator({ attributes: { empathy: 5 }, items: [gutFeeling] });
    expect(answerPool({ kind: "sneak", against: "observation" }, watcher)).toMatchObject({ size: 5, maxPushes: 0 });
    expect(answerPool({ kind: "opposed", against: "observation" }, watcher).size).toBe(3);
  });

  test.each([
    [false, "medium", 3, "short"],
    [false, "medium", 0, "medium"],
    [false, "medium", -1, "long"],
    [false, "short", 1, "caught"],
    [false, "long", -1, "escaped"],
    [true, "long", 1, "escaped"],
    [true, "short", -2, "caught"],
  ])("a chase: fleeing %s at %s, by %i, gives %s", (fleeing, range, margin, result) => {
    expect(afterChaseRound({ fleeing, range }, margin)).toBe(result);
  });
});

describe("range", () => {
  test("zones decide where there are zones, and metres elsewhere", () => {
    expect([0, 1, 2, 4, 5].map((zones) => rangeOf({ metres: 20, zones }))).toEqual([
      "short",
      "medium",
      "long",
      "long",
      "extreme",
    ]);
    expect([5, 25, 26, 100, 101].map((metres) => rangeOf({ metres, zones: null }))).toEqual([
      "short",
      "medium",
      "long",
      "long",
      "extreme",
    ]);
    expect(rangeOf({ adjacent: true, metres: 2, zones: 1 })).toBe("engaged");
  });

  test("a map in feet is converted", () => {
    expect(["ft", " Pieds", "m", ""].map((units) => Math.round(inMetres(100, units)))).toEqual([30, 30, 100, 100]);
  });
});
