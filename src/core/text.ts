/** Text reduced to what matters for a comparison: no case, accents, curly apostrophes or odd spacing. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/œ/g, "oe")
    .replace(/æ/g, "ae")
    .replace(/[’‘ʼ`]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** A number as people type it ("0,5", "1 200", "−2", "1/4", "½"), or null. */
export function parseNumber(text: string): number | null {
  const plain = text.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  const match = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:[/⁄]([1-9]\d*))?$/.exec(plain);
  return match ? Number(match[1]) / Number(match[2] ?? 1) : null;
}

/** Blank for anything that is not a text. */
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export function isOneOf<Value extends string>(values: readonly Value[], value: unknown): value is Value {
  return values.some((candidate) => candidate === value);
}

export function signed(value: number): string {
  return value < 0 ? `−${String(-value)}` : `+${String(value)}`;
}
