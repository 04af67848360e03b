import { asData } from "../store/objects.ts";
import type { Data } from "../store/protocol.ts";
import type { DataField } from "./data/field.ts";
import type { DataModel } from "./data/model.ts";
import { ArrayField, SchemaField, TypedObjectField } from "./data/nested-fields.ts";
import { game, session } from "./state.ts";
import { getProperty, mergeObject } from "./utils.ts";

function fill(text: string, data: Data): string {
  return text.replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
}

function labelFields(field: DataField, rules: Data): void {
  if (typeof rules.label === "string") field.label = rules.label;
  if (typeof rules.hint === "string") field.hint = rules.hint;
  if (field instanceof SchemaField)
    for (const [name, child] of field.entries()) labelFields(child, asData(rules[name]));
  if (field instanceof ArrayField || field instanceof TypedObjectField)
    labelFields(field.element, asData(rules.element));
}

/** Foundry shows a missing key as it is, and falls back on English. Here a key of the system's that is missing throws. */
export class Localization {
  lang: string;
  translations: Data = {};
  /** The first words of the system's keys. */
  readonly #namespaces: string[];

  constructor(lang: string, namespaces: string[] = []) {
    this.lang = lang;
    this.#namespaces = ["TYPES", ...namespaces];
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const rules: Data = {};
    for (const prefix of prefixes) mergeObject(rules, asData(getProperty(game.i18n.translations, `${prefix}.FIELDS`)));
    for (const [name, field] of model.schema.entries()) labelFields(field, asData(rules[name]));
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return data && session.generation >= 14 ? fill(text, data) : text;
    if (this.#namespaces.some((namespace) => key.startsWith(`${namespace}.`))) {
      throw new Error(
        `The language key "${key}" has no ${this.lang} text${game.ready ? "" : ", or none is loaded yet"}.`,
      );
    }
    return key;
  }

  format(key: string, data: Data = {}): string {
    return fill(this.localize(key), data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    return objects.sort((a, b) => String(getProperty(a, key)).localeCompare(String(getProperty(b, key)), this.lang));
  }
}
