import { test as base, expect } from "@playwright/test";
import { serveBuild } from "./browser-launch.ts";
import { Table } from "./browser-table.ts";

export { expect };
export type { Seat } from "./browser-seat.ts";
export type { Table };

export const test = base.extend<{ generation: 13 | 14; table: Table }, { tableUrl: string }>({
  generation: [14, { option: true }],

  tableUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await serveBuild();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],

  table: async ({ context, tableUrl, generation }, use) => {
    const table = new Table(context, tableUrl, generation);
    await use(table);
    expect(table.errors, "errors in the browser").toEqual([]);
  },
});
