// Cuts lines into facts: figures, labelled words, actions, and whatever is none of these.
import { parseNumber } from "../../core/text.ts";
import { TIME_WORDS } from "../keeper/vocabulary.ts";
import type { Line } from "./lines.ts";
import { firstBlow, trimmed } from "./traits.ts";
import { EITHER_FORCE, FIELDS, FIGURES, flatten, HEADER_WORDS, lexicon, LIST_WORDS, PROSE_WORDS } from "./words.ts";

export interface Fact {
  /** A label's key; "action"; "text", which may be a name; or "junk", which cannot. */
  readonly key: string;
  readonly text: string;
  readonly line: Line;
  /** A figure, or an action's first face. */
  readonly value?: number;
  /** The 5 of "3/5", or an action's last face. */
  readonly max?: number;
  readonly unit?: string;
}

const { raw } = String;
const UNITS = lexicon(TIME_WORDS);
const FACES = raw`([1-6])(?: ?(?:-|a|to) ?([1-6]))?`;
const HEAD = raw`${FACES} ?[.):|] ?[^\d ]`;
const LABEL = raw`(?:${FIGURES.pattern}|${FIELDS.pattern})\b`;
/** A number counts only if the phrase ends there: "force 4 fois plus grande" is no figure. */
const ENDS = raw`(?= ?(?:$|[;|()•·]|[,./](?!\d)|- |(?:et |and )?${LABEL})|[ ,]${HEAD})`;
const FIGURE =
  raw`(${FIGURES.pattern})\.? ?(?:[:=|(] ?|- |\.{2,40} ?)?(?:\| ?){0,4}` +
  raw`(?:(\d{1,3}|une?|one|an?) (${UNITS.pattern})(?:e?s)?\b|` +
  raw`\+?(\d{1,9}(?:[.,]\d\d?)?)(?: ?/ ?(\d{1,3}))?(?: ?(?:des?|dice|d|francs?)\b)?${ENDS})`;
const NEXT_ACTION = raw`(?<=[\d,;|.)/] |[;|]|\d (?:des|dice) )${HEAD}|(?<= )\d-\d[.)] `;
const TWO_FIGURES = raw`\b${FIGURE}[ ,;|/-]{1,4}${FIGURE}`;
const ANY_FIELD = raw`(?<![a-z'])${FIELDS.pattern} ?:`;
const NEXT_FIGURE = raw`${TWO_FIGURES}|\b${FIGURES.pattern} ?:|(?<=[-,;|(.:/•·] |[,;|(])${FIGURE}`;

const AT_FIGURE = new RegExp(FIGURE, "y");
const AT_FIELD = new RegExp(raw`(${FIELDS.pattern})(?: ?\(d6\))?(?: ?[:=|]| - |$|( ))`, "y");
const AT_ACTION = new RegExp(raw`(?:d6 ?:? ?)?[[(]?${FACES}(?:(?:, ?| ou | or |/)([1-6]))?(?!\d) ?[-.):|\]]? ?`, "y");
const AT_BARE_LABEL = new RegExp(raw`${FIGURES.pattern} ?(?:[-:=|?\d]|$)`, "y");
const TEXT_END = new RegExp(
  raw`${NEXT_FIGURE}|${NEXT_ACTION}|(?<=[-,;|.\d] |[;|])${ANY_FIELD}|\b(?:competences|skills|armes|weapons) ?:`,
  "g",
);
const FIELD_END = new RegExp(raw`(?:${NEXT_FIGURE}|${NEXT_ACTION}|${ANY_FIELD})(?![^()]{0,80}\))`, "g");
const ACTION_END = new RegExp(
  raw`${NEXT_ACTION}|${TWO_FIGURES}|${ANY_FIELD}|\b(?:vitesse|speed|sante|health|rang|rank) ?:|(?<=- )["«“]`,
  "g",
);
const AT_WORD = /[^-,;|/.•·() ]|$/g;

function matchAt(pattern: RegExp, flat: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(flat);
}

const endOf = (pattern: RegExp, flat: string, from: number): number =>
  matchAt(pattern, flat, from)?.index ?? flat.length;

/** A fact, less its text, with where that text starts and ends. */
type Cut = [fact: Omit<Fact, "text" | "line">, start: number, end: number];

function cutFigure(flat: string, at: number): Cut | null {
  const [all, word, count, unit, value = "", max] = matchAt(AT_FIGURE, flat, at) ?? [];
  if (!all) return null;
  const key = word === "force" ? EITHER_FORCE : FIGURES.keyOf(word);
  const figure = { value: parseNumber(count ?? value) ?? 1, unit: UNITS.keyOf(unit), ...(max && { max: +max }) };
  return [{ key, ...figure }, at, at + all.length];
}

function cutField(flat: string, at: number, isFirst: boolean): Cut | null {
  const [all, word, loose] = matchAt(AT_FIELD, flat, at) ?? [];
  if (!all) return null;
  const key = FIELDS.keyOf(word);
  const start = at + all.length;
  // With no colon, "Arme vivante" is a name, and "Armes Pistolet" a list.
  if (loose && !(key in HEADER_WORDS ? cutFigure(flat, start) : key in LIST_WORDS && word?.endsWith("s"))) return null;
  if (key in HEADER_WORDS) return [{ key }, start, start];
  if (all === word && !(key in LIST_WORDS || key in PROSE_WORDS)) return null;
  const whole = isFirst && (key in PROSE_WORDS || (key === "name" && flat.endsWith("»")));
  return [{ key }, start, whole ? flat.length : endOf(FIELD_END, flat, start)];
}

function cutAction(flat: string, at: number): Cut | null {
  const opening = flat.slice(at, at + 120);
  const blow = firstBlow(opening);
  const [all = "", from = 0, to, other] = (blow && matchAt(AT_ACTION, flat, at)) || [];
  if (!all && (blow < 0 || matchAt(AT_BARE_LABEL, flat, at) || endOf(TEXT_END, opening, 1) < blow)) return null;
  // "3 gardes" is no row of a table.
  if (blow < 0 && /^\d ?$/.test(all)) return null;
  const start = at + all.length;
  const name = /^[^:\d]*:/.exec(opening.slice(all.length))?.[0] ?? "";
  const end = endOf(ACTION_END, flat, Math.min(flat.length, start + (name.length || 1)));
  const [value, max] = [+from, +(other ?? to ?? from)];
  // "1, 3" is not "1-3".
  const isRun = max >= value && (!other || max === +(to ?? from) + 1);
  return [{ key: isRun ? "action" : "junk", value, max }, start, /["«“]/.test(flat.charAt(end)) ? flat.length : end];
}

function cutText(flat: string, at: number, isFirst: boolean): Cut {
  const end = endOf(TEXT_END, flat, at + 1);
  const isJunk = matchAt(AT_BARE_LABEL, flat, at) ?? (!isFirst && /[(\d]/.test(flat.slice(at - 1, end)));
  return [{ key: isJunk ? "junk" : "text" }, at, end];
}

export function scanLine(line: Line): Fact[] {
  const flat = flatten(line.text);
  const facts: Fact[] = [];
  for (let at = endOf(AT_WORD, flat, 0); at < flat.length;) {
    const isFirst = !facts.length;
    const [fact, start, end] =
      cutFigure(flat, at) ?? cutField(flat, at, isFirst) ?? cutAction(flat, at) ?? cutText(flat, at, isFirst);
    facts.push({ ...fact, line, text: trimmed(line.text.slice(start, end)) });
    at = endOf(AT_WORD, flat, end);
  }
  // "Dans l'eau, vitesse 3" is a remark. "Le Livre noir (rang 3)" is a tome.
  const [first, second, third] = facts;
  const isRemark = first?.key === "text" && second?.unit === "" && !third && second.key !== "rank";
  return isRemark || !first ? [{ key: "text", text: line.text, line }] : facts;
}

/** Also gives a list, a text or an action the lines that continue it. */
export function scan(lines: readonly Line[], isKnown: (type: string, name: string) => boolean): Fact[] {
  const facts: Fact[] = [];
  let open = "";
  for (const line of lines) {
    const found = scanLine(line);
    const [first] = found;
    const last = facts.at(-1);
    const isLoose = found.length === 1 && (first?.key === "text" || first?.value === 0) && !line.heading;
    const isItem = (): boolean =>
      isKnown(open, line.text) || (!line.apart && (line.bullet || !last?.text || last.line.text.endsWith(",")));
    if (isLoose && (open in LIST_WORDS ? isItem() : open in PROSE_WORDS && !last?.text)) {
      facts.push({ key: open, text: line.text, line });
    } else if (isLoose && last?.key === "action" && firstBlow(flatten(line.text)) === 0 && last.text.length < 200) {
      facts[facts.length - 1] = { ...last, text: `${last.text}, ${line.text}` };
    } else {
      for (const fact of found) facts.push(fact);
      const end = facts.at(-1);
      open = end && (!end.text || line.text.endsWith(",")) ? end.key : "";
    }
  }
  return facts;
}
