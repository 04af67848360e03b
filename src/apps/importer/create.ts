// Makes documents of what was read.
import { valueAt, withValueAt } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import { classOf } from "../../kit/documents.ts";
import { say, t } from "../../kit/speech.ts";
import type { Entry } from "../../rules/importer/entry.ts";
import { checkSize, isBook, parseText, unreadLines } from "../../rules/importer/parse.ts";
import { labelOf } from "../../rules/importer/write.ts";
import { loadCatalogue } from "./catalogue.ts";

export interface Imported {
  readonly actors: unknown[];
  readonly items: unknown[];
  readonly unread: string[];
}

const html = (paragraphs: readonly string[]): string =>
  paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join("");

export const kindOf = ({ type }: Entry): string => t(`TYPES.${isBook(type) ? "Item" : "Actor"}.${type}`);

export const nameOf = (entry: Entry): string => entry.name || kindOf(entry);

export const missingText = ({ missing }: Entry): string =>
  missing.length ? t("CYZE.Importer.Missing", { labels: missing.map((key) => say(labelOf(key))) }) : "";

function systemOf(entry: Entry): object {
  const fields = { ...entry.fields };
  for (const [path, texts] of Object.entries(entry.prose)) {
    fields[path] = path.startsWith("traits.") ? texts.join("\n") : html(texts);
  }
  const unread = unreadLines(entry.unread);
  const kept = html([missingText(entry), unread.length ? t("CYZE.Importer.Kept") : "", ...unread].filter(Boolean));
  // An item has no notes, and its description may reach the players.
  if (isBook(entry.type)) {
    if (kept) fields.description = `${html(entry.prose.description ?? [])}<section class="secret">${kept}</section>`;
  } else if (kept) fields.notes = html(entry.prose.notes ?? []) + kept;
  if (entry.type === "tome" && !entry.base) {
    fields.rituals = entry.parts.map((ritual) => ({
      id: foundry.utils.randomID(),
      name: nameOf(ritual),
      img: ritual.base?.img ?? "",
      source: valueAt(ritual.base, "_stats.compendiumSource") ?? "",
      system: systemOf(ritual),
    }));
  }
  const start = foundry.utils.deepClone<object>(entry.base?.system ?? {});
  return Object.entries(fields).reduce((system, [path, value]) => withValueAt(system, path, value), start);
}

const dataOf = (entry: Entry): object => ({
  ...entry.base,
  _id: foundry.utils.randomID(),
  name: nameOf(entry),
  type: entry.type,
  system: systemOf(entry),
});

export async function importText(text: unknown): Promise<Imported> {
  if (!game.user.isGM) refuse("CYZE.Kit.GMOnly");
  if (typeof text !== "string") refuse("CYZE.Importer.NotText");
  checkSize(text.length);
  const { entries, unread } = parseText(text, await loadCatalogue());
  const create = async (name: string, data: readonly object[]): Promise<unknown[]> =>
    data.length ? classOf(name).createDocuments(data, {}) : [];
  const people = entries.filter(({ type }) => !isBook(type));
  const items = await create("Item", entries.filter(({ type }) => isBook(type)).map(dataOf));
  try {
    const actors = await create(
      "Actor",
      people.map((entry) => ({ ...dataOf(entry), items: entry.parts.map(dataOf) })),
    );
    return { actors, items, unread: unreadLines(unread) };
  } catch (error) {
    const ids = items.map((item) => String(valueAt(item, "id")));
    if (ids.length) await classOf("Item").deleteDocuments(ids, {});
    throw error;
  }
}
