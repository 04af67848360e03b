import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readJson, Refusal } from "./messages.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** Foundry's `Data/systems`, from a path that the user gave, or else from where Foundry keeps it by default. */
export function findSystemsFolder(given: string | undefined, machine: Machine): string {
  if (given !== undefined) return systemsIn(resolve(expand(given, machine.home)));
  const candidates = defaultRoots(machine);
  const root = candidates.find((path) => isFolder(join(path, "Data")) || configuredRoot(path));
  if (!root) throw new Refusal("NotFound", { paths: candidates.join("\n  ") });
  return systemsIn(root);
}

function defaultRoots({ platform, home, env }: Machine): string[] {
  const byPlatform: Partial<Record<NodeJS.Platform, (string | undefined)[]>> = {
    win32: [env.LOCALAPPDATA, join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const parents = byPlatform[platform] ?? [env.XDG_DATA_HOME, join(home, ".local", "share"), home];
  const roots = [env.FOUNDRY_VTT_DATA_PATH, ...parents.map((parent) => parent && join(parent, "FoundryVTT"))];
  return [...new Set(roots.filter((root): root is string => Boolean(root)))];
}

/** A pasted path often keeps its quotes, and a quoted `~` reaches us unexpanded. */
function expand(path: string, home: string): string {
  const bare = path.trim().replace(/^["']|["']$/g, "");
  if (!bare) throw new Refusal("EmptyFolder");
  return bare.replace(/^~(?=$|[\\/])/, () => home);
}

function systemsIn(path: string): string {
  if (!existsSync(path)) throw new Refusal("NoSuchFolder", { path });
  if (!isFolder(path)) throw new Refusal("NotAFolder", { path });
  const moved = configuredRoot(path);
  if (moved && !isFolder(join(moved, "Data"))) throw new Refusal("MovedAway", { path, moved });
  const data = join(moved ?? path, "Data");
  if (isFolder(data)) return join(data, "systems");
  if (isNamed(path, "data")) return join(path, "systems");
  if (isNamed(path, "systems") && isNamed(dirname(path), "data")) return path;
  const isProgram = ["resources/app", "main.mjs", "main.js"].some((name) => existsSync(join(path, name)));
  throw new Refusal(isProgram ? "ProgramFolder" : "NotDataFolder", { path });
}

/** Foundry notes in Config/options.json where the user has moved their data. */
function configuredRoot(root: string): string | undefined {
  const path = join(root, "Config", "options.json");
  if (!existsSync(path)) return undefined;
  try {
    const { dataPath } = readJson(path);
    return typeof dataPath === "string" && dataPath ? resolve(root, dataPath) : undefined;
  } catch {
    throw new Refusal("BadOptions", { path });
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isNamed(path: string, name: string): boolean {
  return basename(path).toLowerCase() === name;
}
