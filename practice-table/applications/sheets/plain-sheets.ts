/** The table's own sheets, for documents that a system leaves to Foundry. */
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { DrawnMixin } from "../api/drawn.ts";
import { type Child, h, parse, textButton } from "../dom.ts";
import { fieldGroup, labelledGroup, text } from "../handlebars/inputs.ts";
import { type Data, type Doc, host, type List, type Model } from "../host.ts";
import { draggable } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";
import type { Page } from "./journal-sheet.ts";

const DrawnSheet = DrawnMixin(DocumentSheetV2);

const describe = async ({ _source }: Doc): Promise<HTMLElement> =>
  parse(await TextEditor.enrichHTML(text(_source.description)));

interface Table extends Doc {
  results: List<Doc & { range: [number, number] }>;
  draw(): Promise<unknown>;
}

export class RollTableSheet extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    viewPermission: "OBSERVER",
    window: { resizable: true },
    position: { width: 520, height: 600 },
  };

  override _toggleDisabled(): void {
    // Anyone who sees a table may draw from it.
  }

  override async _draw(): Promise<Child> {
    const table = this.document as Table; // Used for roll tables alone.
    const rows = table.results.contents
      .toSorted((a, b) => a.range[0] - b.range[0])
      .map(async (result) => {
        const range = h("th", { scope: "row" }, [...new Set(result.range)].join("–"));
        const attributes = { "data-result-id": result.id, ...draggable(result.toDragData()) };
        return h("tr", attributes, range, h("td", {}, h("strong", {}, result.name), await describe(result)));
      });
    const list = h("table", {}, h("tbody", {}, await Promise.all(rows)));
    const draw = textButton("dice", `${word("draw")} (${text(table._source.formula)})`, {
      onclick: () => table.draw(),
    });
    return [
      h("div", { class: "scrollable", tabindex: 0 }, await describe(table), list),
      h("footer", { class: "form-footer" }, draw),
    ];
  }
}

export class AdventureImporter extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["adventure-importer"], position: { width: 560 } };

  override get isEditable(): boolean {
    return host.game.user.isGM;
  }

  override async _draw(): Promise<Child> {
    const adventure = this.document as Doc & { import(options: Data): Promise<unknown> }; // Used for adventures alone.
    const onclick = async (): Promise<void> => {
      await adventure.import({ dialog: false });
      host.ui.notifications.info(h("p", {}, word("imported", adventure.name)).innerHTML);
      await this.close();
    };
    const button = textButton("download", word("import"), { class: "import", onclick });
    return [
      h("div", { class: "scrollable" }, await describe(adventure)),
      h("footer", { class: "form-footer" }, button),
    ];
  }
}

/** Edits a name, and a text page's text or the fields of a region behaviour. */
export class FieldsSheet extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = {
    viewPermission: "OBSERVER",
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override _draw(): Child {
    const name = h("input", { type: "text", name: "name", id: `${this.id}-name`, value: this.document.name });
    const save = textButton("floppy-disk", word("save"), { type: "submit" });
    return [labelledGroup(word("name"), name), this.#fields(), h("footer", { class: "form-footer" }, save)];
  }

  #fields(): Child {
    const { documentName } = this.document;
    if (documentName === "JournalEntryPage") {
      return h("prose-mirror" as "div", { name: "text.content", value: (this.document as Page).text.content ?? "" });
    }
    if (documentName !== "RegionBehavior") return null;
    const { system } = this.document as Doc & { system: Partial<Model> };
    return Object.entries(system.schema?.fields ?? {}).map(([key, field]) =>
      fieldGroup(field, { name: `system.${key}`, value: system._source?.[key], rootId: this.id, localize: true }),
    );
  }
}
