import { describe, expect, test } from "vitest";
import {
  buttonsOn,
  cardElement,
  cardText,
  createActor,
  gauges,
  GENERATIONS,
  lastCard,
  on,
  plain,
  press,
  seatedTable,
  shipped,
  until,
} from "../support/play.ts";

describe.each(GENERATIONS)("rolling on v%i", (foundry) => {
  test("a roll is one write, a costly push two, and a mark one more", async () => {
    const { table, gm, player } = await seatedTable({ foundry });
    const odile = on(player, await createActor(table, gm));
    const { roll, push } = player.game.system.api;
    const writesOf = async (action) => {
      table.store.clearWrites();
      await action();
      await table.settle();
      return table.store.writes().map(({ action, documentName }) => `${action} ${documentName}`);
    };
    player.script([1, 1, 3, 4, 6, 2, 2]);
    expect(await writesOf(() => roll(odile, { skill: "stealth" }))).toEqual(["create ChatMessage"]);
    expect(await writesOf(() => push(lastCard(player)))).toEqual(["update ChatMessage", "update Actor"]);
    expect(plain(lastCard(player).system)).toMatchObject({ faces: [1, 1, 4], successes: 0, banes: 2, pushes: 1 });
    expect(gauges(odile)).toEqual([3, 4]);
    expect(await writesOf(() => roll(odile.uuid, { skill: "stealth" }))).toHaveLength(2);
    expect(odile.system.skills.stealth.marked).toBe(true);
  });

  test("a player posts a roll that changes nothing, and the GM one that marks its skill", async () => {
    const { table, gm, player } = await seatedTable({ foundry });
    const odile = await createActor(table, gm);
    const posters = [];
    gm.Hooks.on("createChatMessage", (_card, _options, userId) => void posters.push(userId));
    player.script([2, 3, 4, 6, 3, 4]);
    await player.game.system.api.roll(odile.uuid, { skill: "stealth", mode: "blind" });
    await player.game.system.api.roll(odile.uuid, { skill: "stealth" });
    await table.settle();
    expect(posters).toEqual([player.game.user.id, gm.game.user.id]);
    const [blind] = gm.game.messages.contents;
    expect([gm, player].map((seat) => cardElement(seat, blind).querySelectorAll(".cyze-die").length)).toEqual([3, 0]);
  });

  test("a push clicked twice, or by two people at once, rerolls and costs once", async () => {
    const { table, gm, player } = await seatedTable({ foundry });
    const odile = await createActor(table, gm);
    for (const [index, seats] of [
      [player, player],
      [gm, player],
    ].entries()) {
      gm.script([1, 2, 3]);
      const card = await gm.game.system.api.roll(odile, { skill: "melee" });
      await table.settle();
      for (let time = 0; time < 3; time++) await player.ui.chat.updateMessage(on(player, card));
      for (const seat of seats) {
        seat.script([2, 2]);
        press(seat, card, "push");
      }
      await until(() => expect(card.system.pushes).toBe(1));
      await table.settle();
      expect([card.system.pushes, card.rolls.length, odile.system.health.value]).toEqual([1, 2, 3 - index]);
      expect([...buttonsOn(gm, card), ...buttonsOn(player, card)]).not.toContain("push");
      for (const seat of seats) seat.unscript();
    }
  });

  test("a roll that the GM makes from a sheet is the character's: her player pushes, and she pays", async () => {
    const { table, gm, player, other } = await seatedTable({ foundry });
    const odile = await createActor(table, gm);
    gm.script([1, 2, 3]);
    const card = await gm.game.system.api.roll(odile, { skill: "insight" });
    await table.settle();
    expect(cardText(other, card)).toContain("Odile");
    expect([gm, player, other].map((seat) => buttonsOn(seat, card).includes("push"))).toEqual([true, true, false]);
    await expect(other.game.system.api.push(card.uuid)).rejects.toThrow("You do not own Odile.");
    player.script([6, 5]);
    await player.game.system.api.push(card.uuid);
    expect(gauges(on(player, odile))).toEqual([4, 3]);
  });

  test("a French GM and an English player get the same pool from a renamed talent, and store the same keys", async () => {
    const { table, gm } = await seatedTable({ foundry, lang: "fr" });
    const english = await table.seat("player1", { lang: "en" });
    const grit = { ...(await shipped(gm, "talents", "true-grit", "fr")).toObject(), name: "Têtu" };
    const odile = await createActor(table, gm, { items: [grit] });
    const stored = [];
    for (const seat of [gm, english]) {
      seat.script([2, 3, 4]);
      const card = await seat.game.system.api.roll(odile.uuid, { skill: "force" });
      stored.push(plain([card.system.title, card.system.pool]));
    }
    await table.settle();
    expect(stored[0]).toEqual(stored[1]);
    expect(stored[0][1]).toMatchObject({ size: 3, maxPushes: 2 });
    expect(cardText(gm, lastCard(gm))).toContain("Vigueur");
    expect(cardText(english, lastCard(gm))).not.toContain("Vigueur");
  });

  test("the chat command throws bare dice that can be pushed for nothing", async () => {
    const { table, player, other } = await seatedTable({ foundry });
    player.script([1, 3, 6]);
    await player.ui.chat.processMessage("/YZE 2 dés <b>Porte & fils</b>");
    await until(() => expect(cardText(other, lastCard(other) ?? {})).toContain("<b>Porte & fils</b>"));
    const card = await player.game.system.api.push(lastCard(player));
    expect(plain(card.system.faces)).toEqual([1, 6]);
    await player.ui.chat.processMessage("/yze beaucoup");
    await table.settle();
    expect(player.notifications.at(-1).message).toContain("Give a number of dice");
  });
});

test("Pride adds a success once, and a talent's second push pays again", async () => {
  const { table, gm, player } = await seatedTable();
  const items = [(await shipped(gm, "talents", "inquisitive")).toObject()];
  const odile = on(player, await createActor(table, gm, { items }));
  const { roll, push, usePride } = player.game.system.api;
  player.script([1, 2, 3, 2, 2, 6, 3, 2, 2, 2]);
  const card = await roll(odile, { skill: "crafting" });
  await push(await usePride(await push(card)));
  expect(plain(card.system)).toMatchObject({ faces: [1, 6, 3], successes: 2, pushes: 2 });
  expect(gauges(odile)).toEqual([4, 2]);
  await expect(push(card)).rejects.toThrow("already been pushed");
  await expect(usePride(await roll(odile, { skill: "melee" }))).rejects.toThrow("already used Pride");
});

test("with no dice the card says so, and offers nothing", async () => {
  const { table, gm, player } = await seatedTable();
  const odile = await createActor(table, gm);
  player.script([]);
  const card = await player.game.system.api.roll(odile.uuid, { skill: "melee", modifier: -3 });
  await table.settle();
  expect(cardText(player, card)).toMatch(/no chance/i);
  expect(buttonsOn(player, card)).toEqual([]);
});

test("bad input is refused by name, and writes nothing", async () => {
  const { table, gm, player } = await seatedTable();
  const odile = await createActor(table, gm);
  const { roll, harm, push } = player.game.system.api;
  player.script([2, 2, 2]);
  const card = await roll(odile.uuid, { skill: "melee" });
  table.store.clearWrites();
  await expect(roll(odile.uuid, { skill: "library" })).rejects.toThrow("library");
  await expect(roll(odile.uuid, { skill: "melee", modifier: 98 })).rejects.toThrow("101 dice");
  await expect(roll(odile.uuid, { skill: "melee", mode: "loud" })).rejects.toThrow("loud");
  await expect(roll(odile.uuid, { skill: "mythos" })).rejects.toThrow("rank 0");
  await expect(roll(undefined, { skill: "melee" })).rejects.toThrow("neither a document nor a UUID");
  await expect(harm(odile.uuid, { damage: -1 })).rejects.toThrow("damage");
  await expect(harm(odile.uuid, { stress: "0,5" })).rejects.toThrow("0,5");
  expect(table.store.writes()).toEqual([]);

  await odile.delete();
  await table.settle();
  await expect(push(card)).rejects.toThrow("may have been deleted");
  await player.ui.chat.updateMessage(card);
  expect(buttonsOn(player, card)).toEqual([]);
});

test("a name with markup stays text on cards and in notifications", async () => {
  const { table, gm, player } = await seatedTable();
  const name = "<b>O'Hara & fils</b>";
  const actor = await createActor(table, gm, { name, system: { health: { value: 1 } } });
  const card = await gm.game.system.api.harm(actor, { damage: 1 });
  await table.settle();
  expect(cardText(player, card)).toContain(name);
  expect(cardElement(player, card).innerHTML).not.toContain("<b>O");
  await expect(player.game.system.api.roll(actor.uuid, { skill: "melee" })).rejects.toThrow(`${name} is broken`);
});

test("with no GM online a player rolls and pushes their own, and is told when a GM is needed", async () => {
  const { table, gm, player } = await seatedTable();
  const odile = await createActor(table, gm);
  gm.script([2, 2, 2]);
  const fromGM = await gm.game.system.api.roll(odile, { skill: "melee" });
  await gm.close();
  await table.settle();
  const { roll, push } = player.game.system.api;
  player.script([1, 2, 2, 3, 3]);
  await expect(push(fromGM.uuid)).rejects.toThrow("A GM must be online");
  expect(player.unrolled()).toBe(5);
  await push(await roll(odile.uuid, { skill: "melee" }));
  expect(gauges(on(player, odile))).toEqual([3, 4]);
});
