import Handlebars from "handlebars";
import { CORE_TEMPLATES } from "./core-templates.ts";

type Template = Handlebars.TemplateDelegate;
type ReadText = (path: string) => Promise<string>;

export const handlebars = Handlebars.create();
const loading = new Map<string, Promise<Template>>();
let readText: ReadText;

export function readTemplatesWith(reader: ReadText): void {
  readText = reader;
}

async function compile(path: string): Promise<Template> {
  if (!/^(systems|templates)\/.+\.(hbs|html)$/.test(path)) throw new Error(`"${path}" is not a template's path.`);
  if (path.startsWith("templates/") && !(path in CORE_TEMPLATES)) throw new Error(`Unknown core template "${path}".`);
  return handlebars.compile(CORE_TEMPLATES[path] ?? (await readText(path)), { preventIndent: true });
}

/** The harsher reading: the partials are the cache, so a path that is already there never gets its alias. */
export async function getTemplate(path: string, id: string = path): Promise<Template> {
  const pending = loading.get(path) ?? compile(path);
  loading.set(path, pending);
  if (path in handlebars.partials) return pending;
  const template = await pending;
  handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
