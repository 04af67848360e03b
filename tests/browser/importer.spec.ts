import { expect, test } from "../support/browser.ts";
import { expectAccessible } from "../support/sheets.ts";
import { GHOUL, MOREL } from "../support/stat-blocks.ts";

test("a GM opens files in three encodings, checks the preview, imports and exports", async ({ table }, info) => {
  const gm = await table.seat("gm", { lang: "fr" });
  await gm.locator(".cyze-open-import").dispatchEvent("click");
  const app = gm.locator(".cyze-import");
  for (const buffer of [Buffer.from(MOREL, "latin1"), Buffer.from(`\ufeff${MOREL}`, "utf16le"), Buffer.from(MOREL)]) {
    await app.locator("textarea").fill("");
    await app.locator("[type=file]").setInputFiles({ name: "pnj.txt", mimeType: "text/plain", buffer });
    await expect(app.locator("textarea")).toHaveValue(MOREL);
  }
  await app.locator("textarea").fill(`${GHOUL}\n<b>O'Hara & fils</b>\n\n${MOREL}`);
  await expect(app.locator("article h2")).toHaveText(["Goule", "Sergent Morel"]);
  await expect(app.locator("article li").first()).toContainText("1–2. Griffes 8 dés dégâts 2", { useInnerText: true });
  await expect(app.locator(".cyze-import-unread")).toContainText("<b>O'Hara & fils</b>");
  await gm.screenshot({ path: info.outputPath("import.png") });
  await expectAccessible(gm, ".cyze-import");
  await app.locator("[data-action=import]").click();
  await expect(app).toHaveCount(0);

  await gm.evaluate(() => void game.actors.find(({ name }) => name === "Sergent Morel").sheet.render({ force: true }));
  const sheet = gm.locator("form.application", { hasText: "Sergent Morel" });
  await sheet.getByRole("button", { name: "Exporter en texte" }).click();
  await expect(gm.locator(".cyze-export textarea")).toHaveValue(/Force 4, Agilité 3, Esprit 2, Empathie 2/);
  await expect(gm.locator(".cyze-export")).toContainText(/omet les états.*délais.*marques.*rituels appris.*effets/);
  await expectAccessible(gm, ".cyze-export");
});
