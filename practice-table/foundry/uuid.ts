import type { CompendiumCollection, IndexEntry } from "./collections/compendium.ts";
import type { WorldCollection } from "./collections/world.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./state.ts";

export interface ResolvedUuid {
  uuid: string;
  collection: WorldCollection | CompendiumCollection | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  type: string | undefined;
  id: string | undefined;
  embedded: string[];
}

interface UuidOptions {
  relative?: Document;
  invalid?: boolean;
  strict?: boolean;
}

/** `.Item.id` names a child of the relative document, and `.id` a sibling. */
function absolute(uuid: string, relative: Document | undefined): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.lastIndexOf(".") === 0 ? relative.uuid.replace(/\.\w+$/, uuid) : relative.uuid + uuid;
}

export function parseUuid(given: unknown, { relative }: UuidOptions = {}): ResolvedUuid | null {
  if (typeof given !== "string" || !given) return null;
  const uuid = absolute(given, relative);
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = packId ? game.packs.get(packId) : game.collections.get(primaryType);
  const [type, id] = parts.slice(-2);
  return { uuid, collection, primaryType, primaryId, documentId: primaryId, type, id, embedded };
}

function descend(root: Document | null | undefined, [name, id, ...rest]: string[], invalid = false): Document | null {
  if (!root || !name) return root ?? null;
  return descend(root.getEmbeddedDocument(name, id ?? "", { invalid }), rest, invalid);
}

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<Document | null> {
  const { collection, primaryId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  const { invalid } = options;
  if (collection && "index" in collection) return descend(await collection.getDocument(primaryId), embedded, invalid);
  return descend(collection?.get(primaryId, { invalid }), embedded, invalid);
}

/** For a pack's document this gives its index entry and no more, loaded or not: code must not count on a cache. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): Document | IndexEntry | null {
  const { collection, primaryId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  const { invalid, strict = true } = options;
  if (!collection || !("index" in collection))
    return descend(collection?.get(primaryId, { invalid }), embedded, invalid);
  if (embedded.length && strict) {
    throw new Error(`fromUuidSync cannot reach ${String(uuid)}, an embedded document in a compendium.`);
  }
  const entry = embedded.length ? undefined : collection.index.get(primaryId);
  return entry ? { ...entry, pack: collection.collection } : null;
}
