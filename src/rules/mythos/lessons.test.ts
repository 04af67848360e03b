import { describe, expect, test } from "vitest";
import { at, investigator, item, withFaces } from "../../../tests/support/characters.ts";
import { DAY, SHIFT } from "../../../tests/support/timeline.ts";
import { gist, told, why } from "../../../tests/support/wording.ts";
import { deferred, sufferMishap, throwForMishap, withStigma } from "./mishaps.ts";
import { learnFrom, raiseRank, rankObjection, reckon, sanityWarning, scenarioObjection, scenarioPool } from "./rank.ts";
import {
  bestLesson,
  castingObjection,
  castingTime,
  learningObjection,
  lessonsMatching,
  lessonsOf,
  pageId,
  pageOf,
  withPage,
  withStudy,
} from "./rituals.ts";
import {
  asKey,
  readingContext,
  readingObjection,
  readingOf,
  readingPool,
  trueFace,
  understand,
  withReadingBegun,
} from "./tomes.ts";

const page = (id, { source = "", key = "", rank = 1 } = {}) => ({
  id,
  name: id,
  img: "",
  source,
  system: { key, rank },
});
const lesson = (id, rest = {}) => ({ id, tomeId: "book", page: page(id), understood: true, atHand: true, ...rest });
const scholar = (given = {}) => investigator({ mythos: 1, ...given });

describe("rank", () => {
  test("the last box of Sanity takes the mind, once, and leaves a broken body broken", () => {
    const lost = raiseRank(investigator({ mythos: 3, health: 0 }));
    expect([told(lost), told(reckon(lost.character)), lost.character.statuses.toSorted()]).toEqual([
      ["Rises bad secret", "Lost grave"],
      [],
      ["broken", "insane"],
    ]);
    expect([
      gist(raiseRank(scholar()).notes[0].text),
      told(learnFrom(scholar(), 1)),
      why(sanityWarning(scholar(), 2)),
    ]).toEqual(["Rises(investigator, 2, 2)", [], "Point"]);
  });

  test("the dead, the lost and those who know as much make no roll at a scenario's end", () => {
    const cast = [scholar({ statuses: ["dead"] }), scholar({ mythos: 4 }), scholar({ mythos: 2 }), scholar()];
    expect(cast.map((who) => why(scenarioObjection(who, 2)))).toEqual(["Dead", "Lost", "KnowsAsMuch", null]);
    expect([gist(scenarioPool(2).sources[0].label), why(rankObjection("x", 10)), why(rankObjection("x", 11))]).toEqual([
      "Rank",
      null,
      "Rank",
    ]);
  });
});

describe("reading", () => {
  const work = (rank, disguised = false) => ({ id: "book", name: "book", img: "", source: "", rank, disguised });

  test("each reading is counted, with the ranks that it brought", () => {
    const begun = withReadingBegun(withReadingBegun(scholar(), work(3)), work(3));
    expect(readingOf(begun, "book")).toMatchObject({ attempts: 2, understood: false, rises: 0 });
    const read = understand(begun, work(3));
    expect([told(read), readingOf(read.character, "book")]).toMatchObject([
      ["Understood good", "Rises bad secret"],
      { attempts: 2, understood: true, rises: 1 },
    ]);
    expect(told(understand(scholar(), work(1, true)))).toEqual(["Understood good", "Unmasked", "NothingNew"]);
  });

  test("a disguised tome gives nothing of its rank away", () => {
    expect(
      [readingContext(scholar(), work(3)), readingPool(scholar(), work(3, true))].map(({ sources }) =>
        gist(sources[0].label),
      ),
    ).toEqual(["Gap", "Reading"]);
    expect([why(readingObjection(work(0, true))), trueFace(item("tome", {}, "open")).name, asKey("a-b")]).toEqual([
      "Unreadable",
      "open",
      "a-b",
    ]);
  });
});

describe("rituals", () => {
  test("a page is known by its id, its key or its place, and is brought up to date in place", () => {
    expect([page("a", { key: "k" }), page("", { key: "k" }), page("")].map((held) => pageId(held, 2))).toEqual([
      "a",
      "k",
      "2",
    ]);
    const pages = [page("a", { source: "A" }), page("b"), page("c", { source: "C" })];
    const names = (added) =>
      withPage(pages, added)
        .map(({ id, name }) => id + name)
        .join(" ");
    expect([names(page("x", { source: "C" })), names(page("x"))]).toEqual(["aa bb cx", "aa bb cc xx"]);
    expect(castingTime({ duration: { value: 2, unit: "shift" } })).toBe(2 * SHIFT);
  });

  test("a copy is matched by its origin, else by its key, never by a blank", () => {
    const all = [
      page("a", { source: "A", key: "k" }),
      page("b", { source: "B", key: "k" }),
      page("c"),
      page("d", { key: "other" }),
    ].map((held) => lesson(held.id, { page: held }));
    const matching = (sources, key) =>
      lessonsMatching(all, { sources, key })
        .map(({ id }) => id)
        .join("");
    expect([matching(["B"], "k"), matching(["Z"], "k"), matching([""], "")]).toEqual(["b", "ab", ""]);
  });

  test("two copies of a tome give one lesson, and a loose leaf is a copy or a lesson of its own", () => {
    const tome = item("tome", { tomeId: "book", rituals: [page("gate", { key: "gate" })] });
    const leaf = (key) => item("ritual", { key }, key);
    const lessons = (reader, ...atHand) =>
      lessonsOf(
        reader,
        atHand.map((near) => ({ tome, atHand: near })),
        ({ system }) => ({ sources: ["Item.x"], key: system.key }),
      );
    expect(lessons(scholar(), false, true)).toMatchObject([{ id: "book__gate", atHand: true }]);
    const [gate, ward] = [leaf("gate"), leaf("ward")];
    const held = lessons(scholar({ items: [gate, ward, leaf("ward")] }), false);
    expect(held).toMatchObject([
      { id: "book__gate", atHand: true },
      {
        id: "loose-leaf__ward",
        tomeId: "loose-leaf",
        understood: true,
        atHand: true,
        page: { name: "ward", source: "Item.x" },
      },
    ]);
    const learned = withStudy(
      scholar({ items: [gate] }),
      { id: "loose-leaf__gate", tomeId: "loose-leaf", page: pageOf(gate, "", "") },
      true,
    );
    expect(lessons(learned, false).map(({ id }) => id)).toEqual(["book__gate", "loose-leaf__gate"]);
    expect(lessons(scholar({ system: { studies: { undone: null } } }))).toEqual([]);
  });

  test("learning and casting each have their order, and the lesson that goes furthest is used", () => {
    const [unread, open, known] = [
      lesson("unread", { understood: false }),
      lesson("open"),
      lesson("known", { atHand: false }),
    ];
    const reader = withStudy(withStudy(scholar(), known, true), known, false);
    const absurd = lesson("absurd", { page: page("absurd", { rank: 0 }) });
    expect([unread, open, known, absurd].map((one) => why(learningObjection(reader, one)))).toEqual([
      "NotUnderstood",
      null,
      "Known",
      "Rank",
    ]);
    expect([unread, open, known].map((one) => why(castingObjection(reader, one)))).toEqual([
      "NotUnderstood",
      "NotLearned",
      "NoBook",
    ]);
    const best = (...lessons) => bestLesson(reader, lessons, (one) => castingObjection(reader, one)).id;
    expect([best(unread, open, known), best(unread, open), best(unread)]).toEqual(["known", "open", "unread"]);
    expect(bestLesson(reader, [known, open], (one) => learningObjection(reader, one))).toBe(open);
  });
});

describe("mishaps", () => {
  const suffer = (mishap, caster = scholar(), faces = []) => withFaces(sufferMishap(caster, mishap, at(0)), faces);

  test("the table's die is a D12, its harm can break, and Wits stop at 1", () => {
    const thrown = throwForMishap(1, 12);
    expect([thrown.next().value.sides, thrown.next([1]).value.sides]).toEqual([6, 12]);
    expect(suffer("damage", scholar({ health: 1 })).character.system.owed.physical).toBe(1);
    expect(told(suffer("wits", scholar({ attributes: { wits: 1 } })))).toEqual(["wits bad", "WitsFloor"]);
  });

  test("what is due later waits for the end of the casting", () => {
    const visited = suffer("visitor");
    const { character } = suffer("taken", visited.character, [1, 1]);
    const [visit, back] = character.system.clock.reminders;
    expect([told(visited), why(visit.text), why(back.text)]).toEqual([["visitor bad"], "visitor", "taken"]);
    expect(deferred(character, [back.id], 5).system.clock.reminders.map(({ dueAt }) => dueAt)).toEqual([
      SHIFT,
      11 * DAY + 5,
    ]);
    expect(withStigma(scholar(), { name: "scales", img: "" }, at(3)).items).toMatchObject([
      { name: "scales", type: "injury", system: { ending: "never", lethal: false, receivedAt: 3, effects: [] } },
    ]);
  });
});
