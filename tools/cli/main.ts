import { spawn } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { asData } from "../data.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { loadMessages, readJson, Refusal, type Say } from "./messages.ts";
import { serve } from "./server.ts";

/** Next to Foundry's own 30000. The browser keeps practice worlds by port, so it stays the same. */
const DEFAULT_PORT = 30013;
const OPTIONS = {
  port: { type: "string" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Runs the command for the built system in the folder `system`, and returns its exit code. */
export async function main(system: string, args: string[]): Promise<number> {
  const manifest = readJson(join(system, "system.json"));
  const facts = { command: String(manifest.id), title: String(manifest.title), version: String(manifest.version) };
  const say = loadMessages(system, process.env, { ...facts, port: String(DEFAULT_PORT) });
  try {
    const { values, positionals } = parse(args);
    const [command, folder, surplus] = positionals;
    if (values.help) console.log(say("Help"));
    else if (values.version) console.log(facts.version);
    else if (command === undefined) await startTable(system, readPort(values.port), !values["no-open"], say);
    else if (command !== "install") throw new Refusal("UnknownArgument", { argument: command });
    else if (surplus !== undefined) throw new Refusal("OneFolder");
    else {
      const systems = findSystemsFolder(folder, { platform: process.platform, home: homedir(), env: process.env });
      const { path, replaced } = install(system, systems);
      console.log(say(replaced ? "Replaced" : "Installed", { path }));
    }
    return 0;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    console.error(error instanceof Refusal ? say(error.key, error.values) : say("Failed", { reason }));
    return 1;
  }
}

/** Not strict, because Node's own complaints are in English only. */
function parse(args: string[]): { values: Record<string, string | boolean | undefined>; positionals: string[] } {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name)) {
      throw new Refusal("UnknownArgument", { argument: token.rawName });
    }
  }
  return { values, positionals };
}

function readPort(value: string | boolean | undefined): number {
  if (value === undefined) return DEFAULT_PORT;
  const text = typeof value === "string" ? value.trim() : "";
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Refusal("BadPort", { value: text });
  return Number(text);
}

async function startTable(system: string, port: number, open: boolean, say: Say): Promise<void> {
  const { url } = await serve(system, port).catch((error: unknown) => {
    throw asData(error).code === "EADDRINUSE" ? new Refusal("BusyPort", { port: String(port) }) : error;
  });
  console.log(say("Serving", { url }));
  if (!open) return;
  const openers: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer", darwin: "open" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {
      console.log(say("NoBrowser"));
    })
    .unref();
}
