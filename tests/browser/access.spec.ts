// Every sheet, dialog, window and kind of card, in French. With SCREENSHOTS=folder, a picture of each is kept.
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table, test } from "../support/browser.ts";
import { handoutPages } from "../support/handouts.ts";
import { expectAccessible, landing, openTab, startEditing, update } from "../support/sheets.ts";

test.skip(({ generation }) => generation !== 14, "The markup is the same on both versions.");
test.describe.configure({ timeout: 600_000 });

const UNWORDED = /CYZE\.|TYPES\.|\bundefined\b|\bNaN\b|\[object |\{\w+\}/;

/** Runs in the page: a hero who owns one of everything, a dying friend, and foes. */
async function createCast() {
  const entries = (topic) => game.packs.get(`cthulhu-yze.${topic}-fr`).getDocuments();
  const shipped = async (topic, key) =>
    (await entries(topic)).find((entry) => !key || entry.getFlag("cthulhu-yze", "key") === key).toObject();
  const { harm, drawCritical, expose } = game.system.api;
  const [hero, dying] = game.actors;
  const belongings = [["weapons"], ["armor"], ["tomes", "lighthouse-log"], ["rituals", "salt-threshold"]];
  await hero.createEmbeddedDocuments("Item", await Promise.all(belongings.map((entry) => shipped(...entry))));
  await hero.update({ "system.mythos.value": 1, "system.xp.value": 12 });
  CONFIG.Dice.randomUniform = () => 0.5;
  await drawCritical(hero, "mental", { result: 46 });
  await expose(dying, await Item.create(await shipped("hazards", "typhus")));
  await harm(dying, { damage: 9 });
  await drawCritical(dying, "physical", { result: 45 });
  await Item.create(await shipped("archetypes"));
  const npc = await Actor.create(await shipped("npcs", "cultist"));
  const monster = await Actor.create(await shipped("bestiary", "ghoul"));
  return Object.fromEntries(Object.entries({ hero, dying, npc, monster }).map(([role, { uuid }]) => [role, uuid]));
}

async function sitDown(table: Table) {
  const gm = await table.seat("gm", { lang: "fr" });
  await gm.closeWindows();
  return { gm, ...(await gm.evaluate(createCast)) };
}

const action = (within: Locator, name: string) => within.locator(`[data-action=${name}]:visible`).first();
const dialogOf = (seat: Seat) => seat.locator(".cyze-dialog, .application.dialog");

async function judge(name: string, screen: Locator) {
  await screen.scrollIntoViewIfNeeded();
  if (process.env.SCREENSHOTS) await screen.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  expect.soft(await screen.innerText(), name).not.toMatch(UNWORDED);
  await screen.evaluate((element) => element.toggleAttribute("data-judged", true));
  await expectAccessible(screen.page(), "[data-judged]", name);
  await screen.evaluate((element) => element.toggleAttribute("data-judged", false));
}

async function judgeTabs(name: string, sheet: Locator) {
  const tabs = await sheet.locator("button[data-tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  for (const tab of tabs) {
    await openTab(sheet, tab);
    await judge(`${name}-${tab}`, sheet);
  }
}

/** Opens a dialog, unfolds it, judges it, and dismisses or submits it. */
async function judgeDialog(name: string, opener: Locator, then: "close" | "submit" = "close") {
  await opener.click();
  const dialog = dialogOf(opener.page());
  await expect(dialog.locator(":focus")).toHaveCount(1);
  for (const summary of await dialog.locator("details:not([open]) > summary").all()) await summary.click();
  await judge(`dialog-${name}`, dialog);
  await (then === "close" ? action(dialog, "close") : dialog.locator("[type=submit]")).click();
  await expect(dialog).toHaveCount(0);
}

async function judgeCards(name: string, seat: Seat) {
  await seat.closeWindows();
  await seat.showTab("chat");
  const cards = await seat.cards.locator(".cyze-card").all();
  expect(cards).not.toEqual([]);
  for (const [index, card] of cards.entries()) await judge(`card-${name}-${index}`, card);
}

const clearChat = (gm: Seat) =>
  gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));

test("actor sheets: each type and tab, in play and in edit mode, and as a stranger sees them", async ({ table }) => {
  const { gm, hero, dying, npc, monster } = await sitDown(table);
  for (const [name, uuid] of Object.entries({ hero, npc, monster })) {
    const sheet = await gm.openSheet(uuid);
    await judgeTabs(`sheet-${name}`, sheet);
    await startEditing(sheet);
    await judgeTabs(`sheet-${name}-edit`, sheet);
    await gm.closeWindows();
  }
  const sheet = await gm.openSheet(dying);
  await openTab(sheet, "health");
  await action(sheet, "unfold").click();
  await expect(sheet.locator(".cyze-item-more")).toBeVisible();
  await judge("sheet-dying", sheet);
  await update(gm, monster, { "ownership.default": 1 });
  const player = await table.seat("player2", { lang: "fr" });
  const limited = await player.openSheet(monster);
  await judge("sheet-limited", limited);
  await expect(limited).not.toContainText("Menace");
});

test("item sheets of each type, and handouts", async ({ table }) => {
  const { gm } = await sitDown(table);
  const items = await gm.evaluate(() => {
    const all = [...game.actors.contents.flatMap((actor) => actor.items.contents), ...game.items];
    return Object.keys(game.system.documentTypes.Item).map((type) => [type, all.find((i) => i.type === type).uuid]);
  });
  for (const [type, uuid] of items) {
    await judge(`item-${type}`, await gm.openSheet(uuid));
    await gm.closeWindows();
  }
  const pages = [...handoutPages(), { name: "links", text: { content: "<p>@Roll[Survival easy]</p>" } }];
  const journal = await gm.openSheet(
    await gm.evaluate(async (pages) => (await JournalEntry.create({ name: "Papiers", pages })).uuid, pages),
  );
  for (const { name } of pages.toReversed()) {
    await journal.getByRole("button", { name, exact: true }).click();
    await judge(`page-${name}`, journal);
  }
  await journal.locator(".edit-page").click();
  const editor = gm.locator(".application.cyze-handout-editor");
  await judge("page-editor", editor);
  await action(editor, "close").click();
  const player = await table.seat("player1", { lang: "fr" });
  await judgeDialog("show", journal.locator("[data-handout-tool=show]"), "submit");
  await judge("window-paper", player.locator(".cyze-paper-window"));
});

test("what an investigator's sheet opens, and the cards that come of it", async ({ table }) => {
  const { gm, hero, dying } = await sitDown(table);
  let sheet = await gm.openSheet(hero);
  await judgeDialog("roll", sheet.locator("[data-skill=observation]"), "submit");
  await judgeDialog("harm", sheet.locator("[data-button=harm]"));
  await judgeDialog("add", action(sheet, "createItem"));
  await action(sheet, "unfold").click();
  await judgeDialog("give", action(sheet, "giveItem"));
  await judgeDialog("remove", action(sheet, "deleteItem"));
  await openTab(sheet, "mythos");
  await judgeDialog("read", action(sheet, "useItem"), "submit");
  await judgeDialog("learn", action(sheet, "learnRitual"));
  await judgeDialog("cast", action(sheet, "castRitual"));
  await judgeDialog("scenario", action(sheet, "endScenario"), "submit");
  await openTab(sheet, "health");
  await judgeDialog("fright", action(sheet, "frighten"), "submit");
  await judgeDialog("exposure", action(sheet, "expose"));
  await action(sheet, "browseInjuries").click();
  await judge("window-injuries", gm.locator(".cyze-injury-browser"));
  await gm.closeWindows();
  await (await gm.openSheet(hero)).locator("[data-button=spendXp]").click();
  await judge("window-experience", gm.locator(".application", { has: gm.locator("[data-action=raise]") }));
  await gm.closeWindows();
  sheet = await gm.openSheet(dying);
  await judgeDialog("carer", action(sheet, "remedy"));
  await gm.closeWindows();
  await judgeDialog("care", (await gm.showTab("chat")).locator("[data-card-action=stabilise]").first());

  await gm.evaluate(async (uuid) => {
    const { castRitual, roll, push, undo } = game.system.api;
    await undo(await roll(uuid, { skill: "stealth" }));
    await roll(uuid, { skill: "insight", mode: "blind" });
    // A 1 on the ritual's die, and on the D12 the mishap that leaves a mark. Then a 6, and banes.
    const draws = [0.99, 0.62, 0.01];
    CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.99;
    await castRitual(uuid, fromUuidSync(uuid).itemTypes.ritual[0], { force: true });
    await roll(uuid, { attribute: "agility" });
    draws.push(0.5);
    await push(await roll(uuid, { attribute: "agility" }));
  }, hero);
  await judgeDialog("mark", gm.locator("#chat [data-card-action=mark]"));
  await judgeCards("gm", gm);
  const player = await table.seat("player1", { lang: "fr" });
  await judgeCards("player", player);
});

test("the Keeper's board, the clock, the wizard and the end of a session", async ({ table }) => {
  const { gm } = await sitDown(table);
  await clearChat(gm);
  const directory = await gm.showTab("actors");
  await judge("directory-tools", directory.locator(".cyze-life-tools"));
  await gm.keyboard.press("k");
  const board = gm.locator(".cyze-board");
  await judgeDialog("request", board.locator("[data-key=request]").first(), "submit");
  await judgeDialog("harm-many", board.locator("[data-key=harm]").first());
  await judge("window-board", board);
  await board.locator("[data-key=end-session]").click();
  await action(board, "clock").click();
  const clock = gm.locator("#cyze-clock");
  await judge("window-clock", clock);
  await judgeDialog("date", action(clock, "setDate"));
  await judgeDialog("downtime", action(clock, "downtime"));
  await judgeDialog("forecast", clock.locator("[data-action=forward]").last(), "submit");
  await gm.closeWindows();
  const chat = await gm.showTab("chat");
  await chat.locator("[data-body-action^=roll]").first().click();
  await judgeDialog("answers", chat.locator("[data-card-action=answer]").first(), "submit");
  await judgeDialog("grant", chat.locator("[data-card-action=grant]"));
  await judgeCards("keeper", gm);

  await (await gm.showTab("actors")).locator("[data-tool=wizard]").click();
  const wizard = gm.locator(".cyze-wizard");
  await judge("wizard-blank", wizard);
  await action(wizard, "random").click();
  await expect(action(wizard, "restore").or(wizard.locator("nav .is-done")).first()).toBeVisible();
  for (const step of await wizard.locator("nav [data-step]").all()) {
    await step.click();
    await expect(step).toHaveAttribute("aria-current", "step");
    await judge(`wizard-${await step.getAttribute("data-step")}`, wizard);
  }
});

test("a fight: the tracker, the menu of actions, their dialogs and cards", async ({ table }) => {
  const { gm, hero, dying, npc, monster } = await sitDown(table);
  await clearChat(gm);
  const tracker = await gm.showTab("combat");
  for (const [index, uuid] of [hero, dying, npc, npc].entries()) {
    await gm.drop(uuid, tracker.locator(".cyze-join"));
    await expect(tracker.locator(".combatant .cyze-fighter")).toHaveCount(index + 1);
  }
  for (const tool of ["Group", "Surprise", "Ambush"]) await judgeDialog(tool, action(tracker, `combat${tool}`));
  await action(tracker, "combatDraw").click();
  await expect(tracker.locator(".is-face-down")).toHaveCount(0);
  await action(tracker, "startCombat").click();
  await expect(action(tracker, "nextRound")).toBeVisible();
  await judge("tracker", tracker);

  const sheet = await gm.openSheet(hero);
  await judge("sheet-fighting", sheet);
  const menu = gm.locator("#cyze-action-menu");
  for (const deed of ["cover", "help", "opposed", "chase", "coup", "retreat"]) {
    await action(sheet, "combatMenu").click();
    if (deed === "cover") await judge("window-actions", menu);
    await judgeDialog(deed, menu.locator(`[data-deed=${deed}]`).first());
  }
  await judgeDialog("attack", action(sheet, "useItem"));
  await gm.closeWindows();
  await judgeDialog("monster", action(await gm.openSheet(monster), "rollAction"), "submit");
  await gm.evaluate(
    async ([hero, npc]) => {
      const { attack, resolve } = game.system.api;
      const weapon = (uuid) => fromUuidSync(uuid).itemTypes.weapon[0];
      await attack(npc, weapon(npc), { target: hero });
      CONFIG.Dice.randomUniform = () => 0.01;
      await resolve(await attack(hero, weapon(hero), { target: npc, block: false }));
    },
    [hero, npc],
  );
  await judgeCards("fight", gm);
});

test("nothing of ours moves for a user who asks for less motion, whatever Foundry's styles animate", async ({
  table,
}) => {
  const player = await table.seat("player1");
  const { sheet, uuid } = await landing(player);
  await player.evaluate(async (uuid) => void (await game.system.api.roll(uuid, { skill: "stealth" })), uuid);
  await sheet.locator("[data-skill=observation]").click();
  await expect(player.locator(".cyze-odds")).toBeVisible();
  await player.addStyleTag({ content: "* { transition: color 1s; animation: spin 1s; }" });
  const moving = () =>
    player.locator(".cthulhu-yze > .window-content *, .cthulhu-yze:not(.application) *").evaluateAll(
      (all) =>
        all.filter((element) => {
          const { transitionDuration, animationName } = getComputedStyle(element);
          return transitionDuration !== "0s" || animationName !== "none";
        }).length,
    );
  expect(await moving()).toBeGreaterThan(0);
  await player.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
