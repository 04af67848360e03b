import { defineConfig } from "@playwright/test";
import practice from "./playwright.config.ts";
import { readLicensed } from "./tools/foundry/licensed.ts";

const { generation } = readLicensed(process.env);

export default defineConfig({
  ...practice,
  // Each scenario starts its own server, and a licence covers one at a time.
  workers: 1,
  timeout: 600_000,
  // The tag @practice-table, and the file of the table's own tests.
  grepInvert: /practice-table/,
  projects: [{ name: `foundry-v${generation}`, use: { generation, licensed: true } }],
});
