import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { asData, type Data } from "../data.ts";
import { type Project, SourceError, writeFile } from "../project.ts";
import type { Pack } from "./build.ts";

/** LevelDB's diary and lock: it makes new ones, and the diary's times would differ between builds. */
const VOLATILE = /[\\/](LOG(\.old)?|LOCK)$/;

/** Compiles each pack with Foundry's CLI, and returns it with the documents that read back. */
export async function compilePacks({ out }: Project, packs: Pack[]): Promise<Pack[]> {
  const scratch = mkdtempSync(join(tmpdir(), "packs-"));
  const results = await Promise.allSettled(packs.map((pack) => compile(pack, join(scratch, pack.name), out)));
  rmSync(scratch, { recursive: true, force: true });
  return results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

async function compile(pack: Pack, scratch: string, out: string): Promise<Pack> {
  const database = join(scratch, "database");
  pack.documents.forEach((document, index) => {
    writeFile(scratch, `source/${String(index)}.json`, JSON.stringify(document));
  });
  await compilePack(join(scratch, "source"), database);
  // Copied before it is read back, since opening a database rewrites its files.
  cpSync(database, join(out, "packs", pack.name), { recursive: true, filter: (path) => !VOLATILE.test(path) });

  const stored = new Map<unknown, Data>();
  await extractPack(database, join(scratch, "extracted"), {
    transformEntry: (document) => {
      stored.set(document._id, withoutKeys(document));
      return false;
    },
  });
  const documents = pack.documents.map(({ _id, name }) => {
    const document = stored.get(_id);
    if (!document) throw new SourceError(`${pack.name}: the compiler skipped "${String(name)}"`);
    return document;
  });
  return { ...pack, documents };
}

/** `_key` is the compiler's own: Foundry never shows it to a client. */
function withoutKeys(document: Data): Data {
  return asData(JSON.parse(JSON.stringify(document, (key, value: unknown) => (key === "_key" ? undefined : value))));
}
