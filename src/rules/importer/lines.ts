// From raw text to clean lines: no Markdown, bullets or odd spaces, and tables turned into labelled values.
import { FIELDS, FIGURES, flatten } from "./words.ts";

export interface Line {
  readonly number: number;
  /** As it was written. */
  readonly source: string;
  readonly text: string;
  readonly bullet: boolean;
  /** A Markdown title, or all in bold. */
  readonly heading: boolean;
  /** Follows a blank line or a rule. */
  readonly apart: boolean;
}

const DECORATION = /^[-=_*|:;,+~#>`\s─-╿—]*$/;

function clean(source: string): string {
  return source
    .replace(/[*`]|\b_{1,3}|_{1,3}\b/g, "")
    .replace(/[\t│]/g, "|")
    .replace(/\s+/g, " ")
    .replace(/^[-–—+>#=|•·‣■-◿\uf0b7 ]+/, "")
    .replace(/[ |#=]{1,40}$/, "");
}

function cellsOf(text: string): string[] {
  return text.split([/\|/, /;/, /,/].find((mark) => mark.test(text)) ?? " ").map((cell) => cell.trim());
}

const isFigure = (cell: string): boolean => !!FIGURES.keyOf(flatten(cell));

/** The labels of a table's first row, if this is one. */
function columnsOf(text: string): string[] {
  const cells = text.length < 400 && !/\d/.test(text) ? cellsOf(text) : [];
  const labelled = cells.every((cell) => isFigure(cell) || FIELDS.keyOf(flatten(cell)));
  return labelled && cells.filter(isFigure).length > 1 ? cells : [];
}

export function readLines(whole: string): Line[] {
  const lines: Line[] = [];
  let columns: string[] = [];
  let header: Line | undefined;
  let apart = true;
  whole.split(/\r\0?\n|[\r\n\v\f\u0085\u2028\u2029]/).forEach((raw, index) => {
    const source = raw
      .replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, "")
      .normalize()
      .trim();
    if (DECORATION.test(source)) {
      apart = true;
      return;
    }
    const text = clean(source);
    const bullet = /^(?:[-–—+•·‣■-◿\uf0b7]|\*\s)/.test(source);
    const line = { number: index + 1, source, text, bullet, heading: /^#|^\*\*[^*]+\*\*$/.test(source), apart };
    const cells = columns.length ? cellsOf(text) : [];
    apart = false;
    if (cells.length > 1 && cells.length <= columns.length && cells.some((cell) => /^\d+$/.test(cell))) {
      // A short row must keep its separators, or nothing says which cells it lacks.
      if (cells.length === columns.length || (/\|/.test(text) && !/^(?:\t|\|\s*\|)/.test(raw))) {
        if (lines.at(-1) === header) lines.pop();
        cells.forEach((cell, at) => cell && lines.push({ ...line, text: `${columns[at] ?? ""}: ${cell}` }));
        return;
      }
    }
    columns = columnsOf(text);
    header = line;
    lines.push(line);
  });
  return lines;
}
