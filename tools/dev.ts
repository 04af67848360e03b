import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { setTimeout } from "node:timers/promises";
import "./start.ts";

const SOURCES = ["src", "templates", "styles", "lang", "assets", "packs", "docs", "practice-table", "system.json"];
const SETTLE_MS = 150;

let queue = Promise.resolve();
let waiting = false;

/** Builds in a child process, so that a failed build leaves the server running. */
async function rebuild(): Promise<void> {
  await setTimeout(SETTLE_MS);
  waiting = false;
  await once(spawn(process.execPath, ["tools/run.mjs", "build"], { stdio: "inherit" }), "exit");
}

function schedule(): void {
  if (waiting) return;
  waiting = true;
  queue = queue.then(rebuild);
}

if (!process.exitCode) {
  for (const path of SOURCES) watch(path, { recursive: true }, schedule);
  console.log("Watching the sources: reload the page after each build.");
}
