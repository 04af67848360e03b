// What Foundry does of its own accord, and the system has to allow for.
import { expect, test } from "../support/browser.ts";
import { addItem, landing } from "../support/sheets.ts";

test("Tab and Space work on a card's buttons, and a tab opens from its badge", async ({ table }) => {
  const player = await table.seat("player1");
  const { sheet, uuid } = await landing(player);
  await player.script([2, 3, 6, 6]);
  await sheet.locator("[data-skill=force]").click({ modifiers: ["Shift"] });
  const push = player.cards.first().locator("[data-card-action=push]");
  await push.focus();
  await player.keyboard.press("Shift+Tab");
  await expect(push).not.toBeFocused();
  await push.press("Space");
  await expect(player.cards.first().locator(".cyze-die.is-success")).toHaveCount(2);

  await addItem(player, uuid, { type: "injury", name: "Sprain" });
  const badge = sheet.locator("[data-tab=health] .cyze-count");
  await expect(badge).toHaveText("1");
  // Measured in one step: a redraw may replace the badge between two.
  const { x, y, width, height } = await player.evaluate(() =>
    document.querySelector("[data-tab=health] .cyze-count").getBoundingClientRect().toJSON(),
  );
  await player.mouse.click(x + width / 2, y + height / 2);
  await expect(sheet.locator(".tab[data-tab=health]")).toBeVisible();
});
