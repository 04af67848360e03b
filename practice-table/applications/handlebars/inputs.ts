import { type Child, h, parse } from "../dom.ts";
import { type Data, type Field, host, localize } from "../host.ts";

export interface InputConfig extends Data {
  name?: string;
  value?: unknown;
  id?: string;
  rootId?: string;
  label?: string;
  hint?: string;
  classes?: string;
  localize?: boolean;
  choices?: unknown;
  options?: unknown;
  blank?: string;
  enriched?: string;
  valueAttr?: string;
  labelAttr?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
}

export const text = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";

const isA = (field: Field, name: string): boolean => {
  const fieldClass = host.foundry.data.fields[name];
  return fieldClass !== undefined && field instanceof fieldClass;
};

/** In a plain array of labels the value is the index, as in Foundry. */
export function optionElements(choices: unknown, selected: unknown, config: InputConfig): HTMLOptionElement[] {
  if (typeof choices !== "object" || choices === null) throw new Error("selectOptions needs an object or an array.");
  const chosen = (typeof selected === "object" && selected !== null ? [...(selected as unknown[])] : [selected]).map(
    text,
  );
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || choice === null) return { value: key, label: text(choice) };
    const entry = choice as Data;
    const valueKey = config.valueAttr ?? (Array.isArray(choices) ? "value" : "");
    return { value: text(entry[valueKey] ?? key), label: text(entry[config.labelAttr ?? "label"]) };
  });
  if (config.localize) for (const entry of entries) entry.label = localize(entry.label);
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (config.blank !== undefined)
    entries.unshift({ value: "", label: config.localize ? localize(config.blank) : config.blank });
  return entries.map(({ value, label }) => h("option", { value, selected: chosen.includes(value) }, label));
}

export function commonAttributes(config: InputConfig): Record<string, string | boolean | undefined> {
  const prefixed = (prefix: string, values: Record<string, string> = {}): [string, string][] =>
    Object.entries(values).map(([key, value]) => [`${prefix}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`, value]);
  return {
    ...Object.fromEntries([...prefixed("data", config.dataset), ...prefixed("aria", config.aria)]),
    ...Object.fromEntries(["disabled", "readonly", "required"].map((key) => [key, Boolean(config[key])])),
    name: config.name,
    id: config.id,
    class: config.classes,
    placeholder: text(config.placeholder) || undefined,
  };
}

/** The control that suits a data field. */
export function fieldInput(field: Field | undefined, given: InputConfig): HTMLElement {
  if (!field) throw new Error("A form helper was given something that is not a data field.");
  const config: InputConfig = { name: field.fieldPath, ...given };
  const attributes = commonAttributes(config);
  const value = text(config.value);
  const isNumber = isA(field, "NumberField");
  const listed = config.options ?? config.choices ?? field.element?.choices ?? field.choices;
  const choices: unknown = typeof listed === "function" ? (listed as () => unknown)() : listed;

  if (choices) {
    const isBare = Array.isArray(choices) && choices.every((choice) => typeof choice !== "object");
    const labelled = isBare ? Object.fromEntries(choices.map((choice) => [text(choice), text(choice)])) : choices;
    const blank = config.blank ?? (field.blank || (isNumber && field.nullable) ? "" : undefined);
    const kind = { multiple: field.element !== undefined, "data-dtype": isNumber && "Number" };
    return h("select", { ...attributes, ...kind }, optionElements(labelled, config.value, { ...config, blank }));
  }
  if (isA(field, "BooleanField"))
    return h("input", { ...attributes, type: "checkbox", checked: Boolean(config.value) });
  if (isNumber) {
    const step = field.step ?? (field.integer ? 1 : "any");
    return h("input", { ...attributes, type: "number", value, min: field.min, max: field.max, step });
  }
  if (isA(field, "HTMLField")) {
    const editor = h("prose-mirror" as "div", { ...attributes, value, toggled: Boolean(config.toggled) });
    editor.append(...parse(config.enriched ?? value).childNodes);
    return editor;
  }
  if (!isA(field, "StringField")) throw new Error(`No input can show the field "${field.fieldPath}".`);
  return config.elementType === "textarea"
    ? h("textarea", attributes, value)
    : h("input", { ...attributes, type: "text", value });
}

export function labelledGroup(label: string, input: HTMLElement, hint?: Child): HTMLElement {
  const fields = h("div", { class: "form-fields" }, input);
  const caption = h("label", { for: input.id || undefined }, label);
  return h("div", { class: "form-group" }, caption, fields, hint ? h("p", { class: "hint" }, hint) : null);
}

export function fieldGroup(field: Field | undefined, { classes, ...config }: InputConfig): HTMLElement {
  const id = config.id ?? (config.rootId && `${config.rootId}-${config.name ?? field?.fieldPath ?? ""}`);
  const input = fieldInput(field, { ...config, id });
  const say = (words = ""): string => (config.localize ? localize(words) : words);
  const group = labelledGroup(
    say(config.label ?? (field?.label || field?.fieldPath)),
    input,
    say(config.hint ?? field?.hint),
  );
  group.classList.add(...`${classes ?? ""} ${config.stacked ? "stacked" : ""}`.split(" ").filter(Boolean));
  return group;
}
