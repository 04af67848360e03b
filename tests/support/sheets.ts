// What browser tests of the sheets do again and again.
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "./browser.ts";

/** The sheet that a seat lands on, and its actor's UUID. */
export async function landing(seat: Seat) {
  const sheet = seat.locator(".cyze-dossier");
  const uuid: string = await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).document.uuid);
  return { sheet, uuid };
}

export const stored = (seat: Seat, uuid: string, path: string) =>
  seat.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid)._source, path), [uuid, path]);

export const update = (seat: Seat, uuid: string, data: object) =>
  seat.evaluate(async ({ uuid, data }) => void (await fromUuidSync(uuid).update(data)), { uuid, data });

export const createActor = (gm: Seat, data: object): Promise<string> =>
  gm.evaluate(async (data) => (await Actor.create(data)).uuid, data);

export const addItem = (seat: Seat, uuid: string, data: object): Promise<string> =>
  seat.evaluate(async ({ uuid, data }) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid, {
    uuid,
    data,
  });

export const openTab = (sheet: Locator, tab: string) => sheet.locator(`button[data-tab="${tab}"]`).click();

export async function startEditing(sheet: Locator) {
  await sheet.locator("[data-action=toggleEditing][aria-pressed=false]").click();
  await expect(sheet.locator("input[name=name]")).toBeVisible();
}

/** axe cannot judge text on the paper's grain, so the pictures are lifted and the colour beneath is judged. */
export async function expectAccessible(seat: Seat, selector: string) {
  const content = ".cthulhu-yze, .cthulhu-yze * { background-image: none !important; }";
  const flat = await seat.addStyleTag({ content });
  const { violations } = await new AxeBuilder({ page: seat })
    .include(selector)
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .setLegacyMode()
    .analyze();
  await flat.evaluate((style) => style.remove());
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
