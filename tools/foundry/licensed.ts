// The licence holder's own Foundry, as their environment variables name it. Nothing is searched for.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { readJson } from "../cli/messages.ts";
import { asData } from "../data.ts";

export interface Licensed {
  main: string;
  licence: string;
  node: string;
  generation: number;
  version: string;
}

/** Something that the licence holder has to put right: reported by its message alone. */
export class SetupError extends Error {}

/** By generation of Foundry, the one major version of Node.js that it runs on. */
const NODE_FOR: Record<number, number> = { 13: 22, 14: 24 };

const NEEDS = `These tests need your own licensed Foundry VTT, named by environment variables:
  FOUNDRY_APP      the folder of the unzipped Node.js build, v13 or v14 (it holds main.js)
  FOUNDRY_LICENSE  your Config/license.json, once you have accepted the agreement in Foundry
  FOUNDRY_NODE     the node program for Foundry, if not this one: Node.js 22 for v13, 24 for v14
Your own data is not touched. See docs/real-foundry.md. "npm test" needs no licence.`;

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function releaseOf(app: string): { generation: number; version: string } {
  try {
    const { generation, build } = asData(readJson(join(app, "package.json")).release);
    return { generation: Number(generation), version: `${String(generation)}.${String(build)}` };
  } catch {
    return { generation: NaN, version: "" };
  }
}

export function readLicensed(env: NodeJS.ProcessEnv): Licensed {
  const missing = ["FOUNDRY_APP", "FOUNDRY_LICENSE"].filter((name) => !env[name]);
  if (missing.length > 0) throw new SetupError(`Not set: ${missing.join(", ")}.\n\n${NEEDS}`);
  const from = env.INIT_CWD ?? ".";
  const app = resolve(from, env.FOUNDRY_APP ?? "");
  const main = join(app, "main.js");
  const { generation, version } = releaseOf(app);
  if (!isFile(main) || !generation) {
    throw new SetupError(`FOUNDRY_APP: ${app} is not Foundry's Node.js build, which holds main.js and package.json.`);
  }
  const wanted = NODE_FOR[generation];
  if (!wanted) throw new SetupError(`FOUNDRY_APP: this is Foundry ${version}, and the tests know v13 and v14.`);
  const licence = resolve(from, env.FOUNDRY_LICENSE ?? "");
  if (!isFile(licence)) {
    throw new SetupError(`FOUNDRY_LICENSE: ${licence} is not a file. Give the path of your Config/license.json.`);
  }
  const node = env.FOUNDRY_NODE || process.execPath;
  const asked = spawnSync(node, ["--version"], { encoding: "utf8" });
  if (asked.status !== 0) throw new SetupError(`FOUNDRY_NODE: ${node} could not be run.`);
  if (!asked.stdout.startsWith(`v${wanted}.`)) {
    throw new SetupError(
      `Foundry ${version} needs Node.js ${wanted}, and ${node} is ${asked.stdout.trim()}. Name another in FOUNDRY_NODE.`,
    );
  }
  return { main, licence, node, generation, version };
}
