import { Refusal, refuse } from "../../core/refusal.ts";
import { type Commands, GameWindow, openWindow } from "../../kit/sheets/game-window.ts";
import { notify, say, t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import type { Catalogue, Entry } from "../../rules/importer/entry.ts";
import { checkSize, parseText } from "../../rules/importer/parse.ts";
import { labelOf } from "../../rules/importer/write.ts";
import { loadCatalogue } from "./catalogue.ts";
import { importText, kindOf, missingText, nameOf } from "./create.ts";
import { decodeText } from "./decode.ts";

const MOST_SHOWN = 100;
const TYPING_PAUSE_MS = 200;

/** A field that was read, as a few words. Blank for those that another one speaks for. */
function fieldText(path: string, value: unknown, fields: Entry["fields"]): string {
  const key = path.replace(/^(?:attributes|skills)\.|\.value$/g, "");
  if (key === "condition") return t(`CYZE.Status.${String(value)}`);
  if (/\.|effects|ready|worn|carried/.test(key)) return "";
  const count = Number(value);
  if (key === "dice") return t("CYZE.Monster.Trait.dice", { count });
  const label = say(labelOf(key));
  if (key === "duration") return `${label} ${t(`CYZE.Clock.Amount.${String(fields["duration.unit"])}`, { count })}`;
  const text = typeof value === "number" ? value.toLocaleString(game.i18n.lang) : String(value);
  const max = key === "health" && Number(fields["health.max"]);
  if (max && max !== value) return `${label} ${text}/${max}`;
  return value === true ? label : `${label} ${key === "range" ? t(`CYZE.Range.${text}`) : text}`;
}

function partView(entry: Entry): object {
  const { fields } = entry;
  const faces = new Set([fields["faces.from"], fields["faces.to"]].filter(Boolean));
  return {
    ...entry,
    name: nameOf(entry),
    faces: [...faces].join("–"),
    figures: Object.entries(fields).flatMap(([path, value]) => fieldText(path, value, fields) || []),
    missing: missingText(entry),
  };
}

function entryView(entry: Entry): object {
  return { ...partView(entry), kind: kindOf(entry), parts: entry.parts.slice(0, MOST_SHOWN).map(partView) };
}

class ImportWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "cyze-import",
    classes: ["cyze-import"],
    window: { title: "CYZE.Importer.Title", icon: "fa-solid fa-file-import" },
    position: { width: 900, height: 620 },
  };

  static override PARTS = {
    source: { template: templatePath("importer/source") },
    preview: { template: templatePath("importer/preview"), scrollable: [".cyze-import-result"] },
  };

  #text = "";
  #busy = false;
  #catalogue: Promise<Catalogue> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override readonly commands: Commands = {
    browse: () => this.element.querySelector<HTMLElement>("[type=file]")?.click(),
    import: () => this.#import(),
  };

  protected override async view(): Promise<object> {
    const text = this.#text;
    try {
      const { entries, unread } = parseText(text, await (this.#catalogue ??= loadCatalogue()));
      return {
        text,
        entries: entries.slice(0, MOST_SHOWN).map(entryView),
        unread: unread.slice(0, MOST_SHOWN),
        unreadCount: unread.length,
        isCut: Math.max(entries.length, unread.length) > MOST_SHOWN,
        count: entries.length,
      };
    } catch (error) {
      if (error instanceof Refusal) return { text, problem: say(error.reason) };
      throw error;
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", () => {
      this.#text = this.element.querySelector("textarea")?.value ?? "";
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.render({ parts: ["preview"] }), TYPING_PAUSE_MS);
    });
  }

  protected override async onField(name: string, _value: unknown, control: HTMLElement): Promise<void> {
    // Only the file input bears that name.
    const input = control as HTMLInputElement;
    const file = name === "file" && input.files?.[0];
    const area = this.element.querySelector("textarea");
    if (!file || !area) return;
    // So that the same file can be chosen again.
    input.value = "";
    checkSize(file.size);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (/\0|^%PDF|^\{\\rtf/.test(text)) refuse("CYZE.Importer.NotText");
    area.value = this.#text = [area.value.trim(), text].filter(Boolean).join("\n\n");
    await this.render({ parts: ["preview"] });
  }

  async #import(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const { actors, items, unread } = await importText(this.#text);
      if (!actors.length && !items.length) refuse("CYZE.Importer.Nothing");
      notify("info", t("CYZE.Importer.Done", { actors: actors.length, items: items.length, unread: unread.length }));
      await this.close();
    } finally {
      this.#busy = false;
    }
  }
}

export const openImporter = (): Promise<unknown> => openWindow(ImportWindow);
