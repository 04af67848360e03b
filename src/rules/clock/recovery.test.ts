import { describe, expect, test } from "vitest";
import { investigator, item, monster, withFaces } from "../../../tests/support/characters.ts";
import {
  DAY,
  downtime,
  FAIL,
  injury,
  lethal,
  lived,
  livedOn,
  PASS,
  passage,
  periodic,
  ROUND,
  said,
  SHIFT,
  STRETCH,
} from "../../../tests/support/timeline.ts";
import { periodicEffects, withPulseRestarted } from "./pulses.ts";
import { nextRecovery } from "./recovery.ts";
import { passTime } from "./timeline.ts";

const gauges = ({ character: { system } }) => [system.health.value, system.sanity.value];

describe("natural healing", () => {
  test("each Shift heals a point of damage and a point of stress, up to the maximum", () => {
    const hurt = investigator({ health: 1, sanity: 3 });
    expect(gauges(lived(hurt, SHIFT - 1))).toEqual([1, 3]);
    expect(gauges(lived(hurt, SHIFT))).toEqual([2, 4]);
    expect(gauges(lived(hurt, 30 * DAY))).toEqual([4, 4]);
  });

  test("the broken get up alone after a Shift, and the dead do not", () => {
    const { character } = lived(investigator({ health: 0, statuses: ["broken"] }), SHIFT);
    expect([character.system.health.value, character.statuses]).toEqual([1, []]);
    expect(gauges(lived(investigator({ health: 0, statuses: ["dead"] }), DAY))).toEqual([0, 4]);
    expect(lived(monster({ health: 0 }), DAY).character.system.health.value).toBe(0);
  });

  test.each([
    ["sick", [1, 2]],
    ["starving", [1, 2]],
    ["sleepless", [2, 1]],
    ["hypothermic", [1, 1]],
  ])("being %s blocks what it should", (status, expected) => {
    expect(gauges(lived(investigator({ health: 1, sanity: 1, statuses: [status] }), SHIFT))).toEqual(expected);
  });

  test("more harm leaves the count running, unless it breaks", () => {
    const hurt = investigator({ health: 3, system: { clock: { recovery: { healthAt: SHIFT } } } });
    expect([2, 0, 4].map((value) => nextRecovery(hurt, "health", value, 600))).toEqual([SHIFT, SHIFT + 600, null]);
  });
});

describe("injuries", () => {
  test.each([
    ["round", ROUND],
    ["stretch", STRETCH],
    ["shift", SHIFT],
    ["day", DAY],
  ])("a death save falls due each %s, and one failure kills", (limit, seconds) => {
    const victim = investigator({ items: [lethal(limit)] });
    expect(lived(victim, seconds - 1).notes).toEqual([]);
    expect(lived(victim, 2 * seconds, [...PASS, ...PASS]).character.statuses).toEqual([]);
    expect(lived(victim, 9 * seconds, [...PASS, ...FAIL]).character.statuses).toEqual(["dead"]);
  });

  test("an injury's Stamina penalty lowers the save, and no dice means death", () => {
    const aorta = (amount) => lethal("round", { effects: [{ kind: "dice", skill: "stamina", amount }] });
    expect(lived(investigator({ items: [aorta(-2)] }), ROUND, [6]).character.statuses).toEqual([]);
    expect(lived(investigator({ items: [aorta(-3)] }), ROUND).character.statuses).toEqual(["dead"]);
  });

  test("injuries heal together, a stable one with no save, and a permanent one never", () => {
    const items = [
      lethal("shift", { treated: true, healsAt: 2 * DAY }),
      injury({ healsAt: 3 * DAY }),
      injury({ ending: "never" }),
    ];
    const left = (days) => lived(investigator({ items }), days * DAY).character.items.length;
    expect([1, 2, 3, 3650].map(left)).toEqual([3, 2, 1, 1]);
  });

  test("a broken spine becomes permanent unless treated in time", () => {
    const after = (treated) =>
      lived(investigator({ items: [injury({ permanentUnlessTreated: true, treated, healsAt: DAY })] }), 99 * DAY);
    expect(after(false).character.items[0].system).toMatchObject({ ending: "never", healsAt: null });
    expect(after(true).character.items).toEqual([]);
  });

  test("an injury written in by hand starts its timers when time next moves", () => {
    const victim = investigator({ items: [item("injury", { lethal: true, timeLimit: "day", healingDice: 2 })] });
    expect(lived(victim, ROUND, [3, 4]).character.items[0].system).toMatchObject({ nextSaveAt: DAY, healsAt: 7 * DAY });
  });
});

describe("nursing", () => {
  const nursed = (items, days, faces, nurse = investigator({ name: "nurse" })) => {
    const patient = investigator({ items, system: downtime(days * DAY, { nurse: nurse.uuid }) });
    return withFaces(passTime([patient, nurse], passage(0, days * DAY)), faces)[0];
  };

  test("a day of successful care counts double, for every injury at once", () => {
    const items = [injury({ healsAt: 4 * DAY }), injury({ healsAt: 9 * DAY })];
    const ends = (faces) => nursed(items, 2, faces).character.items.map(({ system }) => system.healsAt / DAY);
    expect(ends([...PASS, ...PASS])).toEqual([7]);
    expect(ends([...PASS, ...FAIL])).toEqual([3, 8]);
  });

  test("the nurse tries to stabilise at once, then once a time limit, after the save", () => {
    const after = nursed([lethal("stretch", { ending: "never", stabiliseModifier: -1 })], 1, [2, 2, ...PASS, 6, 2]);
    expect(said(after)).toEqual(["NotStabilised", "Saved", "Stabilised"]);
  });

  test("care mends a sprain and saves a spine", () => {
    const items = [injury({ ending: "treatment" }), injury({ permanentUnlessTreated: true, healsAt: 9 * DAY })];
    expect(nursed(items, 1, PASS).character.items.map(({ system }) => system.treated)).toEqual([true]);
  });

  test("a helpless nurse throws no dice", () => {
    const nurse = investigator({ name: "nurse", statuses: ["paralysed"] });
    expect(said(nursed([injury({ healsAt: 4 * DAY })], 1, [], nurse))).toEqual(["NoNurse"]);
  });
});

describe("injuries that act over time", () => {
  test("a pierced gut exposes its victim once to a disease of virulence 6", () => {
    const victim = investigator({ items: [periodic({ every: "day", outcome: "infection", amount: 6 })] });
    const disease = [2, 2, 2, 2, 2, 2];
    expect(lived(victim, 9 * DAY, [...PASS, ...disease]).character.statuses).toEqual([]);
    expect(lived(victim, DAY, [...FAIL, ...disease]).character.statuses).toEqual(["sick"]);
  });

  test("an alcoholic takes 1 damage for a day without a drink", () => {
    const items = [periodic({ every: "day", trigger: "sober" })];
    expect(gauges(lived(investigator({ items }), DAY))).toEqual([3, 4]);
    expect(lived(investigator({ items, system: downtime(9 * DAY, { drinks: true }) }), 9 * DAY).notes).toEqual([]);
  });

  test("a phobia costs 1 stress a Round only while exposed, and brings no further trauma", () => {
    const calm = investigator({ items: [periodic({ every: "round", trigger: "exposed", gauge: "sanity" })] });
    const exposed = withPulseRestarted(calm, periodicEffects(calm)[0], 0);
    expect(lived(calm, DAY).character).toBe(calm);
    expect(gauges(lived(exposed, 2 * ROUND))).toEqual([4, 2]);
    expect(lived(exposed, SHIFT).character).toMatchObject({
      statuses: ["broken"],
      system: { owed: { mental: 0 }, clock: { pause: "" } },
    });
  });

  test("hallucinations prompt the GM alone on a failed Insight roll", () => {
    const victim = investigator({ items: [periodic({ every: "shift", skill: "insight", outcome: "prompt" })] });
    const after = lived(victim, 2 * SHIFT, [...PASS, ...FAIL]);
    expect(said(after)).toEqual(["Resisted", "Episode"]);
    expect(after.notes.map(({ gmOnly }) => gmOnly)).toEqual([true, true]);
  });

  test("nightmares spoil a night on a failed Insight roll", () => {
    const victim = investigator({ items: [periodic({ trigger: "asleep", skill: "insight", outcome: "sleepless" })] });
    expect(livedOn(6, victim, 3 * DAY).character.statuses).toEqual([]);
    expect(lived(victim, DAY, FAIL).character.statuses).toEqual(["sleepless"]);
  });

  test("the nocturnal rest only by day", () => {
    const items = [injury({ effects: [{ kind: "capability", capability: "nocturnal" }] })];
    const statuses = (sleeps) =>
      lived(investigator({ items, system: downtime(2 * DAY, { sleeps }) }), 2 * DAY).character.statuses;
    expect([statuses("night"), statuses("day")]).toEqual([["sleepless"], []]);
  });
});
