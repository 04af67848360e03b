export const HANDOUT_STYLES = ["telegram", "newspaper", "typed", "handwritten", "police"] as const;
export type HandoutStyle = (typeof HANDOUT_STYLES)[number];

export const HANDOUT_FIELDS = [
  "letterhead",
  "reference",
  "place",
  "date",
  "recipient",
  "headline",
  "subhead",
  "body",
  "signature",
  "stamp",
  "annotation",
] as const;
export type HandoutField = (typeof HANDOUT_FIELDS)[number];

/** Every field is plain text. */
export interface Handout extends Readonly<Record<HandoutField, string>> {
  readonly style: HandoutStyle;
}

/** The fields that each kind of paper has, from its top down. */
export const STYLE_FIELDS: Readonly<Record<HandoutStyle, readonly HandoutField[]>> = {
  telegram: ["recipient", "place", "reference", "date", "body", "signature", "annotation"],
  newspaper: ["letterhead", "date", "reference", "headline", "subhead", "place", "body", "signature", "annotation"],
  typed: [
    "letterhead",
    "reference",
    "place",
    "date",
    "recipient",
    "headline",
    "body",
    "signature",
    "stamp",
    "annotation",
  ],
  handwritten: ["letterhead", "place", "date", "recipient", "body", "signature", "annotation"],
  police: [
    "letterhead",
    "reference",
    "place",
    "date",
    "headline",
    "recipient",
    "body",
    "signature",
    "stamp",
    "annotation",
  ],
};

export function linesOf(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A blank line parts two paragraphs. Each keeps its line breaks. */
export function paragraphsOf(text: string): string[] {
  return text
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph) => linesOf(paragraph).join("\n"))
    .filter(Boolean);
}

const ABBREVIATION = /^(?:(?:\p{L}\.)+|(?:mm|mme|mlle|mgr|mr|mrs|dr|pr|prof|st|ste|av|bd|no)\.)$/iu;

/** The words as they come off the wire: a full stop is spelt out, unless the writer has done so. */
export function telegramWords(text: string): string[] {
  const words = text.split(/\s+/).filter(Boolean);
  const spelt = words.some((word) => /^(STOP\.?|[Ss]top\.)$/.test(word));
  return words
    .flatMap((word, index) => {
      if (!word.endsWith(".") || word.endsWith("..") || ABBREVIATION.test(word)) return [word];
      return spelt || index === words.length - 1 ? [word.slice(0, -1)] : [word.slice(0, -1), "STOP"];
    })
    .filter(Boolean);
}

/** What the sender paid for: the address, the text and the signature. */
export function chargedWords({ recipient, body, signature }: Handout): number {
  const words = [...recipient.split(/\s+/), ...paragraphsOf(body).flatMap(telegramWords), ...signature.split(/\s+/)];
  return words.filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}
