import { randomUUID } from "node:crypto";
import { type BrowserContext, chromium } from "@playwright/test";
import type { SeatName } from "../../practice-table/store/protocol.ts";
import { launchOptions, serveBuild, VIEWPORT } from "./browser-launch.ts";
import { type Seat, seatActions } from "./browser-seat.ts";

export interface SeatOptions {
  lang?: "fr" | "en";
  theme?: "light" | "dark";
  base?: "intrusive";
}

/** A fresh world on the practice table. A driver for real Foundry would replace this class alone. */
export class Table {
  readonly world = randomUUID();
  readonly generation: 13 | 14;
  /** Console errors and uncaught errors, from every seat. */
  readonly errors: string[] = [];
  readonly #context: BrowserContext;
  readonly #url: string;
  readonly #allowed: RegExp[] = [];

  constructor(context: BrowserContext, url: string, generation: 13 | 14) {
    this.#context = context;
    this.#url = url;
    this.generation = generation;
  }

  /** Lets through an error that the scenario provokes on purpose. */
  allowError(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  /** Opens a tab, and waits until the game is ready. Closing the tab takes the seat offline. */
  async seat(seat: SeatName, { lang = "en", theme = "light", base }: SeatOptions = {}): Promise<Seat> {
    const page = await this.#context.newPage();
    const report = (text: string) =>
      this.#allowed.some((pattern) => pattern.test(text)) || this.errors.push(`${seat}: ${text}`);
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && report(`${message.text()} (${message.location().url})`),
    );
    const query = new URLSearchParams({
      world: this.world,
      seat,
      lang,
      theme,
      foundry: String(this.generation),
      ...(base && { base }),
    });
    await page.goto(`${this.#url}?${query}`);
    const outcome = await page.locator("body[data-table]").getAttribute("data-table", { timeout: 60_000 });
    if (outcome !== "open") throw new Error(`The table did not open.\n${this.errors.join("\n")}`);
    await page.evaluate(() => document.fonts.ready);
    return Object.assign(page, seatActions(page));
  }
}

/** A table outside the test runner, for scripts that take screenshots or measure. */
export async function withTable<T>(run: (table: Table) => Promise<T>, generation: 13 | 14 = 14): Promise<T> {
  const { url, stop } = await serveBuild();
  const browser = await chromium.launch(launchOptions);
  const context = await browser.newContext({ viewport: VIEWPORT });
  // tsx wraps named functions in this helper, even those that are sent to the page.
  await context.addInitScript("globalThis.__name = (target) => target;");
  const table = new Table(context, url, generation);
  try {
    return await run(table);
  } finally {
    for (const error of table.errors) console.error(error);
    await browser.close();
    stop();
  }
}
