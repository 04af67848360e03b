import type Handlebars from "handlebars";
import { h } from "../dom.ts";
import { type Field, host, localize } from "../host.ts";
import { timeSince } from "../words.ts";
import { commonAttributes, fieldGroup, fieldInput, type InputConfig, optionElements, text } from "./inputs.ts";
import { handlebars } from "./templates.ts";

interface Call {
  hash: InputConfig;
}

const safe = (...elements: Element[]): Handlebars.SafeString =>
  new handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));
const unwrap = (value: unknown): string => (value instanceof handlebars.SafeString ? value.toString() : text(value));
const formGroup = (field: Field | undefined, { hash }: Call): Handlebars.SafeString => safe(fieldGroup(field, hash));

/** The helpers that Foundry has on both versions, and no others. */
export const CORE_HELPERS = {
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new handlebars.SafeString(values.slice(0, -1).map(unwrap).join("")),
  ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  timeSince,
  formGroup,
  formField: formGroup,
  formInput: (field: Field | undefined, { hash }: Call) => safe(fieldInput(field, hash)),
  selectOptions: (choices: unknown, { hash }: Call) => safe(...optionElements(choices, hash.selected, hash)),

  /** Handlebars alone would let an unknown helper pass when it has only named arguments. */
  helperMissing(...args: unknown[]): undefined {
    const { name, hash } = args.at(-1) as Call & { name: string };
    if (args.length > 1 || Object.keys(hash).length > 0) throw new Error(`Missing helper: "${name}"`);
  },

  localize(value: unknown, { hash }: Call): string {
    if (value === undefined || value === null) throw new Error("{{localize}} was given no key.");
    return Object.keys(hash).length > 0 ? host.game.i18n.format(unwrap(value), hash) : localize(unwrap(value));
  },

  numberFormat(value: unknown, { hash }: Call): string {
    const number = Number(value);
    return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(Number(hash.decimals ?? 0));
  },

  numberInput(value: unknown, { hash }: Call): Handlebars.SafeString {
    const [min, max, step, classes] = [hash.min, hash.max, hash.step, hash.class].map(
      (limit) => text(limit) || undefined,
    );
    return safe(
      h("input", { ...commonAttributes({ classes, ...hash }), type: "number", value: text(value), min, max, step }),
    );
  },

  radioBoxes(name: string, choices: Record<string, string>, { hash }: Call): Handlebars.SafeString {
    const boxes = Object.entries(choices).map(([value, label]) => {
      const input = h("input", { type: "radio", name, value, checked: text(hash.checked) === value });
      return h("label", { class: "checkbox" }, input, hash.localize ? localize(label) : label);
    });
    return safe(...boxes);
  },
};
