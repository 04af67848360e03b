// What browser tests of the sheets do again and again.
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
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

/** All of axe's usual rules and WCAG 2.2's size of targets, but for the page's landmarks, which are Foundry's. */
const AXE_RULES = {
  "target-size": { enabled: true },
  region: { enabled: false },
  "landmark-no-duplicate-banner": { enabled: false },
};

/** A theme changes nothing but colours, so only these need both. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function violationsIn(seat: Page, selector: string, coloursOnly: boolean): Promise<string[]> {
  // axe is slow to load, and once is enough for a page.
  const axeSource = (await seat.evaluate(() => "axe" in window)) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page: seat, axeSource })
    .include(selector)
    .options({ resultTypes: ["violations"], ...(coloursOnly ? { runOnly: COLOUR_RULES } : { rules: AXE_RULES }) })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ""}`));
}

/** In both themes. axe cannot judge text on the paper's grain, so the pictures are lifted and the colour beneath is judged. */
export async function expectAccessible(seat: Page, selector: string, name = selector) {
  const content = ".cthulhu-yze, .cthulhu-yze * { background-image: none !important; }";
  const flat = await seat.addStyleTag({ content });
  for (let flip = 0; flip < 2; flip++) {
    const theme = await seat.evaluate(() =>
      ["theme-light", "theme-dark"].filter((name) => document.body.classList.toggle(name)),
    );
    expect(theme).toHaveLength(1);
    expect.soft(await violationsIn(seat, selector, flip > 0), `${name}, ${theme[0]}`).toEqual([]);
  }
  await flat.evaluate((style) => style.remove());
}
