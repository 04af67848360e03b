import { type Data, isData } from "./data.ts";

export const LANGUAGES = ["fr", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export function isTranslation(value: unknown): value is Data {
  return isData(value) && LANGUAGES.some((language) => language in value);
}

/** What is wrong with a `{ fr, en }` value, if anything. */
export function translationFault(value: Data): string | undefined {
  const missing = LANGUAGES.find((language) => value[language] === undefined || value[language] === null);
  if (missing) return `has no "${missing}" text`;
  const stray = Object.keys(value).find((key) => !LANGUAGES.some((language) => language === key));
  return stray && `has "${stray}" beside its languages (quote any text that holds a comma)`;
}

const NO_BREAK = "\u00A0";
const MARKUP = [
  /<code[^]*?<\/code>/,
  /<\/?[a-zA-Z][^>]*>/,
  /&#?\w+;/,
  /@\w+\[[^\]]*\]/,
  /\[\[.*?\]\]/,
  /https?:\/\/[^\s<]*[^\s<.,:;!?»]/,
];
const SIGNS = [/«[ \u00A0]*/, /[ \u00A0]*»/, / +[:;!?%]+/, /(?<=[\p{L}\d)}\]>»%…;])[:;!?]+(?=$|[\s<»)"])/u];
/** After a number, before a signed one, and beside the placeholders that stand for either. */
const SPACES_BY_FIGURES = [
  /(?<=\d|\{(?:count|cost|metres|points|seconds|years)\}) (?=\p{L})/u,
  /(?<=[\p{L}}]) (?=[+−]\d|\{(?:amount|bonus|card|dice|level|power|rank|rating|result|round|weight)\})/u,
  /(?<=[+−×]) (?=[\d{])/,
];

const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join("|");

/** Tags, code and links are left alone. */
function replaceInProse(text: string, patterns: readonly RegExp[], replace: (match: string) => string): string {
  const pattern = new RegExp(`(${anyOf(MARKUP)})|${anyOf(patterns)}`, "gu");
  return text.replace(pattern, (match, markup?: string) => markup ?? replace(match));
}

/** A figure never wraps away from its unit. French also takes a no-break space before : ; ! ? % and inside guillemets. */
export function typeset(text: string, language: Language): string {
  const bound = replaceInProse(text, SPACES_BY_FIGURES, () => NO_BREAK);
  if (language !== "fr") return bound;
  return replaceInProse(bound, SIGNS, (sign) => (sign.startsWith("«") ? `«${NO_BREAK}` : NO_BREAK + sign.trim()));
}
