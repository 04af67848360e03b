import { listFiles, type Project, readText } from "../project.ts";
import { branchesOf, type Dictionary } from "./language.ts";

/** A text that may name language keys, templates and assets. */
export interface Source {
  file: string;
  text: string;
}

export interface Reference {
  file: string;
  path: string;
}

const COMMENT = /^\s*\/\/.*$|^\s*\/\*[^]*?\*\/|\{\{!--[^]*?--\}\}|\{\{![^]*?\}\}/gm;

export function readSources({ root }: Project): Source[] {
  return ["src", "templates", "styles"]
    .flatMap((folder) => listFiles(root, folder))
    .filter((file) => /\.(ts|hbs|css)$/.test(file) && !file.endsWith(".test.ts"))
    .map((file) => ({ file, text: readText(root, file).replace(COMMENT, "") }));
}

/** A literal must be a key or a group of keys; one that an expression completes must begin some key. */
export function missingKeys(project: Project, sources: Source[], dictionary: Dictionary): string[] {
  const branches = branchesOf(dictionary);
  const keys = [...dictionary.keys()];
  const literal = new RegExp(`["'\`](${project.languagePrefix}\\.[\\w.-]*)(\\$\\{|\\{\\{)?`, "g");
  const exists = (key: string, open: boolean): boolean =>
    open ? keys.some((known) => known.startsWith(key)) : dictionary.has(key) || branches.has(key);
  return sources.flatMap(({ file, text }) =>
    [...text.matchAll(literal)]
      .filter(([, key = "", expression]) => !exists(key, expression !== undefined || key.endsWith(".")))
      .map(([, key = ""]) => `${file}: the language key ${key} is missing`),
  );
}

/** Templates are named from the system's root, from `templates/`, or as `templatePath("name")`. */
export function missingTemplates({ root }: Project, sources: Source[]): string[] {
  const templates = new Set(listFiles(root, "templates"));
  return [/(?:\btemplates\/|["'`](?![\w/-]*templates\/))(\w[\w/-]*)\.hbs/g, /\btemplatePath\(\s*"([^"]+)"/g]
    .flatMap((pattern) => findPaths(sources, pattern))
    .filter(({ path }) => !templates.has(`templates/${path}.hbs`))
    .map(({ file, path }) => `${file}: the template templates/${path}.hbs is missing`);
}

export function assetReferences(sources: Source[]): Reference[] {
  return findPaths(sources, /\b(assets\/[\w/.-]+\.[a-z\d]+)\b(?![$/{])/g);
}

function findPaths(sources: Source[], pattern: RegExp): Reference[] {
  return sources.flatMap(({ file, text }) => [...text.matchAll(pattern)].map(([, path = ""]) => ({ file, path })));
}
