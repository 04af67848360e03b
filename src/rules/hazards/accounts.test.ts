// Each hazard from its first blow to its end: what the card tells, and what is left on the victim.
import { describe, expect, test } from "vitest";
import {
  at,
  investigator,
  item,
  monster,
  npc,
  refusalOf,
  talent,
  withFaces,
} from "../../../tests/support/characters.ts";
import { faces } from "../../../tests/support/random.ts";
import { DAY, downtime, lived, passage, ROUND, SHIFT, STRETCH } from "../../../tests/support/timeline.ts";
import { gist, told, why } from "../../../tests/support/wording.ts";
import { perilsOf } from "../clock/timeline.ts";
import { heal } from "../harm.ts";
import { staminaPool, throwPool } from "./blows.ts";
import { warmUp } from "./cold.ts";
import { carerPool, withCarer } from "./disease.ts";
import { surface } from "./drowning.ts";
import { exposed, exposureObjection } from "./exposure.ts";
import { hazardOf } from "./figures.ts";
import { burnsTreated } from "./fire.ts";
import { frightened, prideWouldSave, withPrideAgainstFright } from "./frights.ts";
import { fed } from "./hunger.ts";
import { fallDamage } from "./impacts.ts";
import { reactToHarm } from "./reactions.ts";
import { rested } from "./sleep.ts";

/** The victim has 3 dice in everything and 4 in each gauge, and carries a hazard of another kind. */
const person = (given = {}) =>
  investigator({
    ...given,
    items: [item("hazard", { kind: "fall", stage: "threatened" }, "peril"), ...(given.items ?? [])],
  });
const meet = (spec, thrown = [], victim = person(), now = 0) =>
  withFaces(exposed(victim, hazardOf(spec, "peril"), at(now)), thrown);
const again = ({ character }, spec, thrown = [], now = 0) => meet(spec, thrown, character, now);
const then = ({ character }, to, thrown = [], rest = {}) => lived(character, to, thrown, rest);
const courses = ({ character }) =>
  character.items.filter(({ type, system }) => type === "hazard" && system.kind !== "fall");
const course = (state) => courses(state)[0];
const perils = ({ character }) =>
  perilsOf([character], passage(0, 30 * DAY)).map(({ label, fatal }) => `${gist(label)} ${fatal}`);
const inFight = { fights: () => true };

describe("fire", () => {
  const fire = { kind: "fire", intensity: 3 };

  test("misses, or sets alight and goes out", () => {
    expect(told(meet(fire, faces(3)))).toEqual(["Throws", "Unscathed good"]);
    const alight = meet(fire, faces(3, 1));
    expect([told(alight), alight.notes[0].faces]).toEqual([["Throws", "health bad", "CatchesFire bad"], faces(3, 1)]);
    expect([told(then(alight, ROUND, faces(4, 1))), told(then(alight, ROUND, faces(4)))]).toEqual([
      ["health bad"],
      ["FireOut good"],
    ]);
    expect(told(then(alight, ROUND, [], inFight))).toEqual([]);
  });

  test("brings death saves and no critical injury, until the burns are treated", () => {
    const burnt = meet(fire, faces(3, 1), person({ health: 1 }));
    expect([told(burnt).at(-1), burnt.character.system.owed.physical]).toEqual(["MortalBurns grave", 0]);
    expect(told(then(burnt, ROUND, [...faces(4), ...faces(3)]))).toEqual(["FireOut good", "fire grave"]);
    const holding = then(burnt, ROUND, [...faces(4), ...faces(3, 1)]);
    expect([told(holding), told(then(burnt, ROUND, [], inFight))]).toEqual([["FireOut good", "HoldsOn good"], []]);
    const treated = burnsTreated(holding.character, course(holding));
    expect([told(treated), courses(treated), perils(holding)]).toEqual([
      ["BurnsTreated good"],
      [],
      ["fire(peril) false"],
    ]);
    expect(course(again(holding, { kind: "fire", intensity: 1 }, [6])).system.intensity).toBe(1);
  });
});

test("a blast is stopped by distance or armour, and a fall by a good jump", () => {
  const blast = (range, thrown, victim?) => told(meet({ kind: "explosion", power: 3, range }, thrown, victim));
  expect([blast("medium", []), blast("short", faces(3))]).toEqual([["OutOfReach good"], ["Throws", "Unscathed good"]]);
  expect(blast("short", [...faces(3, 1), 6], person({ items: [item("armor", { rating: 1 })] }))).toEqual([
    "Throws",
    "Blast",
    "Stops",
    "Unscathed good",
  ]);
  expect(fallDamage(7, 2)).toBe(1);
});

describe("water", () => {
  const [afloat, under] = [{ kind: "drowning", submerged: false }, { kind: "drowning" }];
  const plate = (system = {}) => person({ items: [item("armor", { metal: true, ...system })] });

  test("a swimmer floats, unless helpless or in metal armour", () => {
    const swimmers = [
      person(),
      plate({ metal: false }),
      plate({ worn: false }),
      plate({ carried: false }),
      plate(),
      person({ statuses: ["asleep"] }),
    ];
    expect(swimmers.flatMap((swimmer) => told(meet(afloat, [], swimmer)))).toEqual([
      ...Array(4).fill("Afloat"),
      "ArmourSinks bad",
      "Sinks bad",
    ]);
    const asleep = { character: { ...meet(afloat).character, statuses: ["asleep"] } };
    expect(told(then(asleep, STRETCH))).toEqual(["Sinks bad"]);
  });

  test("under water they hold their breath, come up, or drown", () => {
    const diving = meet(under);
    expect([told(again(diving, under)), told(then(diving, ROUND, faces(3, 1)))]).toEqual([
      ["Already"],
      ["HoldsBreath"],
    ]);
    expect(told(then(diving, 2 * ROUND, faces(3)))).toEqual(["StartsDrowning bad", "health bad", "health bad"]);
    const up = surface(diving.character, course(diving), 5);
    expect([told(up), course(up).system]).toMatchObject([["Afloat good"], { submerged: false, nextAt: 5 + STRETCH }]);
    expect(told(surface(plate(), course(diving), 0))).toEqual(["ArmourSinks bad"]);
    const drowning = meet({ ...under, atOnce: true });
    expect([told(drowning), told(again(drowning, { ...under, atOnce: true }))]).toEqual([
      ["StartsDrowning bad", "health bad"],
      ["Already"],
    ]);
  });

  test("the broken die in a Stretch, and first aid only starts the drowning again", () => {
    const drowned = meet({ ...under, atOnce: true }, [], person({ health: 1 }));
    expect([told(drowned).at(-1), course(drowned).system.nextAt, perils(drowned)]).toEqual([
      "drowning grave",
      null,
      ["peril true"],
    ]);
    const revived = reactToHarm(heal(drowned.character, "health", 1), 50);
    expect([told(revived), course(revived).system]).toMatchObject([[], { diesAt: null, nextAt: 50 + ROUND }]);
  });
});

describe("poison and disease", () => {
  const [venom, drug] = [
    { kind: "poison", atOnce: true, toxicity: 1 },
    { kind: "poison", atOnce: true, type: "sleeping" },
  ];
  const fever = { kind: "disease", atOnce: true, virulence: 1 };

  test("a mask helps against what is breathed in, and nobody pushes", () => {
    const masked = person({ items: [talent({ amount: 2, when: "fumes" })] });
    const pool = (kind, airborne) => staminaPool(masked, item("hazard", { kind, airborne, modifier: -1 }));
    expect([pool("disease", true), pool("disease", false), pool("drowning", true)].map(({ size }) => size)).toEqual([
      4, 2, 2,
    ]);
    expect([pool("poison", true).maxPushes, carerPool(npc({ items: [talent({ when: "treating" })] }))]).toMatchObject([
      0,
      { size: 6, maxPushes: 0 },
    ]);
    expect(gist(carerPool(npc()).sources.at(-1).label)).toBe("Carer");
  });

  test("the roll against it is shown, unless it is a hidden monster's", () => {
    const rolled = (successes) => told(meet({ kind: "poison", toxicity: 1 }, [...faces(3, successes), 2]));
    expect([rolled(1), rolled(0)]).toEqual([
      ["Rolls", "Throws", "Resists good"],
      ["Rolls", "Throws", "lethal bad"],
    ]);
    const beast = monster({ hidden: true });
    expect(throwPool(beast, { size: 2 }, "stamina").next().value.secret).toBe(true);
    expect(told(withFaces(throwPool(beast, { size: 0 }, "stamina"), []))).toEqual(["NoDice secret"]);
  });

  test("a second dose only lasts longer, but another poison or disease adds itself", () => {
    expect([told(again(meet(venom), venom)), told(again(meet(fever), fever))]).toEqual([["Already"], ["Already"]]);
    const doses = [
      again(meet(venom), drug),
      again(meet(venom), { ...venom, name: "other" }),
      again(meet(fever), { ...fever, name: "other" }),
    ];
    expect(doses.map((dosed) => courses(dosed).length)).toEqual([2, 2, 2]);
    const ends = (spec) => courses(again(meet(drug), spec, [], 10)).map(({ system }) => system.endsAt);
    expect([ends(drug), ends({ ...drug, duration: 1 }), told(then(meet(drug), SHIFT))]).toEqual([
      [SHIFT + 10],
      [SHIFT],
      ["Ends good"],
    ]);
  });

  test("a lethal poison's last roll comes at 0, unless first aid puts it off", () => {
    const dying = meet(venom, [], person({ health: 0 }));
    expect([told(then(dying, ROUND, [...faces(3, 1), 2])), perils(dying)]).toEqual([
      ["Resists good"],
      ["poison(peril) false"],
    ]);
    expect(told(then(meet(venom), ROUND, [], inFight))).toEqual([]);
    const asked = then(dying, ROUND, [], { asks: () => true });
    expect(course(reactToHarm(heal(asked.character, "health", 1), 50)).system).toMatchObject({
      nextSaveAt: null,
      nextAt: 50 + ROUND,
    });
  });

  test("a carer rolls for the patient, and the broken have one last roll", () => {
    const nurse = npc();
    const sick = meet(fever);
    const nursed = then({ character: withCarer(sick.character, nurse.uuid) }, DAY, [...faces(5, 1), 2], {
      peek: () => nurse,
    });
    expect([told(sick), told(nursed).slice(0, 2)]).toEqual([
      ["FallsSick bad", "health bad"],
      ["Nursed", "Cured good"],
    ]);
    const broken = meet(fever, [], person({ health: 1 }));
    expect([told(broken).at(-1), perils(broken)]).toEqual(["disease grave", ["peril false"]]);
    expect(told(then(broken, DAY, faces(4)))).toEqual(["disease grave"]);
  });
});

describe("cold, hunger and darkness", () => {
  test("a failed roll brings hypothermia once, and a harsher cold sets the pace", () => {
    const cold = meet({ kind: "cold" });
    expect([told(cold), told(then(cold, SHIFT, faces(3, 1)))]).toEqual([["InTheCold"], ["Endures"]]);
    const chilled = then(cold, 2 * SHIFT, faces(6));
    expect(told(chilled)).toEqual(["Hypothermia bad", "health bad", "sanity bad", "health bad", "sanity bad"]);
    expect(told(warmUp(chilled.character, course(chilled), 0))).toEqual(["Warmed good"]);
    const paces = ["stretch", "day"].map((every) =>
      courses(again(cold, { kind: "cold", every })).map(({ system }) => [system.every, system.nextAt]),
    );
    expect(paces).toEqual([[["stretch", STRETCH]], [["day", SHIFT]]]);
    expect(told(meet({ kind: "cold", atOnce: true }, [], monster()))).toEqual([
      "InTheCold",
      "Hypothermia bad",
      "health bad",
    ]);
    expect(course(meet({ kind: "cold" }, [], person({ health: 0 }))).system.diesAt).toBeNull();
  });

  test("a fast starves after a day, and a meal ends it", () => {
    const [fasting, starving] = [meet({ kind: "hunger" }), meet({ kind: "hunger", atOnce: true })];
    expect(
      [fasting, then(fasting, DAY), starving, again(starving, { kind: "hunger", atOnce: true })].flatMap(told),
    ).toEqual(["Fasts", "Starving bad", "Starving bad", "Already"]);
    expect(fed(person({ statuses: ["starving"] })).statuses).toEqual([]);
  });

  test("the dead fear nothing, and monsters neither eat nor sleep", () => {
    const objection = (victim, kind) => why(exposureObjection(victim, hazardOf({ kind }, "")));
    expect(["hunger", "sleep", "fire"].map((kind) => objection(monster(), kind))).toEqual([
      "NotForMonsters",
      "NotForMonsters",
      null,
    ]);
    const dead = person({ statuses: ["dead"] });
    expect([objection(dead, "fire"), meet({ kind: "fire" }, [], dead)]).toEqual([
      "Dead",
      { character: dead, notes: [] },
    ]);
  });

  test("the same darkness is timed afresh, and another one adds itself", () => {
    const dark = meet({ kind: "darkness" });
    const timed = again(dark, { kind: "darkness", duration: 1 });
    expect([told(dark), told(timed), courses(timed).map(({ system }) => system.endsAt)]).toEqual([
      ["InTheDark"],
      ["InTheDarkFor"],
      [STRETCH],
    ]);
    expect(courses(again(dark, { kind: "darkness", name: "other" }))).toHaveLength(2);
  });
});

describe("sleep", () => {
  const [vigil, insomnia] = [{ kind: "sleep" }, { kind: "sleep", duration: 3, unit: "day" }];

  test("a day awake brings the lack of it, and an insomnia outlasts a shorter vigil", () => {
    expect([told(meet(vigil)), told(then(meet(vigil), DAY)), told(then(meet(vigil), DAY - 1))]).toEqual([
      ["StaysAwake"],
      ["Sleepless bad"],
      [],
    ]);
    const sleepless = meet({ ...insomnia, atOnce: true });
    expect([told(sleepless), told(again(sleepless, { ...vigil, atOnce: true }))]).toEqual([
      ["Insomnia bad", "Sleepless bad"],
      ["StaysAwake"],
    ]);
    const ends = (spec) => courses(again(sleepless, spec, [], 10)).map(({ system }) => system.endsAt);
    expect([ends(vigil), ends(insomnia)]).toEqual([[3 * DAY], [3 * DAY + 10]]);
  });

  test("breaking while sleepless is a collapse of one Shift, after which an insomnia goes on", () => {
    expect(meet(vigil, [], person({ sanity: 0 })).character.statuses).toEqual([]);
    const collapsed = meet({ ...insomnia, atOnce: true }, [], person({ sanity: 0 }));
    const woken = then(collapsed, SHIFT);
    expect([told(collapsed).at(-1), told(woken), course(woken).system]).toMatchObject([
      "sleep grave",
      ["Rested good"],
      { stage: "threatened", nextAt: SHIFT + DAY },
    ]);
    expect([told(rested(person(), 0)), rested(person({ statuses: ["sleepless"] }), 0).character.statuses]).toEqual([
      ["SleepsWell good"],
      [],
    ]);
  });

  test("a downtime sends the tired to bed at once, or keeps them up", () => {
    const tired = (sleeps, endsAt) =>
      person({
        system: downtime(DAY, { sleeps }),
        items: [item("hazard", { kind: "sleep", stage: "afflicted", endsAt })],
      });
    const slept = (sleeps, endsAt) => told(lived(tired(sleeps, endsAt), SHIFT));
    expect([slept("night", null), slept("night", 9 * DAY), slept("never", 0)]).toEqual([
      ["Rested good"],
      ["Rested good"],
      [],
    ]);
    const austere = person({ system: downtime(DAY, { sleeps: "never", eats: false }) });
    const names = (rest) => courses(lived(austere, 1, [], rest)).map(({ name }) => name);
    expect([names({ names: { hunger: "Faim", sleep: "Veille" } }), names({})]).toEqual([
      ["Faim", "Veille"],
      ["hunger", "sleep"],
    ]);
  });
});

describe("frights", () => {
  const fright = (victim, thrown = [], given = {}) => withFaces(frightened(victim, { stress: 1, ...given }), thrown);

  test("Insight cancels the stress, unless it is skipped or cannot be rolled", () => {
    expect([told(fright(person(), faces(3, 1))), told(fright(person(), [], { resist: false }))]).toEqual([
      ["Rolls", "Unshaken good"],
      ["sanity bad"],
    ]);
    expect([told(fright(person({ health: 0 }))), told(fright(monster()))]).toEqual([
      ["CannotResist", "sanity bad"],
      [],
    ]);
  });

  test("Pride is offered only when one more success would have kept an investigator standing", () => {
    const saves = (victim, given = {}, taken = 1) => prideWouldSave(victim, { stress: 1, ...given }, taken);
    const frail = (given = {}) => investigator({ sanity: 1, ...given });
    expect(saves(frail())).toBe(true);
    const others = [
      saves(npc({ sanity: 1 })),
      saves(frail({ system: { prideUsed: true } })),
      saves(frail(), {}, 2),
      saves(frail(), { resist: false }),
      saves(frail(), { modifier: -3 }),
      saves(frail({ health: 0 })),
    ];
    expect(others).toEqual(Array(6).fill(false));
  });

  test("Pride takes back the last point, the trauma and the collapse", () => {
    const tired = meet(
      { kind: "sleep", atOnce: true },
      [],
      meet({ kind: "hunger" }, [], person({ sanity: 1 })).character,
    );
    const proud = withPrideAgainstFright(reactToHarm(fright(tired.character, faces(3)).character, 0).character);
    expect(proud.character).toMatchObject({
      statuses: ["sleepless"],
      system: { prideUsed: true, sanity: { value: 1 }, owed: { mental: 0 } },
    });
    expect([told(proud), courses(proud).map(({ system }) => system.nextAt)]).toEqual([["Proud good"], [DAY, null]]);
    const owing = { sanity: 0, system: { owed: { mental: 1 } } };
    const late = [
      npc(owing),
      proud.character,
      investigator({ sanity: 0 }),
      investigator({ ...owing, sanity: 1 }),
      investigator({ ...owing, statuses: ["dead"] }),
    ];
    expect(
      late.map((victim) =>
        refusalOf(() => withPrideAgainstFright(victim))
          .split(".")
          .at(-1),
      ),
    ).toEqual(["PrideUsed", "PrideUsed", "TooLate", "TooLate", "TooLate"]);
  });
});
