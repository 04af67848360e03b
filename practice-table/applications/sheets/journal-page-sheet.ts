import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { HandlebarsApplicationMixin, type Parts } from "../api/handlebars-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Data, type Doc, host } from "../host.ts";
import { allWords, word } from "../words.ts";

/** The base of a custom page type's sheet: a window when editing, a frameless block inside the entry when viewing. */
export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry-page"],
    includeTOC: false,
    mode: "edit",
    viewClasses: [],
    viewPermission: "OBSERVER",
    window: { resizable: true },
    position: { width: 600, height: 680 },
    form: { submitOnChange: true },
  };

  static EDIT_PARTS: Parts = {
    header: { template: "templates/journal/parts/page-header.hbs" },
    footer: { template: "templates/journal/parts/page-footer.hbs", classes: ["journal-footer"] },
  };

  static VIEW_PARTS: Parts = {};

  get page(): Doc {
    return this.document;
  }

  get isView(): boolean {
    return this.options.mode === "view";
  }

  override _configureRenderParts(): Parts {
    const { EDIT_PARTS, VIEW_PARTS } = this.constructor as typeof JournalEntryPageHandlebarsSheet;
    return host.foundry.utils.deepClone(this.isView ? VIEW_PARTS : EDIT_PARTS);
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { name, uuid, _source } = this.page;
    return { ...(await super._prepareContext(options)), name, uuid, title: _source.title };
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header") context.words = allWords();
    if (partId === "footer")
      context.buttons = [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: word("save") }];
    return context;
  }

  override _insertElement(element: HTMLElement): void {
    if (!this.isView) super._insertElement(element);
  }
}
