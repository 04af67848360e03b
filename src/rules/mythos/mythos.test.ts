import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, investigator, item, npc, refusalOf, talent, withFaces } from "../../../tests/support/characters.ts";
import { helplessness } from "../conditions.ts";
import { boxCount, maximumOf } from "../maxima.ts";
import { buildPool } from "../pool.ts";
import { deferred, MISHAPS, mishapChance, sufferMishap, throwForMishap } from "./mishaps.ts";
import { learnFrom, raiseRank, rankOf, sanityWarning, scenarioObjection, scenarioPool } from "./rank.ts";
import { castingObjection, learningObjection, lessonsOf, withoutPage, withPage, withStudy } from "./rituals.ts";
import { asKey, readingObjection, readingPool, trueFace, turnedOver, understand, workOf } from "./tomes.ts";

const DAY = 86_400;
const page = (id: string, rank: number, source = "") => ({ id, name: id, img: "", source, system: { rank } });
const tome = (rank: number, system = {}) => item("tome", { rank, ...system });
const work = (reader, book) => workOf(reader, book, "");
const read = (reader, book) => understand(reader, work(reader, book)).character;
const shelved = (reader, ...books) =>
  lessonsOf(
    reader,
    books.map((book) => ({ tome: book, atHand: true })),
    ({ system }) => ({ sources: [], key: system.key }),
  );
const objections = (reader, ...books) =>
  shelved(reader, ...books).map((lesson) => learningObjection(reader, lesson)?.key.split(".").at(-1) ?? null);

describe("the worked examples", () => {
  test("Wits 4 and rank 1 throw 5 dice, and rank 0 throws none", () => {
    expect(buildPool(investigator({ attributes: { wits: 4 }, mythos: 1 }), { skill: "mythos" }).size).toBe(5);
    expect(refusalOf(() => buildPool(investigator(), { skill: "mythos" }))).toBe("CYZE.Refusal.NoMythos");
  });

  test("Wits 3 and Empathy 3 give 4 Sanity, and one rank blackens one box", () => {
    const fresh = investigator({ attributes: { wits: 3, empathy: 3 } });
    const { character } = raiseRank(fresh);
    expect([maximumOf(fresh, "sanity"), maximumOf(character, "sanity")]).toEqual([4, 3]);
    expect([boxCount(character, "sanity"), character.system.sanity.value]).toEqual([4, 3]);
  });

  test.each([
    { rank: 2, modifier: -1, after: 3 },
    { rank: 4, modifier: 1, after: 4 },
  ])("rank $rank reads a tome of rank 3 at $modifier, and ends at rank $after", ({ rank, modifier, after }) => {
    const reader = investigator({ attributes: { wits: 5, empathy: 5 }, mythos: rank });
    const pool = readingPool(reader, work(reader, tome(3)));
    expect(pool.sources.map(({ dice }) => dice)).toEqual([5, rank, modifier]);
    expect(rankOf(read(reader, tome(3)))).toBe(after);
  });

  test("a scenario of rank 2 has those below it throw two dice, for one rank", () => {
    expect(scenarioPool(2)).toMatchObject({ size: 2, maxPushes: 0 });
    const cast = [0, 1, 2, 3].map((mythos) => investigator({ mythos }));
    expect(cast.map((human) => scenarioObjection(human, 2) === null)).toEqual([true, true, false, false]);
    expect(cast.map((human) => rankOf(learnFrom(human, 2).character))).toEqual([1, 2, 2, 3]);
  });

  test("rank 1 understands the treatise, reaches rank 2, and can study the summoning alone", () => {
    const treatise = tome(3, { rituals: [page("summoning", 2), page("time-travel", 3)] });
    const novice = investigator({ mythos: 1 });
    expect(objections(novice, treatise)).toEqual(["NotUnderstood", "NotUnderstood"]);
    const reader = read(novice, treatise);
    expect(rankOf(reader)).toBe(2);
    expect(objections(reader, treatise)).toEqual([null, "RankTooLow"]);
    const [summoning] = shelved(reader, treatise);
    expect(castingObjection(reader, summoning)?.key).toBe("CYZE.Mythos.Refusal.NotLearned");
    expect(castingObjection(withStudy(reader, summoning, true), summoning)).toBeNull();
  });
});

describe("tomes", () => {
  test.each([
    [4, 1, 3],
    [4, 3, 1],
    [3, 5, 0],
  ])("at rank 0, Wits %i against a tome of rank %i throws %i dice", (wits, rank, dice) => {
    const reader = investigator({ attributes: { wits } });
    expect(readingPool(reader, work(reader, tome(rank))).size).toBe(dice);
  });

  test("rereading never takes the rank past the tome's, and the record counts each rise", () => {
    fc.assert(
      fc.property(fc.nat(5), fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 6 }), (mythos, rank, times) => {
        const book = tome(rank);
        const reader = Array.from({ length: times }).reduce((human) => read(human, book), investigator({ mythos }));
        expect(rankOf(reader)).toBe(Math.max(mythos, Math.min(rank, mythos + times)));
        expect(reader.system.readings[book.system.tomeId].rises).toBe(rankOf(reader) - mythos);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each([0, 99])("a rank of %i is refused, and a disguised tome does not say it", (rank) => {
    const reader = investigator();
    expect(readingObjection(work(reader, tome(rank)))?.values).toMatchObject({ rank, max: 10 });
    expect(readingObjection(work(reader, tome(rank, { disguised: true })))?.values).toEqual({ name: "tome" });
  });

  const cover = { name: "Old book", img: "plain.svg" };
  const face = ({ name, img, system }) => [name, img, system.description];

  test("a tome that was disguised with its own picture gets a plain one when it is disguised again", () => {
    const otherFace = { name: "Dread", img: "", description: "" };
    const masked = { ...tome(2, { disguised: true, otherFace }), img: "skull.svg" };
    const unmasked = turnedOver(masked, cover);
    expect([trueFace(masked).img, unmasked.img]).toEqual(["skull.svg", "skull.svg"]);
    expect(turnedOver(unmasked, cover).img).toBe("plain.svg");
  });

  test("a disguise swaps both faces and loses neither", () => {
    const book = { ...item("tome", { rank: 2, description: "<p>Ia!</p>" }, "Dread"), img: "skull.svg" };
    const masked = turnedOver(book, cover);
    expect(face(masked)).toEqual(["Old book", "plain.svg", ""]);
    expect(trueFace(masked)).toEqual({ name: "Dread", img: "skull.svg", description: "<p>Ia!</p>" });
    const unmasked = turnedOver({ ...masked, name: "Recipes", img: "pie.svg" }, cover);
    expect(face(unmasked)).toEqual(["Dread", "skull.svg", "<p>Ia!</p>"]);
    expect(face(turnedOver(unmasked, cover))).toEqual(["Recipes", "pie.svg", ""]);
    const reader = investigator();
    expect(readingPool(reader, work(reader, masked)).sources.map(({ dice }) => dice)).toEqual([1]);
  });

  test("odd ids make distinct keys with no dot or operator", () => {
    const keys = ["a.b", "a_b", "a b", "-=a", "é"].map(asKey);
    expect(new Set(keys).size).toBe(5);
    for (const key of keys) expect(key).toMatch(/^\w[\w-]*$/);
  });
});

describe("rituals", () => {
  const books = [1, 2].map(() => tome(1, { rituals: [page("sign", 1)] }));
  const reader = books.reduce(read, investigator());

  test("a failure waits for a rise in rank, but the same ritual in another tome is another", () => {
    const failed = withStudy(reader, shelved(reader, ...books)[0], false);
    expect(objections(failed, ...books)).toEqual(["Tried", null]);
    expect(objections(raiseRank(failed).character, ...books)).toEqual([null, null]);
  });

  test("a learned ritual outlives its tome, and then needs a copy", () => {
    const keyed = tome(1, { rituals: [{ ...page("sign", 1), system: { key: "sign" } }] });
    const student = read(investigator(), keyed);
    const adept = withStudy(student, shelved(student, keyed)[0], true);
    const [remembered] = shelved(adept);
    expect(castingObjection(adept, remembered)?.key).toBe("CYZE.Mythos.Refusal.NoBook");
    expect(castingObjection(adept, remembered, true)).toBeNull();
    const copyist = { ...adept, items: [item("ritual", { key: "sign" })] };
    expect(shelved(copyist).map((lesson) => castingObjection(copyist, lesson))).toEqual([null]);
  });

  test("ids hold when a ritual is copied again or its neighbour is removed", () => {
    const pages = [page("", 1), page("", 2, "Item.a")];
    expect(withPage(pages, page("new", 3, "Item.a")).map(({ id, system }) => [id, system.rank])).toEqual([
      ["0", 1],
      ["1", 3],
    ]);
    expect(withoutPage(pages, "0").map(({ id }) => id)).toEqual(["1"]);
  });
});

describe("the last point of Sanity", () => {
  const brink = (given = {}) => investigator({ mythos: 3, ...given });

  test.each([
    ["a tome", (human) => read(human, tome(5))],
    ["a scenario", (human) => learnFrom(human, 4).character],
    ["a revelation", (human) => withFaces(sufferMishap(human, "revelation", at()), []).character],
  ])("goes to %s, with no trauma owed", (_cause, suffer) => {
    for (const before of [brink(), brink({ sanity: 0, statuses: ["broken"] })]) {
      const lost = suffer(before);
      expect([lost.statuses, lost.system.sanity.value, lost.system.owed.mental]).toEqual([["insane"], 0, 0]);
      expect(helplessness(lost)).not.toBeNull();
    }
  });

  test("goes with a point of Wits", () => {
    const { character } = withFaces(sufferMishap(brink({ attributes: { empathy: 2 } }), "wits", at()), []);
    expect(character.statuses).toEqual(["insane"]);
  });

  test("is kept by a talent that raises the maximum, and does not stop an NPC", () => {
    const hardened = brink({ items: [talent({ kind: "maximum", maximum: "sanity", amount: 1 })] });
    expect(raiseRank(hardened).character.statuses).toEqual([]);
    expect(helplessness(raiseRank(npc({ mythos: 3 })).character)).toBeNull();
  });

  test("is announced", () => {
    const warned = [investigator(), brink(), brink()].map((human, index) => sanityWarning(human, index < 2 ? 4 : 3));
    expect(warned.map((text) => text?.key.split(".").at(-1))).toEqual(["Point", "Last", undefined]);
  });
});

describe("mishaps", () => {
  test("come on any 1 among as many dice as the rank", () => {
    expect(withFaces(throwForMishap(3, 12), [6, 2, 5]).result).toBeNull();
    expect(withFaces(throwForMishap(3, 12), [1, 1, 6, 12]).result).toBe(12);
    expect(mishapChance(2)).toBeCloseTo(11 / 36);
  });

  const gauges = (health: number, sanity: number) => ({ health: { value: health }, sanity: { value: sanity } });
  const due = (dueAt: number) => ({ character: { system: { clock: { reminders: [{ dueAt, gmOnly: true }] } } } });
  test.each([
    [1, [4], { hazard: { kind: "sleep", duration: 4, unit: "day" } }],
    [2, [], { character: { system: gauges(4, 3) } }],
    [3, [], { character: { system: gauges(3, 4) } }],
    [4, [3, 5], { hazard: { kind: "disease", virulence: 8 } }],
    [5, [], { notes: [{ text: { key: "CYZE.Mythos.Mishap.Told.altered" } }] }],
    [6, [], { hazard: { kind: "darkness", duration: 1, unit: "day" } }],
    [7, [], { critical: "mental" }],
    [8, [], { critical: "physical" }],
    [9, [], { character: { system: { attributes: { wits: { value: 2 } } } } }],
    [10, [], due(DAY / 4)],
    [11, [], { character: { system: { mythos: { value: 1 }, ...gauges(4, 3) } } }],
    [12, [2, 5], due(25 * DAY)],
  ])("result %i", (result, faces, effect) => {
    expect(withFaces(sufferMishap(investigator(), MISHAPS[result - 1], at()), faces)).toMatchObject(effect);
  });

  test("leave Wits at 1", () => {
    const dim = investigator({ attributes: { wits: 1 } });
    expect(withFaces(sufferMishap(dim, "wits", at()), []).character).toBe(dim);
  });

  test("wait for the ritual's end, while older wounds run on", () => {
    const items = [item("injury", { healsAt: 100 }), item("injury", { healsAt: 100 })];
    const after = deferred(investigator({ items }), [items[1]._id], DAY);
    expect(after.items.map(({ system }) => [system.healsAt, system.nextSaveAt])).toEqual([
      [100, null],
      [100 + DAY, null],
    ]);
  });
});
