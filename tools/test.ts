import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { provideChromium } from "./checks/chromium.ts";
import { check, inParallel, suite, type Tally } from "./checks/run.ts";
import { asData } from "./data.ts";

const STATIC_CHECKS = {
  ESLint: "eslint --max-warnings 0 -f ./tools/eslint-formatter.cjs .",
  "types of the system": "tsc --pretty false -p tsconfig.json",
  "types of the rules, without Foundry or the DOM": "tsc --pretty false -p tsconfig.pure.json",
  "types of the practice table": "tsc --pretty false -p practice-table",
  "types of the tools": "tsc --pretty false -p tools",
  Prettier: "prettier --check .",
  stylelint: 'stylelint "**/*.css"',
  layers: "depcruise src practice-table tools",
};

const reports = mkdtempSync(join(tmpdir(), "reports-"));

function unitTests(): Promise<Tally> {
  const report = join(reports, "vitest.json");
  const command = `vitest run --allowOnly=false --reporter=dot --reporter=json --outputFile.json="${report}"`;
  return suite("Vitest", command, report, ({ numPassedTests, numFailedTests }) => ({
    passed: Number(numPassedTests),
    failed: Number(numFailedTests),
  }));
}

async function browserTests(): Promise<Tally> {
  const browser = provideChromium();
  if (!browser) {
    console.log("Chromium could not be installed. Install it, or name it in CHROMIUM_PATH.");
    return { name: "Playwright", passed: 0, failed: 1 };
  }
  const report = join(reports, "playwright.json");
  Object.assign(process.env, { CHROMIUM_PATH: browser, PLAYWRIGHT_JSON_OUTPUT_FILE: report });
  return suite("Playwright", "playwright test --forbid-only --reporter=dot,json", report, ({ stats }) => {
    const { expected, unexpected, flaky } = asData(stats);
    return { passed: Number(expected), failed: Number(unexpected) + Number(flaky) };
  });
}

const build = await check("build", "node tools/run.mjs build");
const staticChecks = Object.entries(STATIC_CHECKS).map((entry) => () => check(...entry));
const tallies = [build, ...(await inParallel(Math.min(availableParallelism(), 4), staticChecks)), await unitTests()];
if (build.passed) tallies.push(await browserTests());
rmSync(reports, { recursive: true, force: true });

const total = (outcome: "passed" | "failed"): number => tallies.reduce((sum, tally) => sum + tally[outcome], 0);
const failing = tallies.filter(({ failed }) => failed > 0).map(({ name }) => name);
if (failing.length > 0) console.log(`Failing: ${failing.join("; ")}`);
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = Number(failing.length > 0);
