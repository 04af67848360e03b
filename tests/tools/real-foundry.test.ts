import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readLicensed } from "../../tools/foundry/licensed.ts";
import { startFoundry } from "../../tools/foundry/server.ts";
import { writeFile } from "../../tools/project.ts";

/** A mock install, a licence, a tiny system, and a `node` that gives the version asked of it. */
function mockInstall({ mood = "", generation = 14, node = "v24.1.0" } = {}) {
  const root = mkdtempSync(join(tmpdir(), "mock install é-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(import.meta.dirname, "mock-server"), join(root, "app"), { recursive: true });
  writeFile(root, "app/package.json", JSON.stringify({ type: "module", release: { generation, build: 360 } }));
  writeFile(root, "license.json", JSON.stringify({ mood }));
  writeFile(root, "system/system.json", JSON.stringify({ id: "sample", version: "1.2.3" }));
  writeFile(root, "system/packs/gear/CURRENT", "pack");
  writeFile(root, "node", `#!/bin/sh\n[ "$1" = --version ] && echo ${node} || exec "${process.execPath}" "$@"\n`);
  chmodSync(join(root, "node"), 0o755);
  const env = { INIT_CWD: root, FOUNDRY_APP: "app", FOUNDRY_LICENSE: "license.json", FOUNDRY_NODE: join(root, "node") };
  return { env, start: (options?: object) => startFoundry(readLicensed(env), join(root, "system"), options) };
}

function expectGone(pid: number, folder: string) {
  expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
  expect(existsSync(folder)).toBe(false);
}

it("says what it needs, and fails, when no Foundry is named", () => {
  const env = { ...process.env, FOUNDRY_APP: "", FOUNDRY_LICENSE: "" };
  const { status, stderr } = spawnSync(process.execPath, ["tools/run.mjs", "test-foundry"], { env, encoding: "utf8" });
  expect(stderr).toMatch(/^Not set: FOUNDRY_APP, FOUNDRY_LICENSE\.[^]*main\.js[^]*license\.json[^]*real-foundry\.md/);
  expect(status).toBe(1);
});

describe.skipIf(process.platform === "win32")("the launcher, on a mock server", () => {
  it.each([
    [{}, { FOUNDRY_LICENSE: "" }, /^Not set: FOUNDRY_LICENSE\./],
    [{}, { FOUNDRY_LICENSE: "lost.json" }, /FOUNDRY_LICENSE: .*lost\.json is not a file/],
    [{}, { FOUNDRY_APP: "system" }, /FOUNDRY_APP: .*system is not Foundry's Node\.js build/],
    [{}, { FOUNDRY_NODE: "./no-such-node" }, /FOUNDRY_NODE: .* could not be run/],
    [{ generation: 12 }, {}, /Foundry 12\.360, and the tests know v13 and v14/],
    [{ generation: 13 }, {}, /Foundry 13\.360 needs Node\.js 22, .* is v24\.1\.0/],
    [{ node: "v22.3.0" }, {}, /Foundry 14\.360 needs Node\.js 24, .* is v22\.3\.0/],
  ])("names what is wrong with %j and %j", (install, env, message) => {
    expect(() => readLicensed({ ...mockInstall(install).env, ...env })).toThrow(message);
  });

  it("opens a new world in a throwaway folder, on 127.0.0.1 alone, and leaves nothing", async () => {
    const { url, folder, stop } = await mockInstall({ generation: 13, node: "v22.3.0" }).start();
    onTestFinished(stop);
    const status = await (await fetch(`${url}/join`)).json();
    const read = (path: string) => JSON.parse(readFileSync(join(folder, path), "utf8"));
    expect(status).toMatchObject({ active: true, host: "127.0.0.1", data: folder });
    expect(status.flags.join(" ")).toBe(
      `--dataPath=${folder} --port=${new URL(url).port} --world=e2e --noupnp --noupdate --noipdiscovery`,
    );
    expect(read("Config/options.json").upnp).toBe(false);
    expect(read("Data/worlds/e2e/world.json")).toMatchObject({
      id: "e2e",
      system: "sample",
      systemVersion: "1.2.3",
      coreVersion: "13.360",
      compatibility: { minimum: "13", verified: "13.360" },
    });
    expect(lstatSync(join(folder, "Data/systems/sample/packs/gear/CURRENT")).isFile()).toBe(true);
    await stop();
    expectGone(status.pid, folder);
  });

  it("ends a server that will not stop when asked", async () => {
    const { url, folder, stop } = await mockInstall({ mood: "stubborn" }).start({ graceMs: 100 });
    const { pid } = await (await fetch(`${url}/join`)).json();
    await stop();
    expectGone(pid, folder);
  });

  it.each([
    ["unsigned", /asks for its licence.*accept the agreement/, {}],
    ["crashing", /stopped by itself \(1\)[^]*The database is locked/, {}],
    ["stuck", /had not opened the world after 5 s/, { patienceMs: 5000 }],
  ])("explains a server that is %s, and leaves nothing", async (mood, reason, options) => {
    const { message } = await mockInstall({ mood })
      .start(options)
      .catch((error) => error);
    expect(message).toMatch(reason);
    const [, pid, folder] = /pid (\d+) in (.*)/.exec(message);
    expectGone(Number(pid), folder);
  });
});
