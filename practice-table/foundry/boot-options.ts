import type { Connection, Data, Generation, Manifest, SeatName } from "../store/protocol.ts";

/** What the interface half is told before the system loads. */
export interface InterfaceContext {
  generation: Generation;
  manifest: Manifest;
  /** Reads a file by its Foundry path, such as `systems/<id>/templates/x.hbs`; rejects when there is none. */
  readText(path: string): Promise<string>;
}

export interface Sheet {
  render(options?: boolean | Data, legacyOptions?: Data): unknown;
  close(options?: Data): unknown;
}

/** The applications, as the documents need them. */
export interface InterfaceHalf {
  /** Before the system is imported: adds `foundry.applications`, `Handlebars`, `CONFIG.ui` and `CONFIG.TextEditor`. */
  install(context: InterfaceContext): void | Promise<void>;
  /** Between `setup` and `ready`: fills `ui` and draws it. */
  start(): void | Promise<void>;
  /** Builds a document's sheet, which the document then keeps; null when none is registered. */
  createSheet(document: object): Sheet | null;
  /** The body of `ChatMessage#renderHTML`, its hook included. */
  renderMessage(message: object, options: Data): Promise<HTMLElement>;
}

export interface BootOptions {
  connection: Connection;
  world: string;
  seat: SeatName;
  lang: string;
  generation: Generation;
  applications: InterfaceHalf;
  readText(path: string): Promise<string>;
  /** Runs one of the manifest's `esmodules`, given by its Foundry path. */
  importModule(path: string): Promise<unknown>;
  /** Holds client settings. */
  storage: Pick<Storage, "getItem" | "setItem">;
  /** The store hung up: `replaced` when the world was imported or reset, so the page should reload. */
  onClosed?(reason: "disconnected" | "replaced"): void;
}
