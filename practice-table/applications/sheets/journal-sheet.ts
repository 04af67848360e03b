import type { ApplicationV2 } from "../api/application.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { DrawnMixin } from "../api/drawn.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h, iconButton, parse, textButton } from "../dom.ts";
import { type Data, type Doc, host, type List } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";
import { promptCreate } from "./prompts.ts";
import { registeredSheet } from "./registry.ts";

export interface Page extends Doc {
  type: string;
  src: string | null;
  title: { show: boolean };
  text: { content?: string };
}

/** Shows one page at a time, beside the list of those that the user may read. */
export class JournalEntrySheet extends DrawnMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true },
    position: { width: 900, height: 680 },
  };

  #pageId: unknown;
  #pageSheet: ApplicationV2 | undefined;

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#pageId = options.pageId ?? this.#pageId;
  }

  /** Readers who own nothing must still turn the pages, but a button within a page is lost to them. */
  override _toggleDisabled(disabled: boolean): void {
    for (const button of this.element.querySelectorAll(".journal-entry-page button")) {
      button.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    void this.#pageSheet?.close();
  }

  override async _draw(): Promise<Child> {
    const entry = this.document as Doc & { pages: List<Page> }; // Used for journal entries alone.
    const pages = entry.pages.contents
      .filter((page) => page.testUserPermission(host.game.user, "OBSERVER"))
      .sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    const current = pages.find((page) => page.id === this.#pageId) ?? pages[0];
    const links = pages.map(({ id, name }) => {
      const onclick = (): unknown => this.render({ pageId: id });
      return h(
        "li",
        { "data-page-id": id },
        h("button", { type: "button", "aria-pressed": String(id === current?.id), onclick }, name),
      );
    });
    const add = textButton("plus", word("addPage"), {
      onclick: () => promptCreate("JournalEntryPage", { parent: entry }),
    });
    return [
      h("aside", { class: "journal-sidebar" }, h("ol", { class: "plain scrollable" }, links), this.isEditable && add),
      h("section", { class: "journal-entry-content", tabindex: 0 }, current && (await this.#drawPage(current))),
    ];
  }

  async #drawPage(page: Page): Promise<HTMLElement> {
    const onclick = (): unknown => page.sheet?.render({ force: true });
    const edit = this.isEditable && iconButton("pen-to-square", word("edit"), { class: "icon edit-page", onclick });
    const attributes = { class: `journal-entry-page ${page.type}`, "data-page-id": page.id };
    const article = h("article", attributes, edit);

    await this.#pageSheet?.close();
    const Sheet = registeredSheet(page);
    if (Sheet) {
      const window = { frame: false, positioned: false };
      this.#pageSheet = await new Sheet({ id: "{id}-view", tag: "div", document: page, mode: "view", window }).render(
        true,
      );
      article.classList.add(...(this.#pageSheet.options.viewClasses as string[]));
      // A page's view cannot count on its sheet's classes.
      this.#pageSheet.element.removeAttribute("class");
      article.append(this.#pageSheet.element);
      return article;
    }
    const body = parse(await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page }));
    body.className = "journal-page-content";
    if (page.src) body.append(h("img", { src: page.src, alt: page.name }));
    if (page.title.show) article.append(h("header", { class: "journal-page-header" }, h("h1", {}, page.name)));
    article.append(body);
    return article;
  }
}
