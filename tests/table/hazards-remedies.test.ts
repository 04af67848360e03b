import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import {
  buttonsOn,
  cardText,
  createActor,
  gauges,
  GENERATIONS,
  lastCard,
  on,
  press,
  seatedTable,
} from "../support/play.ts";
import { faces } from "../support/random.ts";
import { act, answer, createFight, spentOn } from "../support/tracker.ts";
import { click, eventually } from "../support/windows.ts";

const statuses = (actor) => [...actor.statuses].sort();

describe.each(GENERATIONS)("what players do about frights and hazards, on v%i", (foundry) => {
  let table, gm, player, other, api;
  const cast = (data?) => createActor(table, gm, data);
  const pressOn = async (seat, card, action) => {
    await eventually(() => expect(buttonsOn(seat, card())).toContain(action));
    press(seat, card(), action);
  };

  beforeAll(async () => {
    ({ table, gm, player, other } = await seatedTable({ foundry, shared: true }));
    api = gm.game.system.api;
    for (const seat of [gm, player, other]) seat.script([]);
  }, 60_000);
  afterEach(async () => {
    await table.settle();
    await gm.Actor.deleteDocuments(gm.game.actors.map(({ id }) => id));
    await table.settle();
    expect([gm, player, other].map((seat) => seat.unrolled())).toEqual([0, 0, 0]);
  });
  afterAll(() => table.close());

  test("players who resist a fright themselves may use Pride, and nobody waits for an NPC or the broken", async () => {
    const odile = await cast();
    const thug = await cast({ name: "Thug", type: "npc", owner: "" });
    const broken = await cast({ name: "Paul", owner: "player2", system: { health: { value: 0 } } });
    gm.script(faces(3, 1));
    const card = await api.frighten([odile, thug, broken], { stress: 3, askPlayers: true });
    expect([odile, thug, broken].map((actor) => gauges(actor)[1])).toEqual([4, 2, 1]);
    const resist = `choose-hazards-resist-Actor-${odile.id}`;
    player.script(faces(3, 1));
    await pressOn(player, () => card, resist);
    await pressOn(player, () => lastCard(player), "pride");
    await eventually(() => expect(gauges(odile)).toEqual([4, 3]));
    await table.settle();
    expect(buttonsOn(player, card)).not.toContain(resist);
  });

  test("a mind with no Sanity left is not frightened", async () => {
    const sorcerer = await cast({ type: "npc", owner: "", system: { mythos: { value: 4 } } });
    await expect(api.frighten(sorcerer, 2)).rejects.toThrow("Nothing can frighten");
  });

  test("a misspelt figure is refused, and not replaced by its default", async () => {
    const odile = await cast();
    await expect(api.expose(odile, { kind: "fall", meters: 1 })).rejects.toThrow(/meters.*metres/);
    await expect(api.expose(odile, { kind: "fall" }, { height: 1 })).rejects.toThrow("height");
    expect(gauges(odile)).toEqual([4, 4]);
  });

  test.each([
    ["light", { kind: "darkness" }, ["blind"], null],
    ["surface", { kind: "drowning" }, [], { submerged: false }],
    ["warmUp", { kind: "cold", atOnce: true }, ["hypothermic"], { stage: "threatened" }],
    ["shelter", { kind: "cold", atOnce: true }, ["hypothermic"], null],
    ["eat", { kind: "hunger", atOnce: true }, ["starving"], null],
  ])("the sheet's %s button", async (remedy, hazard, before, left) => {
    const odile = await cast();
    await api.expose(odile, hazard);
    await table.settle();
    expect(statuses(odile)).toEqual(before);
    await on(player, odile).sheet.render({ force: true });
    await click(player, `[data-remedy=${remedy}]`);
    await eventually(() =>
      expect({ left: odile.items.contents[0]?.system.toObject() ?? null }).toMatchObject({ left }),
    );
    await eventually(() => expect(statuses(odile)).toEqual([]));
  });

  test("a stupor shows as itself alone", async () => {
    const odile = await cast();
    const card = await api.expose(odile, { kind: "poison", type: "sleeping", atOnce: true, name: "Gaze" });
    await table.settle();
    expect(statuses(odile)).toEqual(["asleep"]);
    expect(cardText(player, card)).not.toMatch(/poison|toxicity/i);
  });

  test("the drowning cannot rescue themselves, and a friend can", async () => {
    const [odile] = [await cast(), await cast({ name: "Paul", owner: "player2" })];
    const card = await api.expose(odile, { kind: "drowning", atOnce: true });
    await pressOn(player, () => card, "rescue");
    await eventually(() => expect(player.notifications.at(-1)?.message).toContain("fit to help"));
    await pressOn(other, () => card, "rescue");
    await eventually(() => expect([statuses(odile), odile.items.size, ...gauges(odile)]).toEqual([[], 0, 3, 4]));
  });

  test("a nursed patient's last roll waits for their player, and throws the carer's dice", async () => {
    const odile = await cast({ system: { health: { value: 1 } } });
    await cast({ name: "Paul", owner: "player2", system: { skills: { healing: { value: 2 } } } });
    const card = await api.expose(odile, { kind: "disease", virulence: 2, atOnce: true });
    await pressOn(other, () => card, "carer");
    await answer(table, other);
    await gm.game.time.advance(86_400);
    player.script([...faces(3 + 2 + 2, 1), ...faces(2)]);
    await pressOn(player, () => lastCard(player), "face-roll");
    await eventually(() => expect(statuses(odile)).toEqual(["broken"]));
  });

  test("the menu of actions puts a friend's fire out as a slow action, and offers a run in the dark", async () => {
    const [odile, paul] = [await cast(), await cast({ name: "Paul", owner: "player2" })];
    const combat = await createFight(table, gm, [paul, odile], [1, 2]);
    const [helper] = combat.turns;
    gm.script(faces(3, 1));
    await api.expose(odile, { kind: "fire", intensity: 3 });
    await api.expose(paul, { kind: "darkness" });
    await table.settle();
    other.script([...faces(3, 1), ...faces(3, 1)]);
    await act(other, helper, "putOut");
    await answer(table, other);
    await eventually(() => expect([statuses(odile), spentOn(gm, helper)]).toEqual([[], ["slow"]]));
    await act(other, helper, "runBlind");
    await answer(table, other);
    await eventually(() =>
      expect([gauges(paul), spentOn(gm, helper)]).toEqual([
        [4, 4],
        ["slow", "fast"],
      ]),
    );
    await combat.delete();
  });
});
