import { SHOW_HANDOUT } from "../actions/keeper/names.ts";
import { HandoutData, RequestCardData } from "../data/keeper.ts";
import { registerFeature } from "../kit/features.ts";
import { SYSTEM_ID } from "../kit/system.ts";
import { registerBoardButtons } from "../sheets/keeper/board-buttons.ts";
import { HandoutSheet } from "../sheets/keeper/handout-sheet.ts";
import { registerLinks } from "../sheets/keeper/links.ts";

async function onHandoutShown(sent: unknown): Promise<true> {
  await (await import("../apps/keeper/handouts.ts")).openPaper(sent);
  return true;
}

function registerHandouts(): void {
  Object.assign(CONFIG.JournalEntryPage.dataModels, { handout: HandoutData });
  Object.assign(CONFIG.queries, { [SHOW_HANDOUT]: onHandoutShown });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntryPage, SYSTEM_ID, HandoutSheet, {
    types: ["handout"],
    makeDefault: true,
    label: "TYPES.JournalEntryPage.handout",
  });
}

export function registerKeeper(): void {
  registerFeature("keeper", () => import("../apps/keeper/index.ts"));
  Object.assign(CONFIG.ChatMessage.dataModels, { request: RequestCardData });
  registerHandouts();
  registerLinks();
  registerBoardButtons();
}
