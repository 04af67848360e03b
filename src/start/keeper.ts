import { HandoutData } from "../data/keeper.ts";

export function registerKeeper(): void {
  Object.assign(CONFIG.JournalEntryPage.dataModels, { handout: HandoutData });
}
