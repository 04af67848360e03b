import type { Persistence, WorldData } from "../store/protocol.ts";

const WORLDS = "worlds";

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

/** Keeps each world as one IndexedDB record. */
export async function openDatabase(name: string): Promise<Persistence> {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(WORLDS);
  const database = await result(opening);
  return {
    load: (world) =>
      result(database.transaction(WORLDS).objectStore(WORLDS).get(world) as IDBRequest<WorldData | undefined>),
    save: (world, data) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(WORLDS, "readwrite");
        transaction.objectStore(WORLDS).put(data, world);
        transaction.oncomplete = () => {
          resolve();
        };
        transaction.onabort = () => {
          reject(transaction.error ?? new Error("The world could not be saved."));
        };
      }),
  };
}
