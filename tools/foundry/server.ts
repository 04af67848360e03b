// Starts a licensed Foundry on a new world, in a data folder that goes when it stops.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { readJson } from "../cli/messages.ts";
import { asData } from "../data.ts";
import { writeFile } from "../project.ts";
import { type Licensed, SetupError } from "./licensed.ts";

export interface Running {
  url: string;
  folder: string;
  stop: () => Promise<void>;
}

const HOST = "127.0.0.1";
const WORLD = "e2e";
const POLL_MS = 200;
const LOG_TAIL = 2000;
const LOOPBACK = fileURLToPath(new URL("loopback.cjs", import.meta.url));

function fillDataFolder(folder: string, { licence, generation, version }: Licensed, system: string): void {
  const { id, version: systemVersion } = readJson(join(system, "system.json"));
  const compatibility = { minimum: String(generation), verified: version };
  const world = { id: WORLD, title: "Tests", system: id, coreVersion: version, systemVersion, compatibility };
  writeFile(folder, "Config/options.json", JSON.stringify({ upnp: false, telemetry: false }));
  writeFile(folder, `Data/worlds/${WORLD}/world.json`, JSON.stringify(world));
  cpSync(licence, join(folder, "Config/license.json"), { dereference: true });
  // A copy, because Foundry rewrites the packs that it opens.
  cpSync(system, join(folder, "Data/systems", String(id)), { recursive: true, dereference: true });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  // A TCP server's address is never a string.
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function stateAt(url: string): Promise<"active" | "unlicensed" | "starting"> {
  const ask = (path: string): Promise<Response> =>
    fetch(url + path, { redirect: "manual", signal: AbortSignal.timeout(5000) });
  try {
    if ((await ask("/join")).headers.get("location")?.endsWith("/license")) return "unlicensed";
    return asData(await (await ask("/api/status")).json()).active === true ? "active" : "starting";
  } catch {
    return "starting";
  }
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

async function end(child: ChildProcess, graceMs: number): Promise<void> {
  if (hasEnded(child)) return;
  const force = setTimeout(() => child.kill("SIGKILL"), graceMs);
  child.kill();
  await once(child, "exit");
  clearTimeout(force);
}

/** Null once the world is open, or else what went wrong. */
async function faultInStarting(child: ChildProcess, url: string, patienceMs: number): Promise<string | null> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const state = await stateAt(url);
    if (state === "active") return null;
    if (state === "unlicensed") {
      return "Foundry asks for its licence. Start it yourself on this machine, enter your key and accept the agreement, then give that Config/license.json in FOUNDRY_LICENSE.";
    }
    if (hasEnded(child)) return `Foundry stopped by itself (${child.signalCode ?? String(child.exitCode)}).`;
    await pause(POLL_MS);
  }
  return `Foundry had not opened the world after ${patienceMs / 1000} s.`;
}

/** `system` is the folder of the built system. */
export async function startFoundry(
  licensed: Licensed,
  system: string,
  { patienceMs = 120_000, graceMs = 5000 } = {},
): Promise<Running> {
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const folder = mkdtempSync(join(tmpdir(), "foundry-tests-"));
  let child: ChildProcess | undefined;
  // The folder holds a copy of the licence, so it goes even if this process ends first.
  const discard = (): void => {
    process.off("exit", discard);
    child?.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const stop = async (): Promise<void> => {
    if (child) await end(child, graceMs);
    discard();
  };
  process.on("exit", discard);
  try {
    fillDataFolder(folder, licensed, system);
    const flags = [`--dataPath=${folder}`, `--port=${port}`, `--world=${WORLD}`];
    const offline = ["--noupnp", "--noupdate", "--noipdiscovery"];
    child = spawn(licensed.node, ["--require", LOOPBACK, licensed.main, ...flags, ...offline], {
      stdio: ["ignore", "pipe", "pipe"],
      // Whichever of the two Foundry prefers, neither names the holder's own data.
      env: { ...process.env, FOUNDRY_VTT_DATA_PATH: folder },
    });
    let log = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk) => (log = (log + String(chunk)).slice(-LOG_TAIL)));
    }
    await once(child, "spawn");
    const fault = await faultInStarting(child, url, patienceMs);
    if (fault) throw new SetupError(`${fault}\n\n${log}`.trim());
    return { url, folder, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
