import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { readJson, Refusal } from "./messages.ts";

/** Copies the built system into Foundry's `systems` folder. An earlier copy gives way only to a complete new one. */
export function install(system: string, systems: string): { path: string; replaced: boolean } {
  const id = basename(system);
  const path = join(systems, id);
  const replaced = isReplaceable(path, id);
  mkdirSync(systems, { recursive: true });
  // On the same disk as the target, so that each move is a single rename.
  const staging = mkdtempSync(join(systems, `.${id}-`));
  const [fresh, earlier] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(system, fresh, { recursive: true });
    if (replaced) renameSync(path, earlier);
    renameSync(fresh, path);
  } catch (error) {
    if (existsSync(earlier)) renameSync(earlier, path);
    rmSync(staging, { recursive: true, force: true });
    throw new Refusal("InstallFailed", { path, reason: error instanceof Error ? error.message : String(error) });
  }
  rmSync(staging, { recursive: true, force: true });
  return { path, replaced };
}

/** False when nothing is there; a refusal when what is there is not an installed copy of this system. */
function isReplaceable(path: string, id: string): boolean {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return false;
  if (found.isSymbolicLink()) throw new Refusal("Linked", { path });
  if (found.isDirectory() && readdirSync(path).length === 0) return true;
  const isCheckout = [".git", "package.json"].some((name) => existsSync(join(path, name)));
  if (isCheckout || manifestId(path) !== id) throw new Refusal("Occupied", { path });
  return true;
}

function manifestId(folder: string): unknown {
  try {
    return readJson(join(folder, "system.json")).id;
  } catch {
    return undefined;
  }
}
