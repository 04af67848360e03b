// What a text is read into, and what reading needs to know.
import type { AnyItem } from "../items.ts";
import type { Fact } from "./scan.ts";

/** The items that a name can stand for. */
export interface Catalogue {
  find(type: string, name: string): AnyItem | undefined;
  /** Whether an item that was found belongs to this world alone. */
  isLocal(item: AnyItem): boolean;
}

export type Reason = "unknown" | "twice" | "value" | "misplaced" | "item" | "derived";

export interface Unread {
  readonly number: number;
  /** The whole line as written, unless it is very long. */
  readonly line: string;
  readonly part: string;
  readonly reason: Reason;
}

/** A document to be. */
export interface Entry {
  readonly type: string;
  readonly name: string;
  /** The known item that it copies. */
  readonly base?: AnyItem | undefined;
  /** By path in `system`. */
  readonly fields: Record<string, unknown>;
  /** Plain paragraphs, by the path of a rich text in `system`. */
  readonly prose: Record<string, string[]>;
  /** An actor's items, or a tome's rituals. */
  readonly parts: Entry[];
  readonly unread: Unread[];
  /** The labels that were expected and not found. */
  readonly missing: string[];
}

const LONGEST_QUOTE = 400;

export function newEntry(type: string, name: string, base?: AnyItem): Entry {
  return { type, name: base?.name ?? name, base, fields: {}, prose: {}, parts: [], unread: [], missing: [] };
}

export function leave(entry: Entry, { line, text }: Fact, reason: Reason, part = text): void {
  const quote = line.source.length > LONGEST_QUOTE && part ? part : line.source;
  entry.unread.push({ number: line.number, line: quote, part, reason });
}

export function addProse(entry: Entry, path: string, text: string): void {
  if (text) (entry.prose[path] ??= []).push(text);
}

/** The first value stands: a different one is reported. */
export function setField(entry: Entry, fact: Fact, path: string, value: unknown): void {
  if ((entry.fields[path] ??= value) !== value) leave(entry, fact, "twice");
}

/** A figure out of bounds is reported, never clamped. */
export function setFigure(entry: Entry, fact: Fact, path: string, min = 0, max = 99): void {
  const { value = NaN } = fact;
  const isPlain = fact.max === undefined && !fact.unit && (path === "money" || Number.isInteger(value));
  if (isPlain && value >= min && value <= max) setField(entry, fact, path, value);
  else leave(entry, fact, "value");
}

export const unquoted = (text: string): string => /^["«“](.*)["»”]$/.exec(text)?.[1]?.trim() ?? text;
