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
const MARKUP_OR_SIGN = new RegExp(
  `(${MARKUP.map(({ source }) => source).join("|")})|${SIGNS.map(({ source }) => source).join("|")}`,
  "gu",
);

/** French takes a no-break space before : ; ! ? % and inside guillemets. Tags, code and links are left alone. */
export function typeset(text: string, language: Language): string {
  if (language !== "fr") return text;
  return text.replace(MARKUP_OR_SIGN, (match, markup?: string) => {
    if (markup) return match;
    return match.startsWith("«") ? `«${NO_BREAK}` : NO_BREAK + match.trim();
  });
}
