import { asData, type Data, isData, mapData, mapMembers } from "../data.ts";
import type { Language } from "../translation.ts";
import { type Entry, entryError, pickLanguage } from "./sources.ts";

/** An entry in one language, with each `$copy` filled in. A copy keeps its original's address in `$source`. */
export function expandCopies(entry: Entry, entries: Map<string, Entry>, language: Language, trail: Entry[] = []): Data {
  if (trail.includes(entry)) throw entryError(entry, "$copy goes round in a circle");
  const expand = (value: unknown): unknown => {
    if (!isData(value) || !("$copy" in value)) return mapMembers(value, expand);
    const { $copy, ...overrides } = value;
    const original = entries.get(String($copy));
    if (!original) throw entryError(entry, `$copy of ${String($copy)}, which does not exist`);
    const copy = expandCopies(original, entries, language, [...trail, entry]);
    if ("icon" in overrides || "img" in overrides) {
      delete copy.icon;
      delete copy.img;
    }
    return { ...merge(copy, mapData(overrides, expand)), $source: original.address };
  };
  return asData(expand(pickLanguage(entry, language)));
}

/** Objects merge in depth; a list or a `$` device replaces what was there. */
export function merge(base: Data, overrides: Data): Data {
  const merged = mapData(overrides, (value, key) => {
    const earlier = base[key];
    return isPlain(earlier) && isPlain(value) ? merge(earlier, value) : value;
  });
  return { ...base, ...merged };
}

function isPlain(value: unknown): value is Data {
  return isData(value) && !Object.keys(value).some((key) => key.startsWith("$"));
}
