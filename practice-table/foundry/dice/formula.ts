import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TOKEN = /\s*(?:([-+*/])|(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/giy;
const GRAMMAR = /^[-+]?v([-+*/][-+]?v)*$/;

/** Reads dice, numbers, the four operators and flavours: no modifiers, brackets or functions. */
export function parseFormula(formula: string): RollTerm[] {
  const tokens = [...formula.matchAll(TOKEN)];
  const shape = tokens.map(([, operator]) => operator ?? "v").join("");
  if (tokens.map(([text]) => text).join("") !== formula || !GRAMMAR.test(shape)) {
    throw new Error(`The practice table cannot read the formula "${formula}".`);
  }
  return tokens.map(([, operator, count, faces, number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    return faces ? new Die({ number: count || 1, faces, options }) : new NumericTerm({ number, options });
  });
}

/** Adds up evaluated terms, products first. */
export function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  let operators = "";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators += term.operator;
      continue;
    }
    const value = Number(term.total) * (-1) ** (operators.split("-").length - 1);
    if (operators.startsWith("*")) products.push((products.pop() ?? 1) * value);
    else if (operators.startsWith("/")) products.push((products.pop() ?? 1) / value);
    else products.push(value);
    operators = "";
  }
  return products.reduce((sum, value) => sum + value, 0);
}
