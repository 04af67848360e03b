import { WORLD_COLLECTIONS } from "../../store/hierarchy.ts";
import { asList } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { HTMLField, ObjectField, SetField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass } from "../state.ts";
import { deepClone } from "../utils.ts";
import { Document } from "./document.ts";
import { common, image, link, name, number } from "./schema.ts";

const CONTENT = Object.entries(WORLD_COLLECTIONS).filter(
  ([kind]) => !["Setting", "User", "ChatMessage"].includes(kind),
);

type Batches = Record<string, Data[]>;

interface ImportResult {
  created: Record<string, Document[]>;
  updated: Record<string, Document[]>;
}

export class Adventure extends Document {
  declare img: string | null;
  declare caption: string;
  declare description: string;

  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    return {
      ...common("Adventure"),
      ...Object.fromEntries(CONTENT.map(([, field]) => [field, new SetField(new ObjectField())])),
      name: name(),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
      folder: link("Folder"),
      sort: number(0),
    };
  }

  /** Keeps ids, and overwrites the world's documents that have them. */
  async import(options: Data = {}): Promise<ImportResult> {
    const [toCreate, toUpdate]: [Batches, Batches] = [{}, {}];
    for (const [kind, field] of CONTENT) {
      for (const source of deepClone(asList(this._source[field]))) {
        const batches = game.collections.get(kind)?.has(String(source._id)) ? toUpdate : toCreate;
        (batches[kind] ??= []).push(source);
      }
    }
    const result: ImportResult = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return result;
    for (const [kind, sources] of Object.entries(toCreate)) {
      result.created[kind] = await getDocumentClass(kind).createDocuments(sources, { keepId: true });
    }
    for (const [kind, sources] of Object.entries(toUpdate)) {
      const whole = { diff: false, recursive: false, noHook: true };
      result.updated[kind] = await getDocumentClass(kind).updateDocuments(sources, whole);
    }
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
