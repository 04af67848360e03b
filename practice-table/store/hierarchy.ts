import { applyDifference, asData, asList, deepClone } from "./objects.ts";
import type { Action, Data, Generation, Manifest } from "./protocol.ts";

/** The world's collections, by the name of the documents they hold, in the order they are built. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

const CORE_TYPES: Record<string, string[]> = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  JournalEntryPage: ["text", "image", "pdf", "video"],
  RegionBehavior: ["executeMacro", "executeScript", "pauseGame", "teleportToken"],
};

export const BUILDS: Record<Generation, number> = { 13: 351, 14: 363 };

/** The fields in which a document keeps its embedded documents, by their document name. */
export function embeddedIn(documentName: string): Record<string, string> {
  return EMBEDDED[documentName] ?? {};
}

/** The subtypes that the server accepts, by document name. */
export function documentTypes(manifest: Manifest): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(CORE_TYPES).map(([name, core]) => [
      name,
      [...core, ...Object.keys(manifest.documentTypes?.[name] ?? {})],
    ]),
  );
}

/** Applies a difference to a document's source; embedded documents merge by id. */
export function updateDocumentSource(documentName: string, source: Data, difference: Data): void {
  const own = { ...difference };
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    const children = asList(source[field]);
    for (const entry of asList(own[field])) {
      const child = children.find(({ _id }) => _id === entry._id);
      if (child) updateDocumentSource(childName, child, entry);
      else children.push(deepClone(entry));
    }
    source[field] = children;
    own[field] = undefined;
  }
  applyDifference(source, own);
}

/** The source of an unlinked token's actor: its base actor, overlaid with the token's delta. */
export function applyDelta(base: Data, tokenDelta: unknown): Data {
  const { items, effects, ...delta } = asData(tokenDelta);
  const overrides = Object.fromEntries(Object.entries(delta).filter(([key, value]) => key !== "_id" && value !== null));
  const source = applyDifference(deepClone(base), overrides);
  for (const [field, own] of Object.entries({ items, effects })) {
    const byId = new Map([...asList(source[field]), ...deepClone(asList(own))].map((child) => [child._id, child]));
    source[field] = [...byId.values()].filter((child) => !child._tombstone);
  }
  return source;
}

interface DeltaWrite {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  entries: Data[];
}

/** Keeps in the token's delta a write that has just been applied to the source of its actor. */
export function recordInDelta(token: Data, actor: Data, write: DeltaWrite): void {
  const delta = (token.delta = asData(token.delta));
  const keep = (field: string, id: unknown): void => {
    const child = asList(actor[field]).find(({ _id }) => _id === id);
    const kept = asList(delta[field]);
    const index = kept.findIndex(({ _id }) => _id === id);
    kept[index < 0 ? kept.length : index] = child ? deepClone(child) : { _id: id, _tombstone: true };
    delta[field] = kept;
  };
  const itemId = /\.Item\.(\w+)$/.exec(write.parentUuid ?? "")?.[1];
  if (itemId) {
    keep("items", itemId);
    return;
  }
  for (const { _id, items, effects, ...own } of write.entries) {
    if (write.documentName !== "Actor") {
      keep(write.documentName === "Item" ? "items" : "effects", _id);
      continue;
    }
    applyDifference(delta, { ...own, _stats: undefined });
    for (const item of asList(items)) keep("items", item._id);
    for (const effect of asList(effects)) keep("effects", effect._id);
  }
}
