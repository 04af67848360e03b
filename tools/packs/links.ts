import { asData, type Data, isData, mapData, mapMembers } from "../data.ts";
import { typeset } from "../translation.ts";
import type { Library, Target } from "./documents.ts";
import { renderMarkdown, renderMarkdownFile } from "./markdown.ts";
import { type Entry, entryError } from "./sources.ts";

const TEXT_LINK = /@(UUID|Embed)\[([^\]\s#]*)/g;
const NOT_PROSE = new Set(["command", "formula", "source"]);

/** The last step, once every document has its id: links, Markdown, asset paths and typography. */
export function resolveLinks(library: Library, entry: Entry, document: Data): Data {
  const { project, language, targets } = library;

  const find = (address: string): Target => {
    const target = targets.get(address) ?? [...targets.values()].find(({ uuid }) => uuid === address);
    if (!target) throw entryError(entry, `broken link to ${address}`);
    return target;
  };

  const text = (value: string): string => {
    if (value.startsWith("assets/")) return `systems/${project.id}/${value}`;
    const linked = value
      .replace(TEXT_LINK, (_, kind: string, address: string) => `@${kind}[${find(address).uuid}`)
      .replaceAll(`src="assets/`, `src="systems/${project.id}/assets/`);
    return typeset(linked, language);
  };

  const devices: Record<string, (argument: string) => string> = {
    $uuid: (address) => find(address).uuid,
    $id: (address) => find(address).id,
    $markdown: (source) => text(renderMarkdown(source)),
    $markdownFile: (file) => text(renderMarkdownFile(library, file)),
  };

  const resolve = (value: unknown, field: string): unknown => {
    if (typeof value === "string") return NOT_PROSE.has(field) ? value : text(value);
    if (!isData(value)) return mapMembers(value, resolve);
    const name = Object.keys(value).find((key) => key.startsWith("$"));
    if (!name) return mapData(withTargetLook(value, find), resolve);
    const [device, argument] = [devices[name], value[name]];
    if (!device) throw entryError(entry, `${field}: unknown device ${name}`);
    if (typeof argument !== "string" || Object.keys(value).length > 1) {
      throw entryError(entry, `${field}: ${name} takes one text and nothing beside it`);
    }
    return device(argument);
  };

  return mapData(document, resolve);
}

/** A table row that points to a document takes that document's name and image, unless it has its own. */
function withTargetLook(row: Data, find: (address: string) => Target): Data {
  const { $uuid } = asData(row.documentUuid);
  if (row.type !== "document" || typeof $uuid !== "string") return row;
  const { name, img } = find($uuid).document;
  return { name, img, ...row };
}
