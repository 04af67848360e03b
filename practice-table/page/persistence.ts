import type { Data, Persistence, WorldData, Write } from "../store/protocol.ts";

const WORLDS = "worlds";
const CHANGES = "changes";

/** A top-level document as a write left it. A deleted one has no source. */
interface Change {
  world: string;
  documentName: string;
  id: unknown;
  source: Data | undefined;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("IndexedDB refused a request."));
    };
  });
}

function changesOf(world: string, { documents }: WorldData, write: Write): Change[] {
  const [documentName = write.documentName, root] = write.parentUuid?.split(".") ?? [];
  const ids = root ? [root] : write.entries.map(({ _id }) => _id);
  return ids.map((id) => ({
    world,
    documentName,
    id,
    source: documents[documentName]?.findLast(({ _id }) => _id === id),
  }));
}

function replay({ documents }: WorldData, changes: Change[]): void {
  for (const name of new Set(changes.map(({ documentName }) => documentName))) {
    const sources = new Map(documents[name]?.map((source) => [source._id, source]));
    for (const { id, source } of changes.filter(({ documentName }) => documentName === name)) {
      if (source) sources.set(id, source);
      else sources.delete(id);
    }
    documents[name] = [...sources.values()];
  }
}

/** Keeps each world as one record and the changes made since, so that a write costs no more in a big world. */
export async function openDatabase(name: string): Promise<Persistence> {
  const opening = indexedDB.open(name, 2);
  opening.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion < 1) opening.result.createObjectStore(WORLDS);
    opening.result.createObjectStore(CHANGES, { autoIncrement: true }).createIndex("world", "world");
  };
  const database = await result(opening);

  const save: Persistence["save"] = (world, data, writes) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction([WORLDS, CHANGES], "readwrite");
      const changes = transaction.objectStore(CHANGES);
      if (writes) {
        for (const change of writes.flatMap((write) => changesOf(world, data, write))) changes.add(change);
      } else {
        transaction.objectStore(WORLDS).put(data, world);
        const outdated = changes.index("world").getAllKeys(world);
        outdated.onsuccess = () => {
          for (const key of outdated.result) changes.delete(key);
        };
      }
      transaction.oncomplete = () => {
        resolve();
      };
      transaction.onabort = () => {
        reject(transaction.error ?? new Error("The world could not be saved."));
      };
    });

  async function load(world: string): Promise<WorldData | undefined> {
    const transaction = database.transaction([WORLDS, CHANGES]);
    const [data, changes] = await Promise.all([
      result(transaction.objectStore(WORLDS).get(world) as IDBRequest<WorldData | undefined>),
      result(transaction.objectStore(CHANGES).index("world").getAll(world) as IDBRequest<Change[]>),
    ]);
    if (data && changes.length) {
      replay(data, changes);
      await save(world, data);
    }
    return data;
  }

  return { load, save };
}
