import { randomUUID } from "node:crypto";
import { expect, type Seat, test } from "../support/browser.ts";

/** Serves a template to one seat, and returns its path. */
async function serveTemplate(seat: Seat, body: string) {
  const path = `systems/probe/${randomUUID()}.hbs`;
  await seat.route(`**/${path}`, (route) => route.fulfill({ body }));
  return path;
}

/** Opens a Handlebars application, kept as `probe`, whose one part has this template. */
async function openProbe(seat: Seat, template: string) {
  const path = await serveTemplate(seat, template);
  return seat.evaluate(async (template) => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template } };
      static DEFAULT_OPTIONS = {
        id: "probe",
        tag: "form",
        window: { resizable: true },
        position: { width: 400, height: 300, left: 100, top: 100 },
        form: { submitOnChange: true, handler: (_event, _form, data) => (globalThis.submitted = data.object) },
      };
    }
    globalThis.probe = new Probe();
    return probe.render({ force: true }).then(
      () => "rendered",
      (error) => error.message,
    );
  }, path);
}

test("the page says that it is not Foundry, and opens on a sheet beside the chat", async ({ table }) => {
  const player = await table.seat("player1", { lang: "fr", theme: "dark" });
  await expect(player.locator("#banner")).toContainText("Ceci n’est pas Foundry");
  await expect(player.locator("body")).toHaveClass(/theme-dark/);
  expect(await player.evaluate(() => [game.ready, game.release.generation])).toEqual([true, table.generation]);
  expect(await player.ownActors()).toHaveLength(2);
  const sheet = await player.locator(".application.sheet").boundingBox();
  const chat = await player.locator("#chat").boundingBox();
  expect(sheet.x + sheet.width).toBeLessThanOrEqual(chat.x);
});

test("a seat is online while its tab is open, and the world outlives every tab", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const online = () => gm.evaluate(() => game.users.filter((user) => user.active).length);
  await expect.poll(online).toBe(2);
  await player.say("<b>O'Hara & fils</b>");
  await expect(gm.cards.last()).toContainText("<b>O'Hara & fils</b>");
  await player.close();
  await expect.poll(online).toBe(1);
  await gm.close();
  await expect((await table.seat("gm")).cards.last()).toContainText("O'Hara");
});

test("a blind roll shows to the GM alone until it is revealed", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  await player.locator('#roll-privacy [data-mode="blind"]').click();
  await player.script([6, 3]);
  await player.say("/r 2d6");
  await expect(gm.cards.last().locator(".dice-total")).toHaveText("9");
  await expect(player.cards.last().locator(".dice-total")).toHaveText("?");
  await gm.cards.last().click({ button: "right" });
  await gm.getByText("Reveal to everyone").click();
  await expect(player.cards.last().locator(".dice-total")).toHaveText("9");
});

test("a faulty template is refused with its cause", async ({ table }) => {
  const gm = await table.seat("gm");
  expect(await openProbe(gm, "<p></p><p></p>")).toMatch(/single HTML element/);
  expect(await openProbe(gm, "<div><form></form></div>")).toMatch(/form inside a form/);
  expect(await openProbe(gm, "<p>{{times n=3}}</p>")).toMatch(/Missing helper: "times"/);
  expect(await openProbe(gm, "<p>{{> absent}}</p>")).toMatch(/partial absent/);
  expect(await openProbe(gm, '<p>{{localize "TYPES.Actor.absent"}}</p>')).toMatch(/TYPES\.Actor\.absent/);
});

test("a form submits typed values, and a re-render keeps the focus but not unsaved text", async ({ table }) => {
  const gm = await table.seat("gm");
  const inputs = '<input name="a.text"><input name="count" type="number"><input name="on" type="checkbox">';
  await openProbe(
    gm,
    `<div>${inputs}<prose-mirror name="notes" value="old" toggled style="height: 99px"></prose-mirror></div>`,
  );
  await gm.locator("#probe [name=on]").check();
  expect(await gm.evaluate(() => submitted)).toEqual({ "a.text": "", count: null, on: true, notes: "old" });
  await gm.locator("#probe prose-mirror .toggle").click();
  await gm.locator("#probe .ProseMirror").fill("new");
  await gm.locator("#probe [data-action=save]").click();
  expect(await gm.evaluate(() => submitted.notes)).toBe("new");

  const text = gm.locator('#probe [name="a.text"]');
  await text.fill("unsaved");
  await gm.evaluate(() => probe.render().then(() => null));
  await expect(text).toBeFocused();
  await expect(text).toHaveValue("");
});

test("a window moves, resizes, and closes on Escape", async ({ table }) => {
  const gm = await table.seat("gm");
  await openProbe(gm, "<p>Probe</p>");
  for (const [x, y] of [
    [200, 115],
    [546, 416],
  ]) {
    await gm.mouse.move(x, y);
    await gm.mouse.down();
    await gm.mouse.move(x + 50, y + 20);
    await gm.mouse.up();
  }
  expect(await gm.locator("#probe").boundingBox()).toEqual({ x: 150, y: 120, width: 450, height: 320 });
  await gm.keyboard.press("Escape");
  await expect(gm.locator(".application")).toHaveCount(0);
});

test("a dialog cleans its content, and gives its form or null", async ({ table }) => {
  const gm = await table.seat("gm");
  const content = '<input name="name" type="number" value="3" onclick="throw 1"><svg></svg>';
  const ask = () => gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);
  const answered = ask();
  await expect(gm.locator(".dialog input")).toBeVisible();
  await expect(gm.locator(".dialog :is([onclick], svg)")).toHaveCount(0);
  await gm.locator(".dialog input").press("Enter");
  expect(await answered).toEqual({ name: 3 });
  await expect(gm.locator(".dialog")).toHaveCount(0);
  const dismissed = ask();
  await gm.locator(".dialog [data-action=close]").click();
  expect(await dismissed).toBeNull();
});

test("an actor dragged to a scene becomes a token that fights and takes drops", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.evaluate(() => Scene.create({ name: "Cellar", active: true }).then(() => null));
  await (await gm.showTab("actors")).locator("[data-entry-id]").first().hover();
  await gm.mouse.down();
  for (const stop of ["#sidebar-tabs [data-tab=scenes]", "#scenes .scene"]) {
    await gm.hover(stop);
    await gm.hover(stop);
  }
  await gm.mouse.up();
  const token = gm.locator("#scenes [data-token-id]");
  await token.locator("[data-control=target]").click();
  expect(await gm.evaluate(() => game.user.targets.size)).toBe(1);

  await gm.evaluate(() => Hooks.on("dropCanvasData", (_canvas, data) => void (globalThis.dropped = data)));
  await gm.drop({ type: "Probe" }, token);
  expect(await gm.evaluate(() => dropped)).toEqual({ type: "Probe", x: 50, y: 50 });

  await token.locator("[data-control=combat]").click();
  await expect((await gm.showTab("combat")).locator(".combatant[data-combatant-id]")).toHaveCount(1);
});

test("a macro dropped on the macro bar runs on a click", async ({ table }) => {
  const gm = await table.seat("gm");
  const uuid = await gm.evaluate(async () => {
    const command = 'ui.notifications.info("It ran");';
    return (await Macro.create({ name: "Knock", type: "script", command })).uuid;
  });
  await gm.drop(uuid, gm.locator('#hotbar [data-slot="2"]'));
  await gm.getByRole("button", { name: "Knock" }).click();
  await expect(gm.notices).toHaveText(["It ran"]);
});

test("a journal shows links and enrichers, and keeps secrets from players", async ({ table }) => {
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  const linked = await gm.evaluate(
    async () => (await JournalEntry.create({ name: "Statement", ownership: { default: 2 } })).uuid,
  );
  const content = `<p>@UUID[${linked}]{Witness} [[probe]]</p><section class="secret">The butler</section>`;
  const uuid = await gm.evaluate(async (content) => {
    const pages = [{ name: "Clues", type: "text", text: { content } }];
    return (await JournalEntry.create({ name: "Case", pages, ownership: { default: 2 } })).uuid;
  }, content);
  await expect(await gm.openSheet(uuid)).toContainText("The butler");

  await player.evaluate(() => {
    const onRender = (element) => (element.firstElementChild.textContent = "Bound");
    CONFIG.TextEditor.enrichers.push({
      id: "probe",
      pattern: /\[\[probe]]/g,
      enricher: () => document.createElement("b"),
      onRender,
    });
  });
  await player.closeWindows();
  const journal = await player.openSheet(uuid);
  await expect(journal.locator(".journal-page-content")).toHaveText("Witness Bound");
  await journal.getByText("Witness").click();
  await expect(player.getByRole("heading", { name: "Statement" })).toBeVisible();
});

test("a compendium's item can be dragged into the world", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.closeWindows();
  const pack = await gm.evaluate(() => game.packs.find((pack) => pack.documentName === "Item").collection);
  await (await gm.showTab("compendium")).locator(`[data-pack="${pack}"] button`).click();
  const entry = gm.locator(".compendium-directory [data-entry-id]").first();
  const items = await gm.showTab("items");
  await gm.drag(entry, items.locator(".directory-list"));
  await expect(items.locator("[data-entry-id]")).toHaveText([await entry.innerText()]);
});

test("an actor sheet saves edits, takes items and changes tabs, for its owner alone", async ({ table }) => {
  const owner = await table.seat("player1");
  const gm = await table.seat("gm");
  const [uuid] = await owner.ownActors();
  const body = `<div><input name="name" value="{{source.name}}"><p class="count">{{document.items.size}}</p>
    <nav class="tabs">{{#each tabs}}<a data-action="tab" data-group="main" data-tab="{{id}}">{{id}}</a>{{/each}}</nav>
    {{#each tabs}}<p class="tab {{cssClass}}" data-group="main" data-tab="{{id}}">Panel {{id}}</p>{{/each}}</div>`;
  await owner.evaluate(
    async ([uuid, template]) => {
      const { api, sheets } = foundry.applications;
      class Probe extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
        static DEFAULT_OPTIONS = { id: "probe", form: { submitOnChange: true } };
        static PARTS = { body: { template } };
        static TABS = { main: { tabs: [{ id: "one" }, { id: "two" }], initial: "one" } };
      }
      await new Probe({ document: await fromUuid(uuid) }).render({ force: true });
    },
    [uuid, await serveTemplate(owner, body)],
  );
  const sheet = owner.locator("#probe");
  await sheet.locator('a[data-tab="two"]').click();
  await sheet.locator("input").fill("Renamed");
  await sheet.locator("input").blur();
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).name, uuid)).toBe("Renamed");
  await expect(sheet.locator(".tab:visible")).toHaveText("Panel two");

  const count = Number(await sheet.locator(".count").innerText());
  const item = await owner.evaluate(
    () => game.packs.find((pack) => pack.documentName === "Item").index.contents[0].uuid,
  );
  await owner.drop(item, sheet);
  await expect(sheet.locator(".count")).toHaveText(String(count + 1));

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ [`ownership.${game.users.players[0].id}`]: 2 })
        .then(() => null),
    uuid,
  );
  await expect(sheet.locator("input")).toBeDisabled();
});

test("a journal page's own sheet is drawn inside its entry, and edited in a window", async ({ table }) => {
  const gm = await table.seat("gm");
  const uuid = await gm.evaluate(
    async (template) => {
      const { apps, sheets } = foundry.applications;
      class Probe extends sheets.journal.JournalEntryPageHandlebarsSheet {
        static VIEW_PARTS = { content: { root: true, template } };
      }
      apps.DocumentSheetConfig.registerSheet(JournalEntryPage, "probe", Probe, { types: ["text"], makeDefault: true });
      return (await JournalEntry.create({ name: "Case", pages: [{ name: "Wire", type: "text" }] })).uuid;
    },
    await serveTemplate(gm, "<blockquote>{{name}}</blockquote><p>Stop</p>"),
  );
  const journal = await gm.openSheet(uuid);
  await expect(journal.locator("blockquote")).toHaveText("Wire");
  await journal.locator(".edit-page").click();
  await gm.locator(".journal-header input").fill("Telegram");
  await gm.keyboard.press("Tab");
  await expect(journal.locator("blockquote")).toHaveText("Telegram");
});

test("a menu entry must have the shape of the version being played", async ({ table }) => {
  const gm = await table.seat("gm");
  const accepted = await gm.evaluate(() =>
    [
      { name: "Old", callback() {} },
      { label: "New", onClick() {} },
    ].map((entry) => {
      try {
        return Boolean(
          new foundry.applications.ux.ContextMenu.implementation(document.body, "q", [entry], { jQuery: false }),
        );
      } catch {
        return false;
      }
    }),
  );
  expect(accepted).toEqual([table.generation === 13, table.generation === 14]);
});

test("a world is saved to a file, started afresh, and loaded again", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.say("Remember this");
  await expect(gm.cards.last()).toContainText("Remember this");
  const [download] = await Promise.all([gm.waitForEvent("download"), gm.click("[data-world=export]")]);
  const confirm = async () => {
    await Promise.all([gm.waitForEvent("load"), gm.click(".dialog [data-action=yes]")]);
    await gm.locator("body[data-table=open]").waitFor();
  };
  await gm.click("[data-world=reset]");
  await confirm();
  await expect(gm.locator("#chat")).not.toContainText("Remember this");
  await gm.setInputFiles("#banner input", await download.path());
  await confirm();
  await expect(gm.locator("#chat")).toContainText("Remember this");
});
