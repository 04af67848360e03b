import { refuse } from "../../core/refusal.ts";
import { isWorldNewer } from "../../kit/migration/format.ts";
import { reportOf, verdictOf } from "../../kit/self-check/report.ts";
import { runSteps, type StepResult } from "../../kit/self-check/run.ts";
import { keepCardsPrivate, removeScratch } from "../../kit/self-check/scratch.ts";
import { createEveryType, loadEveryPack, openEverySheet } from "../../kit/self-check/steps.ts";
import { type Commands, GameWindow, openWindow, redrawWindow } from "../../kit/sheets/game-window.ts";
import { notify } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import { PLAY } from "./play.ts";

const STEPS = {
  leftovers: removeScratch,
  documents: createEveryType,
  sheets: openEverySheet,
  ...PLAY,
  packs: loadEveryPack,
  tidy: removeScratch,
};

// A run outlives its window, so that closing it leaves nothing half done.
let results: readonly StepResult[] = [];
let running = false;

async function runSelfCheck(): Promise<void> {
  if (!game.user.isGM) refuse("CYZE.Kit.GMOnly");
  if (isWorldNewer()) refuse("CYZE.Migration.NewerWorld");
  // Another executor would post the cards for all to see, and log its errors out of our hearing.
  if (!game.user.isActiveGM) refuse("CYZE.SelfCheck.OtherGM", { name: game.users.activeGM?.name ?? "" });
  if (running) return;
  running = true;
  const release = keepCardsPrivate();
  await runSteps(STEPS, (current) => {
    results = current;
    redrawWindow(SelfCheck);
  });
  release();
  running = false;
  await openSelfCheck();
}

class SelfCheck extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "cyze-self-check",
    classes: ["cyze-self-check"],
    window: { title: "CYZE.SelfCheck.Title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 40 },
  };

  static override PARTS = { body: { template: templatePath("self-check/window"), scrollable: [""] } };

  protected override readonly commands: Commands = { run: runSelfCheck, copy: () => this.#copy() };

  protected override view(): object {
    const steps = results.length ? results : Object.keys(STEPS).map((name) => ({ name, state: "waiting" }));
    const done = results.length > 0 && !running;
    return { steps, running, ...(done && { verdict: verdictOf(results), report: reportOf(results) }) };
  }

  async #copy(): Promise<void> {
    this.element.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(reportOf(results));
    } catch {
      // Browsers keep the clipboard from a server reached over plain http.
      refuse("CYZE.SelfCheck.CopyByHand");
    }
    notify("info", { key: "CYZE.SelfCheck.Copied" });
  }
}

export async function openSelfCheck(): Promise<void> {
  await openWindow(SelfCheck);
}
