import { h, icon, parse } from "../dom.ts";
import { type Data, type Doc, host } from "../host.ts";
import { getDragEventData } from "./drag-drop.ts";

interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: Doc;
}

type Replacer = (match: RegExpExecArray) => Promise<Node | null | undefined>;

export const DOCUMENT_ICONS: Record<string, string> = {
  Actor: "user",
  Adventure: "folder-tree",
  Item: "suitcase",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  Macro: "code",
  RollTable: "table-list",
  Scene: "map",
};

function textNodes(node: Node): Text[] {
  return [...node.childNodes].flatMap((child) =>
    child.nodeType === Node.TEXT_NODE ? [child as Text] : textNodes(child),
  );
}

async function replaceText(root: HTMLElement, pattern: RegExp, replacer: Replacer): Promise<void> {
  for (const text of textNodes(root)) {
    const pieces: (Node | string)[] = [];
    let position = 0;
    for (const match of text.data.matchAll(pattern)) {
      const replacement = await replacer(match);
      if (!replacement) continue;
      pieces.push(text.data.slice(position, match.index), replacement);
      position = match.index + match[0].length;
    }
    if (pieces.length > 0) text.replaceWith(...pieces, text.data.slice(position));
  }
}

async function contentLink(uuid: string, label: string | undefined, relative?: Doc): Promise<HTMLElement> {
  const target = await host.fromUuid(uuid, { relative }).catch(() => null);
  if (!target) return h("a", { class: "content-link broken", "data-uuid": uuid }, icon("link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName };
  const sign = icon(DOCUMENT_ICONS[target.documentName] ?? "link");
  return h("a", { class: "content-link", draggable: "true", ...data }, sign, label ?? target.name);
}

async function enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
  const root = parse(content ?? "");
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (options.documents !== false) {
    const links = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;
    await replaceText(root, links, ([, uuid = "", label]) => contentLink(uuid, label, options.relativeTo));
  }
  for (const { id, pattern, enricher, onRender } of options.custom === false ? [] : host.CONFIG.TextEditor.enrichers) {
    await replaceText(root, pattern, async (match) => {
      const element = await enricher(match, options);
      if (!element || !id || !onRender) return element;
      const wrapper = document.createElement("enriched-content");
      wrapper.setAttribute("enricher", id);
      wrapper.append(element);
      return wrapper;
    });
  }
  return root.innerHTML;
}

/** Enriched text travels as a string, so an enricher's listeners are bound when its element reaches the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const id = this.getAttribute("enricher");
    host.CONFIG.TextEditor.enrichers.find((enricher) => enricher.id === id)?.onRender?.(this);
  }
}

const methods = { enrichHTML, getDragEventData };
export const TextEditor = { ...methods, implementation: methods };
