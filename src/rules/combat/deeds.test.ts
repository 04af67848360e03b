import { describe, expect, test } from "vitest";
import { investigator, item, npc, talent } from "../../../tests/support/characters.ts";
import { gist, sayable, why } from "../../../tests/support/wording.ts";
import { costObjection, isSpent, turnMark, withCorrection, withCostPaid } from "./actions.ts";
import { afterDeed, costOf, DEEDS, prerequisiteOf, vehicleDice } from "./deeds.ts";
import { activeRecipe, CONTEST_SKILLS, contestTitle, prideWouldTell } from "./opposed.ts";
import { DARK_ZONE, isSneakAttack, withoutStalking } from "./position.ts";
import { inMetres, rangeOf } from "./range.ts";

const effects = [
  { amount: 2, skill: "mobility", when: "chosen" },
  { amount: 5, skill: "stealth" },
  { kind: "harm", skill: "mobility" },
];
const car = { uuid: "Actor.other.Item.car", item: item("gear", { vehicle: true, cover: 4, effects }, "car") };

describe("deeds", () => {
  test("crawling is slow, dropping and leaving cover are free, and the rest is fast", () => {
    const lame = npc({ items: [talent({ kind: "capability", capability: "slowMovement" })] });
    const costing = (cost, who) => DEEDS.filter((deed) => costOf(deed, who) === cost);
    expect([costing("slow", npc()), costing("slow", lame), costing("free", npc())]).toEqual([
      ["crawl"],
      ["crawl", "run"],
      ["dropProne", "leaveCover"],
    ]);
    expect(costing("fast", npc())).toHaveLength(10);
  });

  test("each deed has its prerequisite", () => {
    const barred = (who) =>
      DEEDS.flatMap((deed) => {
        const reason = why(prerequisiteOf(deed, who, { zone: [], engaged: [], vehicles: [car] }));
        return reason ? `${deed} ${reason}` : [];
      });
    const onFoot = ["alight", "engine", "wheel", "drive"].map((deed) => `${deed} OnFoot`);
    expect(barred(npc({ statuses: ["prone", "cover"] }))).toEqual(["run Prone", ...onFoot, "dropProne Prone"]);
    expect(barred(npc({ system: { aboard: car.uuid } }))).toEqual([
      "crawl Standing",
      "run Aboard",
      "stand Standing",
      "board Aboard",
      "leaveCover InTheOpen",
    ]);
  });

  test("deeds change where and how one stands", () => {
    const after = (deed, who, vehicle?) => afterDeed(deed, who, { rating: 0, vehicle });
    const stances = [
      after("crawl", npc({ statuses: ["cover"] })),
      after("dropProne", npc()),
      after("stand", npc({ statuses: ["prone"] })),
    ];
    expect(stances.map(({ statuses }) => statuses)).toEqual([["prone"], ["prone"], []]);
    const seated = after("board", npc(), car);
    expect([seated, after("alight", seated), after("board", npc())].map(({ system }) => system.aboard)).toEqual([
      car.uuid,
      "",
      "",
    ]);
  });

  test("a vehicle gives its Mobility bonus, whoever owns it", () => {
    const driver = npc({ items: [talent({ amount: 1 }), car.item] });
    expect(vehicleDice(driver, car)).toEqual({ choices: {}, sources: [{ kind: "gear", label: "car", dice: 2 }] });
    const own = { ...car, uuid: `${driver.uuid}.Item.car` };
    const { request, context } = activeRecipe({ skill: "mobility" }, driver, { choices: { other: false } }, own);
    expect(request.choices).toEqual({ [`${car.item._id}-0`]: true, [`${car.item._id}-1`]: true, other: false });
    expect(sayable(context).sources.map(({ dice }) => dice)).toEqual([0, 0]);
  });
});

describe("actions", () => {
  const [now, later] = [
    { mark: turnMark("a", 1), when: "now" },
    { mark: turnMark("a", 2), when: "later" },
  ];

  test("help is used up by an action of its own kind, and a free deed needs none", () => {
    const helped = npc({ system: { helps: [{ kind: "slow" }, { kind: "fast" }] } });
    const left = (cost) => withCostPaid(helped, [now], cost).system.helps.map(({ kind }) => kind);
    expect(["slow", "fast", "both"].map(left)).toEqual([["fast"], ["slow"], ["fast"]]);
    const spent = withCostPaid(npc(), [now], "both");
    expect(["free", "fast", "slow"].map((cost) => why(costObjection(spent, [now], cost)))).toEqual([
      null,
      "fast",
      "slow",
    ]);
    expect(costObjection(spent, [later], "slow")).toBeNull();
  });

  test("someone has acted for as long as an action of their own turn stays marked", () => {
    const corrected = (who, kind, spent, turn = now) => withCorrection(who, [turn], { turn, kind, spent });
    const both = corrected(corrected(npc(), "slow", true), "fast", true);
    const one = corrected(both, "slow", false);
    expect([both, one, corrected(one, "fast", false)].map((who) => isSpent(who, now.mark, "acted"))).toEqual([
      true,
      true,
      false,
    ]);
    expect(isSpent(corrected(npc(), "fast", true, later), later.mark, "acted")).toBe(false);
  });
});

describe("contests", () => {
  test("the rules fix the skills of each", () => {
    const titles = Object.entries(CONTEST_SKILLS).map(([kind, [skill, against]]) =>
      gist(contestTitle({ kind, skill, against }, "guard")),
    );
    expect(titles).toEqual([
      "persuade(guard, persuasion, insight)",
      "interrogate(guard, persuasion, stamina)",
      "sneak(guard, stealth, observation)",
      "chase(guard, mobility, mobility)",
    ]);
  });

  test("one more success for the defender makes a tie, or wins a tied chase", () => {
    const telling = (kind) => [-1, 0, 1, 2].filter((margin) => prideWouldTell({ kind }, margin));
    expect([telling("opposed"), telling("chase")]).toEqual([[1], [0, 1]]);
  });

  test("a sneak attack is on the one who was stalked, and only once", () => {
    const stalker = investigator({ system: { stalking: "guard" } });
    const seen = withoutStalking(stalker);
    expect([
      isSneakAttack(stalker, "guard"),
      isSneakAttack(stalker, "dog"),
      isSneakAttack(seen, "guard"),
      isSneakAttack(seen, ""),
    ]).toEqual([true, false, false, false]);
    expect([seen.system.stalking, DARK_ZONE]).toEqual(["", -2]);
  });
});

test("a scene's units are read as people write them", () => {
  const metres = (...units) => [...new Set(units.map((unit) => inMetres(1, unit)))];
  expect([
    metres("ft.", "pied", "pieds"),
    metres("yd", "yds.", "yard", "yards"),
    metres("mi", "mi.", "mile", "miles"),
  ]).toEqual([[0.3048], [0.9144], [1609]]);
  expect(metres("loft", "pixels", "backyard", "yardsticks", "sqkm", "kmh", "demi", "millimetres")).toEqual([1]);
  expect(rangeOf({ adjacent: false, metres: 10, zones: null })).toBe("short");
});
