import { DrawnMixin } from "../api/drawn.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h, icon, textButton } from "../dom.ts";
import { type Data, type Doc, host, world } from "../host.ts";
import { promptCreate, promptDelete, promptOwnership } from "../sheets/prompts.ts";
import { openDocument } from "../sheets/registry.ts";
import { type MenuEntry, menuEntry } from "../ux/context-menu.ts";
import { draggable, droppable } from "../ux/drag-drop.ts";
import { DOCUMENT_ICONS } from "../ux/text-editor.ts";
import { word } from "../words.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** As in Foundry, a directory is not drawn again for an update to anything else. */
const RENDER_UPDATE_KEYS = ["name", "img", "ownership", "sort", "folder"];

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, host.game.i18n.lang, { numeric: true });

export function entryRow(type: string, entry: { id: string; uuid: string; name: string; img?: unknown }): HTMLElement {
  const { id, uuid, name, img } = entry;
  const picture =
    typeof img === "string" && img
      ? h("img", { class: "thumbnail", src: img, alt: "", draggable: "false" })
      : icon(DOCUMENT_ICONS[type] ?? "file");
  const onkeydown = (event: KeyboardEvent): unknown => event.key === "Enter" && openDocument(uuid);
  const link = h("a", { class: "entry-name", role: "button", tabindex: 0, onkeydown }, name);
  const attributes = { class: "directory-item entry document", "data-entry-id": id, onclick: () => openDocument(uuid) };
  return h("li", { ...attributes, ...draggable({ type, uuid }) }, picture, link);
}

export function folderRow(name: string, rows: HTMLElement[]): HTMLElement {
  const header = h("header", { class: "folder-header" }, icon("folder-open"), name);
  return h("li", { class: "directory-item folder" }, header, h("ol", { class: "subdirectory plain" }, rows));
}

/** The frame of every list tab, with the hooks in its markup that packages add buttons to. */
export function directoryFrame(title: string, actions: Child, rows: HTMLElement[]): Child {
  const buttons = h("div", { class: "header-actions action-buttons flexrow" }, actions);
  return [
    h("header", { class: "directory-header flexcol" }, h("h2", {}, title), buttons),
    h(
      "ol",
      { class: "directory-list plain scrollable" },
      rows.length > 0 ? rows : h("li", { class: "hint" }, word("empty")),
    ),
    h("footer", { class: "directory-footer action-buttons flexcol" }),
  ];
}

export const createButton = (documentName: string): Child =>
  host.game.user.isGM &&
  textButton("plus", word("create"), { class: "create-entry", onclick: () => promptCreate(documentName) });

export async function importDocument(source: Doc): Promise<Doc | undefined> {
  const { documentName } = source;
  const data = source.pack ? world(documentName).fromCompendium(source) : source.toObject();
  return host.getDocumentClass(documentName).create(data);
}

abstract class DocumentDirectory extends DrawnMixin(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  abstract readonly documentName: "Actor" | "Item" | "RollTable" | "JournalEntry";

  override _draw(): Child {
    const { documentName } = this;
    const entries = world(documentName)
      .contents.filter((entry) => entry.visible)
      .sort(byName);
    const rowsIn = (folder?: Doc): HTMLElement[] =>
      entries
        .filter(({ _source }) => host.game.folders.get(_source.folder as string) === folder)
        .map(({ id, uuid, name, _source }) => entryRow(documentName, { id, uuid, name, img: _source.img }));
    const folders = host.game.folders.contents.toSorted(byName).flatMap((folder) => {
      const rows = rowsIn(folder);
      return rows.length > 0 ? folderRow(folder.name, rows) : [];
    });
    return directoryFrame(word(documentName), createButton(documentName), [...folders, ...rowsIn()]);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._follow(["Folder"], `create${this.documentName}`, `delete${this.documentName}`);
    host.Hooks.on(`update${this.documentName}`, (_entry: Doc, changed: Data) => {
      if (RENDER_UPDATE_KEYS.some((key) => key in changed)) this._redraw();
    });
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions.bind(this), "[data-entry-id]", { hookName });
    for (const [name, listener] of Object.entries(droppable((data) => this.#onDrop(data)))) {
      this.element.addEventListener(name.slice(2) as "drop", listener);
    }
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (label: string, sign: string, run: (target: Doc) => unknown): MenuEntry =>
      menuEntry(
        label,
        sign,
        () => host.game.user.isGM,
        (row) => {
          const target = world(this.documentName).get(row.dataset.entryId ?? "");
          return target && run(target);
        },
      );
    return [
      entry(word("ownership"), "lock", promptOwnership),
      entry(word("duplicate"), "copy", importDocument),
      entry(word("delete"), "trash", promptDelete),
    ];
  }

  async #onDrop({ type, uuid }: Data): Promise<void> {
    if (type !== this.documentName || typeof uuid !== "string" || !host.game.user.isGM) return;
    const dropped = await host.fromUuid(uuid);
    if (dropped && (dropped.pack ?? dropped.parent)) await importDocument(dropped);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  readonly documentName = "Item";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  readonly documentName = "RollTable";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  readonly documentName = "JournalEntry";
}
