import { describe, expect, test } from "vitest";
import { seatTwo } from "./sample.ts";

describe.each([13, 14] as const)("documents on v%i", (foundry) => {
  test("an update is cleaned, and reaches every seat as a difference with JSON options", async () => {
    const { table, player, ada } = await seatTwo({ foundry });
    const heard = [];
    player.Hooks.on("preUpdateActor", () => heard.push("pre"));
    player.Hooks.on("updateActor", (_actor, changed, options) => heard.push(changed.system, options.mark));
    await ada.update({ system: { "health.value": "99", mood: "calm", unknown: 1 } }, { mark: new Set([1]) });
    await table.settle();
    expect(heard).toEqual([{ health: { value: 10 } }, {}]);
    expect(player.game.actors.get(ada.id).system.health.value).toBe(10);
  });

  test("an empty or invalid update resolves to undefined and writes nothing", async () => {
    const { table, gm, ada } = await seatTwo({ foundry });
    expect(await ada.update({ "system.mood": "calm" })).toBeUndefined();
    expect(await ada.update({ "system.mood": "merry" })).toBeUndefined();
    expect(await gm.Actor.create({ name: "Eve", type: "villain" })).toBeUndefined();
    expect(gm.notifications.map(({ message }) => message)).toEqual([
      expect.stringContaining("merry is not a valid choice"),
      expect.stringContaining("not a valid type"),
    ]);
    expect(gm.errors.splice(0)).toHaveLength(2);
    expect(table.store.writes()).toEqual([]);
  });

  test("an array patched by index loses the rest", async () => {
    const { ada } = await seatTwo({ foundry });
    await ada.update({ "system.scars": [{ name: "Cheek", depth: 3 }, { name: "Hand" }] });
    await ada.update({ "system.scars.0.name": "Brow" });
    expect(ada.system.scars).toEqual([{ name: "Brow", depth: 1 }]);
  });

  test("only this version's deletion operator works", async () => {
    const { gm, ada } = await seatTwo({ foundry });
    await ada.update({ "flags.sample": { a: 1, b: 2 } });
    await ada.unsetFlag("sample", "a");
    const old = ada.update({ "flags.sample.-=b": null });
    if (foundry === 14) await expect(old).rejects.toThrow("deprecated");
    await (foundry === 14 ? ada.update({ "flags.sample.b": gm._del }) : old);
    expect(ada.flags.sample).toEqual({ born: true });
    expect("_del" in gm).toBe(foundry === 14);
  });

  test("a write to an item prepares its actor again, and keeps the instances", async () => {
    const { table, player, ada } = await seatTwo({ foundry });
    const rope = ada.items.getName("Rope");
    const [axe] = await ada.createEmbeddedDocuments("Item", [{ _id: "axe0000000000000", name: "Axe", type: "tool" }]);
    expect(axe.id).not.toBe("axe0000000000000");
    await rope.update({ "system.uses": 4 });
    expect(ada.system.uses).toBe(5);
    await axe.delete();
    await table.settle();
    expect(ada.items.contents).toEqual([rope]);
    expect(player.fromUuidSync(ada.uuid).system.uses).toBe(4);
  });

  test("statuses and effects apply once, and go", async () => {
    const { ada } = await seatTwo({ foundry });
    const changes = [{ key: "system.health.value", mode: 2, value: "2" }];
    await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Tonic", changes }]);
    await ada.toggleStatusEffect("prone");
    expect([ada.system.health.value, ada._source.system.health.value, ...ada.statuses]).toEqual([7, 5, "prone"]);
    await ada.toggleStatusEffect("prone");
    expect(ada.statuses.size).toBe(0);
  });

  test("an unlinked token is its base actor plus a delta", async () => {
    const { table, gm, ada } = await seatTwo({ foundry });
    const scene = await gm.Scene.create({ name: "Hall" });
    const [token] = await scene.createEmbeddedDocuments("Token", [await ada.getTokenDocument()]);
    await token.actor.update({ "system.health.value": 1 });
    await token.actor.items.getName("Rope").delete();
    await token.actor.createEmbeddedDocuments("Item", [{ name: "Axe", type: "tool" }]);
    await token.actor.items.getName("Axe").update({ "system.uses": 7 });
    await ada.update({ system: { mood: "afraid", health: { value: 9 } } });
    expect([ada.system.health.value, ada.system.uses]).toEqual([9, 2]);
    for (const seat of [gm, await table.seat("gm2")]) {
      const { system } = await seat.fromUuid(`${token.uuid}.Actor.${ada.id}`);
      expect([system.health.value, system.mood, system.uses]).toEqual([1, "afraid", 7]);
    }
  });

  test("a pack is locked, gives only an index entry at once, and may be hidden", async () => {
    const { gm, player } = await seatTwo({ foundry });
    const lamp = await gm.fromUuid("Compendium.sample.tools.Item.lamp000000000000");
    expect(gm.fromUuidSync(lamp.uuid)).not.toHaveProperty("system");
    await expect(lamp.update({ name: "Torch" })).rejects.toThrow("locked");
    expect(gm.game.items.fromCompendium(lamp)).toMatchObject({ _stats: { compendiumSource: lamp.uuid } });
    expect(player.game.packs.map((pack) => pack.visible)).toEqual([true, false]);
  });

  test("an adventure keeps its ids, and overwrites on a second import", async () => {
    const { gm } = await seatTwo({ foundry });
    const [story] = await gm.game.packs.get("sample.story").getDocuments();
    await story.import();
    const ghost = gm.game.actors.get("ghost00000000000");
    await ghost.update({ name: "Shade", items: [{ _id: "chain00000000000", name: "Link" }] });
    expect(ghost.items.map(({ name }) => name)).toEqual(["Link"]);
    await story.import();
    expect([ghost.name, ...ghost.items.map(({ name }) => name)]).toEqual(["Ghost", "Chain"]);
  });
});
