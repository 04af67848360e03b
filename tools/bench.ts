import { spawnSync } from "node:child_process";
import "./build.ts";
import { provideChromium } from "./checks/chromium.ts";
import { listFiles } from "./project.ts";

// `npm run bench -- size` runs only the benchmarks whose file name holds that word.
const [filter = ""] = process.argv.slice(2);
// The threat simulation is slow and has no budget, so it runs only when named.
const isWanted = (file: string): boolean => (filter ? file.includes(filter) : file !== "threat.bench.ts");
const benchmarks = listFiles("tools/bench").filter((file) => file.endsWith(".bench.ts") && isWanted(file));
if (benchmarks.length === 0) throw new Error(`No benchmark is named "${filter}"`);
const env = { ...process.env, CHROMIUM_PATH: provideChromium() };

for (const file of benchmarks) {
  console.log(`\n${file}`);
  const { status } = spawnSync(process.execPath, ["--import", "tsx", `tools/bench/${file}`], { stdio: "inherit", env });
  if (status !== 0) process.exitCode = 1;
}
