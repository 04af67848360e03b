import { expect, test } from "vitest";
import { at, investigator, item, monster, refusalOf } from "../../tests/support/characters.ts";
import { handOver, ownershipObjection } from "./possessions.ts";

const stock = ({ items }) => items.map(({ name, system }) => `${system.quantity} ${name}`);
const candles = (quantity, system = {}) => item("gear", { quantity, ...system }, "candle");

test("part of a stack changes hands, and joins its like alone", () => {
  const gift = candles(5, { carried: false });
  const others = [item("gear", {}, "rope"), candles(1, { weight: 3 }), candles(1)];
  const after = handOver(
    investigator({ items: [gift] }),
    investigator({ items: others }),
    { item: gift, quantity: 2 },
    at(),
  );
  expect([stock(after.giver), stock(after.receiver)]).toEqual([["3 candle"], ["1 rope", "1 candle", "3 candle"]]);
});

test.each([
  ["weapon", "ready"],
  ["armor", "worn"],
])("a whole %s leaves its giver, and arrives %s beside its like", (type, state) => {
  const gift = item(type, { [state]: false });
  const receiver = investigator({ items: [item(type, { [state]: false })] });
  const after = handOver(investigator({ items: [gift] }), receiver, { item: gift }, at());
  expect(after.giver.items).toEqual([]);
  expect(after.receiver.items.map(({ system }) => system[state])).toEqual([false, true]);
});

test("a gift is refused when it is no object, too many, none, or to oneself", () => {
  const [gift, knack] = [candles(2), item("talent")];
  const giver = investigator({ items: [gift, knack] });
  const refusal = (what, receiver = investigator()) => refusalOf(() => handOver(giver, receiver, what, at()));
  expect(refusal({ item: knack })).toBe("CYZE.Refusal.CannotGive");
  expect([3, 0, 1].map((quantity) => refusal({ item: gift, quantity }))).toEqual([
    "CYZE.Refusal.NotEnough",
    "CYZE.Refusal.NotEnough",
    null,
  ]);
  expect(refusal({ item: gift }, giver)).toBe("CYZE.Refusal.GiveToSelf");
});

test("a talent is taken up to its limit, and never by a monster", () => {
  const tough = (limit = 2, key = "tough") => item("talent", { key, limit });
  const objection = (owned, offered) => ownershipObjection(investigator({ items: owned }), offered)?.key;
  expect(objection([tough(), tough(2, "lucky")], tough())).toBeUndefined();
  expect(objection([tough(), tough()], tough())).toBe("CYZE.Refusal.TalentLimit");
  expect(objection([tough(0), tough(0)], tough(0))).toBeUndefined();
  expect(objection([tough(1, "")], tough(1, ""))).toBeUndefined();
  expect(["talent", "injury", "gear"].map((type) => ownershipObjection(monster(), item(type))?.key)).toEqual([
    "CYZE.Refusal.MonsterCannotHave",
    "CYZE.Refusal.MonsterCannotHave",
    undefined,
  ]);
});
