import { expect, test } from "vitest";
import { npc, withFaces } from "../../../tests/support/characters.ts";
import { cards, seat } from "../../../tests/support/initiative-seats.ts";
import { why } from "../../../tests/support/wording.ts";
import {
  deal,
  likenessOf,
  swapObjection,
  swapPartners,
  withCardTaken,
  withChoiceOpen,
  withGroup,
  withoutGroup,
  withSwap,
} from "./initiative.ts";
import { bySeatOrder } from "./seats.ts";

const choosing = { choice: "card", spare: 9 };

test("equal cards go by name, numbers in their order, then by id", () => {
  const seats = [
    seat("a", 1, { name: "Cultist 10" }),
    seat("c", 1, { name: "Cultist 2" }),
    seat("b", 1, { name: "Cultist 2" }),
  ];
  for (const given of [seats, seats.toReversed()])
    expect(given.toSorted(bySeatOrder).map(({ id }) => id)).toEqual(["b", "c", "a"]);
});

test("a deal touches only those who are asked for, with a die that nobody sees", () => {
  const seats = [seat("a", 5, choosing), seat("b"), seat("c", 1)];
  expect(deal(seats, ["a"], () => "plain").next().value).toEqual({ count: 1, sides: 9, secret: true, numeric: true });
  expect(
    withFaces(
      deal(seats, ["a"], () => "plain"),
      [1],
    ).seats,
  ).toEqual([seat("a", 2), seats[1], seats[2]]);
  expect(
    withFaces(
      deal([seat("a")], ["a"], () => "reflexes"),
      [1, 1],
    ).seats,
  ).toMatchObject([{ card: 1, spare: 2 }]);
});

test("a group is ambushed only as a whole, and draws again together", () => {
  const group = [seat("a", 4, { group: "g" }), seat("b", 4, { group: "g" }), seat("c", 4, { group: "g" })];
  const dealt = (manner, faces) => cards(withFaces(deal(group, ["a"], manner), faces).seats);
  expect(dealt(() => "ambushed", [])).toEqual([10, 10, 10]);
  expect(dealt(({ id }) => (id === "c" ? "plain" : "ambushed"), [2])).toEqual([2, 2, 2]);
});

test("taking, swapping or sharing a card ends an open choice", () => {
  const seats = [seat("a", 2, choosing), seat("b", 5), seat("c", 7)];
  expect(withChoiceOpen(seats, "b", "new")[1].choice).toBe("new");
  expect(withCardTaken(seats, seats[0], 5)).toEqual([seat("a", 5), seat("b", 2), seats[2]]);
  expect(withSwap(seats, seats[0], seats[1], 3)[0]).toEqual(seat("a", 5, { swapped: 3 }));
  const grouped = withGroup(seats, ["a", "c"], "g");
  expect(grouped).toEqual([seat("a", 2, { group: "g" }), seats[1], seat("c", 2, { group: "g" })]);
  expect(withoutGroup(grouped, ["a", "b", "c"])).toEqual([seat("a", 2), seats[1], seat("c")]);
  expect(withoutGroup(grouped, ["c"])[0].group).toBe("g");
});

test("a swap is with someone else whose turn is to come, before any of the group has acted", () => {
  const seats = [
    seat("a", 2, { group: "g" }),
    seat("b", 2, { group: "g" }),
    seat("twin", 5, { actor: "a" }),
    seat("c", 7),
    seat("d"),
  ];
  expect([swapPartners(seats, seats[0]), swapPartners(seats, seats[4])]).toEqual([[seats[3]], []]);
  expect(why(swapObjection(seats, seats[0], { round: 1, current: seats[0], hasActed: ({ id }) => id === "b" }))).toBe(
    "Acted",
  );
  expect(likenessOf(npc({ attributes: { wits: 4 } }))).not.toBe(likenessOf(npc()));
});
