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
