import { expect, test } from "vitest";
import { openSample, seatTwo } from "./sample.ts";

test("the cast is created once, through _preCreate, whoever sits down first", async () => {
  const table = await openSample();
  const [player, gm] = await Promise.all([table.seat("player2"), table.seat("gm")]);
  expect(gm.game.actors.map((actor) => actor.flags.sample.born)).toEqual([true, true, true, true]);
  expect(player.game.actors.filter((actor) => actor.isOwner).map(({ name }) => name)).toEqual(["Cy", "Di"]);
});

test("a player writes only what is theirs", async () => {
  const { table, gm, player } = await seatTwo();
  const card = await gm.ChatMessage.create({ content: "GM" });
  const lent = await gm.ChatMessage.create({ content: "Lent", author: player.game.userId });
  const combat = await gm.Combat.create({});
  await table.settle();
  const { game } = player;
  for (const attempt of [
    () => game.actors.getName("Cy").update({ name: "Mine" }),
    () => game.actors.getName("Cy").toggleStatusEffect("prone"),
    () => player.Actor.create({ name: "Eve", type: "hero" }),
    () => game.messages.get(card.id).update({ content: "Mine" }),
    () => player.ChatMessage.create({ author: gm.game.userId }),
    () => game.combats.get(combat.id).setFlag("sample", "mine", true),
    () => game.settings.set("sample", "doom", 1),
    () => game.time.advance(1),
  ]) {
    await expect(attempt()).rejects.toThrow("lacks permission");
  }
  await game.actors.getName("Ada").update({ name: "Adele" });
  await game.messages.get(lent.id).update({ content: "Mine" });
  expect(table.store.writes({ seat: "player1" }).map((write) => write.documentName)).toEqual(["Actor", "ChatMessage"]);
});

test("a query crosses as JSON with no sender, and rejects on an error, a timeout or an absence", async () => {
  const { table, gm, player } = await seatTwo();
  const target = player.game.users.activeGM;
  const echo = await target.query("sample.echo", { set: new Set([1]) }, { timeout: 60_000 });
  expect(echo).toEqual({ data: { set: {} }, told: ["timeout"] });
  await expect(target.query("sample.fail", {})).rejects.toThrow("No");
  await expect(target.query("sample.hang", {}, { timeout: 5 })).rejects.toThrow("timed out");
  await gm.close();
  await table.settle();
  expect(player.game.users.activeGM).toBeNull();
  await expect(target.query("sample.echo", {})).rejects.toThrow("not active");
});

test("the store refuses, delays and disconnects when told to", async () => {
  const { table, player, ada } = await seatTwo();
  table.store.refuse({ documentName: "Actor" }, { skip: 1 });
  await ada.update({ name: "One" });
  await expect(ada.update({ name: "Two" })).rejects.toThrow("refuse");
  table.store.delay(300, "player1");
  await ada.update({ name: "Three" });
  expect(player.game.actors.get(ada.id).name).not.toBe("Three");
  table.store.disconnect("gm", 1);
  await expect(ada.update({ name: "Four" })).rejects.toThrow("no longer connected");
  await table.settle();
  expect([ada.name, player.game.actors.get(ada.id).name]).toEqual(["Three", "Four"]);
});

test("a world outlives its store, and invalid stored data leaves its collection", async () => {
  let saved;
  const persistence = { load: async () => saved, save: async (_name, world) => void (saved = structuredClone(world)) };
  const { gm } = await seatTwo({ persistence });
  await gm.game.settings.set("sample", "doom", 3);
  saved.documents.Actor[0].system.mood = "merry";
  const again = await (await openSample({ persistence })).seat("gm");
  const [id] = again.game.actors.invalidDocumentIds;
  expect([again.game.settings.get("sample", "doom"), again.game.actors.size]).toEqual([3, 3]);
  expect(again.errors.splice(0)).toHaveLength(1);
  await again.game.actors.getInvalid(id).update({ "system.mood": "calm" });
  expect(again.game.actors.get(id).name).toBe("Ada");
});

test("an exported world imports, and a file that is not one changes nothing", async () => {
  const { table, ada } = await seatTwo();
  await ada.update({ name: "Adele" });
  const world = table.store.export();
  await expect(table.store.replace("{")).rejects.toThrow("not JSON");
  await expect(table.store.replace('{"name": "Ada"}')).rejects.toThrow("not a world");
  expect(table.store.export()).toBe(world);
  const gm = await (await openSample({ world })).seat("gm");
  expect(gm.game.actors.get(ada.id).name).toBe("Adele");
});
