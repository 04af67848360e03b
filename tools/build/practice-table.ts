import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import type { Pack } from "../packs/build.ts";
import { type Project, writeFile } from "../project.ts";

export async function buildPracticeTable({ root, dist, castPack }: Project, packs: Pack[]): Promise<void> {
  rmSync(join(dist, "practice-table"), { recursive: true, force: true });
  await build({ configFile: join(root, "practice-table/vite.config.ts"), logLevel: "warn" });
  const cast = packs.filter(({ topic }) => topic === castPack);
  const write = (file: string, entries: [string, unknown][]): void => {
    writeFile(dist, `practice-table/${file}`, JSON.stringify(Object.fromEntries(entries)));
  };
  write(
    "packs.json",
    packs.map(({ name, documents }) => [name, documents]),
  );
  write(
    "cast.json",
    cast.map(({ language, documents }) => [language, documents]),
  );
}
