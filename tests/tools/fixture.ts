import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { loadProject, writeFile } from "../../tools/project.ts";

type Files = Record<string, string | undefined>;

export const MANIFEST = {
  id: "demo",
  title: "Demo",
  compatibility: { minimum: "13.351" },
  esmodules: ["demo.mjs"],
  languages: [
    { lang: "fr", name: "Français", path: "lang/fr.json" },
    { lang: "en", name: "English", path: "lang/en.json" },
  ],
  documentTypes: { Actor: { hero: {} }, Item: { tool: {} } },
};

const DEMO: Files = {
  "package.json": JSON.stringify({ version: "1.2.3", config: { languagePrefix: "DEMO", castPack: "heroes" } }),
  "system.json": JSON.stringify(MANIFEST),
  LICENSE: "licence",
  "CREDITS.md": "credits",
  "src/main.ts": `console.log("DEMO.greeting");`,
  "lang/main.yaml": `
DEMO.greeting: { fr: "Bonjour {name} !", en: "Hello {name}!" }
TYPES: { Actor: { hero: { fr: Héros, en: Hero } }, Item: { tool: { fr: Outil, en: Tool } } }`,
  "packs/tools/pack.yaml": "{ type: Item, label: { fr: Outils, en: Tools }, folder: { fr: Matériel, en: Kit } }",
  "packs/tools/rope.yaml":
    "{ key: rope, icon: rope-coil, type: tool, name: { fr: Corde, en: Rope }, system: { bonus: 1, weight: 2 } }",
};

/** A folder holding these files, removed after the test. */
export function temporaryFolder(files: Files = {}) {
  const root = mkdtempSync(join(tmpdir(), "tools-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) if (content !== undefined) writeFile(root, path, content);
  return root;
}

/** A tiny system of another name, with these files added, replaced or (when undefined) removed. */
export function demoProject(files: Files = {}) {
  const root = temporaryFolder({ ...DEMO, ...files });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  return loadProject(root);
}

export function topic(name: string, type: string, entries: string): Files {
  return {
    [`packs/${name}/pack.yaml`]: `{ type: ${type}, label: { fr: ${name}, en: ${name} }, hidden: true }`,
    [`packs/${name}/entries.yaml`]: entries,
  };
}
