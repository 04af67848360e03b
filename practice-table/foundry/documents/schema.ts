import { embeddedIn } from "../../store/hierarchy.ts";
import type { Data } from "../../store/protocol.ts";
import * as fields from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { game } from "../state.ts";

export const text = (initial = ""): fields.StringField => new fields.StringField({ required: true, initial });
export const flag = (initial = false): fields.BooleanField => new fields.BooleanField({ initial });
export const name = (): fields.StringField => new fields.StringField({ required: true, blank: false });

export function number(initial: number | null, options: Data = {}): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function image(initial: string | null | ((source: Data) => unknown) = null): fields.FilePathField {
  return new fields.FilePathField({ categories: ["IMAGE"], initial });
}

export function link(documentName: string, options: Data = {}): fields.ForeignDocumentField {
  return new fields.ForeignDocumentField({ documentName }, options);
}

export const author = (): fields.ForeignDocumentField => link("User", { initial: () => game.userId });
export const ownership = (level = 0): fields.ObjectField => new fields.ObjectField({ initial: { default: level } });

/** What every document has, with its embedded collections. */
export function common(documentName: string): Schema {
  const children = Object.entries(embeddedIn(documentName));
  return {
    _id: new fields.DocumentIdField(),
    flags: new fields.ObjectField(),
    _stats: new fields.ObjectField({ initial: { compendiumSource: null, duplicateSource: null } }),
    ...Object.fromEntries(children.map(([child, field]) => [field, new fields.EmbeddedCollectionField(child)])),
  };
}

/** What a document listed in a sidebar directory has. */
export function listed(documentName: string): Schema {
  return { ...common(documentName), name: name(), folder: link("Folder"), sort: number(0), ownership: ownership() };
}

export function typed(documentName: string, initial?: string): Schema {
  const type = new fields.StringField({
    required: true,
    blank: false,
    initial,
    validate: (value: string) => {
      if (game.documentTypes[documentName]?.includes(value)) return true;
      throw new Error(`"${value}" is not a valid type for the ${documentName} Document class`);
    },
  });
  return { type, system: new fields.TypeDataField(documentName) };
}
