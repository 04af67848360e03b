import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../../tools/cli/server.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

/** With no path, Playwright uses its own Chromium. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

export const VIEWPORT = { width: 1366, height: 768 };

/** Serves the last build on a free port. */
export async function serveBuild() {
  const { id } = JSON.parse(readFileSync(join(ROOT, "system.json"), "utf8"));
  if (!existsSync(join(ROOT, "dist/practice-table/index.html"))) throw new Error("Run `npm run build` first.");
  const { server, url } = await serve(join(ROOT, "dist", id), 0);
  return { url, stop: () => server.close().closeAllConnections() };
}
