import { expect, test } from "vitest";
import { seatTwo } from "./sample.ts";

test("with no browser, a dialog is cleaned, filled in and answered", async () => {
  const { gm, table } = await seatTwo();
  const content = `O'Hara <select name="pick"><option>a</option><option>b</option><option selected>c</option></select>
    <input name="count" type="number" value="2" onclick="fail()"><input name="on" type="checkbox" checked>
    <input name="side" type="radio" value="left"><input name="side" type="radio" value="right" checked>
    <prose-mirror name="notes" value="kept" toggled></prose-mirror><svg></svg>`;
  const answer = gm.foundry.applications.api.DialogV2.input({ content });
  await table.settle();
  const dialog = gm.document.querySelector(".dialog");
  expect(dialog.textContent).toContain("O'Hara");
  expect(dialog.querySelector("[onclick], svg")).toBeNull();
  dialog.querySelector("[data-action=ok]").click();
  expect(await answer).toEqual({ pick: "c", count: 2, on: true, side: "right", notes: "kept" });
});

test("with no browser, a sheet submits a change, and is disabled for a mere observer", async () => {
  const { gm, player, table, ada } = await seatTwo();
  const open = (seat) => {
    const { api, sheets } = seat.foundry.applications;
    class Probe extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
      static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
      static PARTS = { name: { template: "templates/journal/parts/page-header.hbs" } };
    }
    return new Probe({ document: seat.game.actors.get(ada.id) }).render({ force: true });
  };
  await ada.update({ [`ownership.${player.game.user.id}`]: 2 });
  await table.settle();
  expect((await open(player)).element.querySelector("input").disabled).toBe(true);

  const input = (await open(gm)).element.querySelector("input");
  input.value = "Adèle";
  input.dispatchEvent(new gm.Event("change", { bubbles: true }));
  await table.settle();
  expect(player.game.actors.get(ada.id).name).toBe("Adèle");
});

test("with no browser, the chat log and the tracker follow the world", async () => {
  const { gm, player, table, ada } = await seatTwo();
  const texts = (selector) => [...player.document.querySelectorAll(selector)].map((row) => row.textContent);
  const whisper = await gm.ChatMessage.create({ content: `@UUID[${ada.uuid}] knows`, whisper: [gm.game.user.id] });
  await table.settle();
  expect(texts(".message-content")).toEqual([]);
  await whisper.update({ whisper: [] });
  const combat = await gm.Combat.create({ active: true });
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: ada.id }, { name: "Lurker", hidden: true }]);
  await table.settle();
  expect(texts(".message-content")).toEqual(["Ada knows"]);
  expect(texts(".combatant .name")).toEqual(["Ada"]);
});
