import { describe, expect, test } from "vitest";
import { openSample, seatTwo } from "./sample.ts";

test("game fills up in Foundry's order", async () => {
  const steps = [];
  const before = ({ Hooks, game }) => {
    expect(() => game.release).toThrow("does not exist yet");
    for (const hook of ["ready", "setup", "i18nInit", "init"]) {
      Hooks.once(hook, () => steps.push([hook, game.i18n.has("SAMPLE.Hello"), game.actors?.size, game.ready]));
    }
  };
  await (await openSample()).seat("gm", { before });
  expect(steps).toEqual([
    ["init", false, undefined, false],
    ["i18nInit", true, undefined, false],
    ["setup", true, 0, false],
    ["ready", true, 4, true],
  ]);
});

test("unknown members, language keys and deprecated globals throw", async () => {
  const { gm } = await seatTwo();
  const { game, foundry, CONFIG, CONST, ui } = gm;
  for (const namespace of [game, foundry, foundry.utils, CONFIG, CONST, ui]) {
    expect(() => namespace.invented).toThrow("invented is not part");
  }
  expect(game.dice3d).toBeUndefined();
  expect(() => game.i18n.localize("SAMPLE.Missing")).toThrow("SAMPLE.Missing");
  expect(game.i18n.format("SAMPLE.Hello", { name: "Ada" })).toBe("Hello, Ada");
  expect(() => gm.renderTemplate).toThrow("deprecated");
});

test("a seat's console error fails its table", async () => {
  const table = await openSample({ shared: true });
  const gm = await table.seat("gm");
  gm.Hooks.on("createItem", () => gm.game.invented);
  await gm.Item.create({ name: "Axe", type: "tool" });
  await expect(table.close()).rejects.toThrow("game.invented");
});

test("dice follow the script in order, and only a registered Roll class is rebuilt", async () => {
  const { gm } = await seatTwo();
  gm.script([6, 1, 3]);
  gm.script([10], 10);
  const roll = await new gm.Roll("1d6*10 + 2d6[gear] - 1d10").evaluate();
  const copy = gm.Roll.fromJSON(JSON.stringify(roll));
  expect([copy.total, copy.dice[1].flavor, copy.dice[1].values]).toEqual([54, "gear", [1, 3]]);
  await expect(new gm.Roll("1d6").evaluate()).rejects.toThrow("more dice than were scripted");
  class Stranger extends gm.Roll {}
  expect(() => gm.Roll.fromJSON(JSON.stringify(new Stranger("1")))).toThrow("Unable to recreate Stranger");
});

test("a macro runs in its seat's globals", async () => {
  const { player } = await seatTwo();
  const macro = await player.Macro.create({ name: "Who", type: "script", command: "return game.user.name + mark" });
  await player.game.user.assignHotbarMacro(macro, "3");
  expect([await macro.execute({ mark: "!" }), player.game.user.hotbar]).toEqual(["Player 1!", { 3: macro.id }]);
});

describe.each([13, 14] as const)("on v%i", (foundry) => {
  test("a blind roll is hidden from its author, by this version's option alone", async () => {
    const { player } = await seatTwo({ foundry });
    const rolls = [await new player.Roll("1d6").evaluate()];
    const [old, modern] = [{ rollMode: "blindroll" }, { messageMode: "blind" }];
    const card = await player.ChatMessage.create({ rolls }, foundry === 14 ? modern : old);
    expect([card.visible, card.isContentVisible, card.rolls[0].total]).toEqual([true, false, rolls[0].total]);
    const other = player.ChatMessage.create({ rolls }, foundry === 14 ? old : modern);
    if (foundry === 14) await expect(other).rejects.toThrow("deprecated");
    else expect((await other).whisper).toEqual([]);
  });

  test("turn events run on the active GM alone, whoever ends the turn, and rounds move the clock", async () => {
    const { table, gm, player, ada } = await seatTwo({ foundry });
    const second = await table.seat("gm2");
    const combat = await gm.Combat.create({ active: true });
    const combatants = [
      { actorId: ada.id, initiative: 1 },
      { name: "Rat", initiative: 2 },
    ];
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await combat.nextTurn();
    await table.settle();
    await player.game.combat.nextTurn();
    await table.settle();
    expect(gm.game.time.worldTime).toBe(10);
    await combat.previousTurn();
    await combat.createEmbeddedDocuments("Combatant", [{ name: "Bat", initiative: 9 }]);
    expect(combat.combatant.name).toBe("Ada");
    expect(gm.seen).toEqual(["round 1", "turn Rat", "turn Ada", "round 2", "turn Rat"]);
    expect([...player.seen, ...second.seen]).toEqual([]);
  });

  test("region events fire on every seat", async () => {
    const { table, gm, player, ada } = await seatTwo({ foundry });
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 200, height: 200 }];
    const regions = [{ name: "Cellar", shapes, behaviors: [{ type: "sample.zone" }] }];
    const scene = await gm.Scene.create({ name: "House", regions });
    const [token] = await scene.createEmbeddedDocuments("Token", [await ada.getTokenDocument({ x: 100, y: 100 })]);
    expect([...token.regions]).toEqual(scene.regions.contents);
    await token.update({ x: 200 });
    await table.settle();
    expect(gm.seen).toEqual(["enter Ada", "exit Ada"]);
    expect(player.seen).toEqual(gm.seen);
  });
});

test("a lazy chunk loads when asked for, once for each seat", async () => {
  const { gm, player } = await seatTwo();
  expect([(await gm.loadLazy()).reader, (await player.loadLazy()).reader]).toEqual(["Gamemaster", "Player 1"]);
});
