// Reads a text of stat blocks. Every line ends up in an entry or in the list of what was not understood.
import { refuse } from "../../core/refusal.ts";
import { readActor } from "./actors.ts";
import { type Block, readBlocks, splitTitle, typeOf } from "./blocks.ts";
import {
  addProse,
  type Catalogue,
  type Entry,
  leave,
  newEntry,
  setField,
  setFigure,
  unquoted,
  type Unread,
} from "./entry.ts";
import { readLines } from "./lines.ts";
import { type Fact, scan } from "./scan.ts";

export const MAX_BYTES = 1_000_000;

export interface Reading {
  readonly entries: readonly Entry[];
  /** In the order of the text. */
  readonly unread: readonly Unread[];
}

export const isBook = (type: string): boolean => type === "tome" || type === "ritual";

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) refuse("CYZE.Importer.TooLong");
}

function utf8Size(text: string): number {
  return text.replace(/[\u0800-\ud7ff\ue000-\uffff]/g, "...").replace(/[\u0080-\uffff]/g, "..").length;
}

function readBookFact(entry: Entry, fact: Fact): void {
  const { key, text, value, unit } = fact;
  const isRitual = entry.type === "ritual";
  if (key === "rank" || key === "mythos") setFigure(entry, fact, "rank");
  else if (key === "description") addProse(entry, key, text);
  else if (key === "ingredients" && isRitual) setField(entry, fact, key, text);
  else if (key === "fright" && isRitual) setFigure(entry, fact, key);
  else if (key === "duration" && isRitual && unit) {
    setField(entry, fact, "duration.value", value);
    setField(entry, fact, "duration.unit", unit);
  } else if (text) leave(entry, fact, key === "duration" ? "value" : "unknown");
}

/** The rituals that a line merely names. */
function namedRituals({ key, text }: Fact, catalogue: Catalogue): Entry[] {
  const found = key === "text" ? text.split(/[,;]/).map((name) => catalogue.find("ritual", name)) : [];
  return found.every(Boolean) ? found.map((base) => newEntry("ritual", "", base)) : [];
}

function readEntry(block: Block, type: string, catalogue: Catalogue, tome?: Entry): Entry {
  const { title, intro, facts } = block;
  const written = title?.text ?? "";
  const [name, rest] = title?.key === "name" ? [unquoted(written), ""] : splitTitle(written);
  const entry = newEntry(type, name);
  addProse(entry, "description", rest);
  if (!name) entry.missing.push("name");
  if (!isBook(type)) {
    readActor(entry, intro.concat(facts), catalogue);
    return entry;
  }
  tome?.parts.push(entry);
  for (const { text } of intro) addProse(entry, "description", text);
  for (const fact of facts) {
    const named = tome || type === "tome" ? namedRituals(fact, catalogue) : [];
    for (const ritual of named) (tome ?? entry).parts.push(ritual);
    if (!named.length) readBookFact(tome ? { ...entry, unread: tome.unread } : entry, fact);
  }
  for (const ritual of block.rituals) readEntry(ritual, "ritual", catalogue, entry);
  if (!("rank" in entry.fields)) entry.missing.push("rank");
  if (type === "ritual" && !("duration.unit" in entry.fields)) entry.missing.push("duration");
  return entry;
}

export function parseText(text: string, catalogue: Catalogue): Reading {
  checkSize(text.length);
  checkSize(utf8Size(text));
  const facts = scan(readLines(text), (type, name) => !!catalogue.find(type, name));
  const all = readBlocks(facts).map((block) => {
    const type = typeOf(block);
    if (type) return readEntry(block, type, catalogue);
    const nothing = newEntry("", "");
    for (const fact of [block.title ?? [], block.intro, block.facts].flat()) leave(nothing, fact, "unknown");
    return nothing;
  });
  const entries = all.filter(({ type }) => type);
  const unread = all.flatMap((entry) => entry.unread).sort((a, b) => a.number - b.number);
  // What belongs to no entry is kept with the first.
  for (const entry of all) if (!entry.type) for (const line of entry.unread) entries[0]?.unread.push(line);
  return { entries, unread };
}

/** Each line once, however many of its parts were left. */
export function unreadLines(unread: readonly Unread[]): string[] {
  return unread
    .filter(({ number, line }, at) => unread[at - 1]?.number !== number || unread[at - 1]?.line !== line)
    .map(({ line }) => line);
}
