import { registerLifeSettings } from "../actions/life/settings.ts";
import { DebriefCardData } from "../data/life.ts";
import { registerFeature } from "../kit/features.ts";
import { addDirectoryTools } from "../sheets/life/directory.ts";
import { addToSheets } from "../sheets/life/sheets.ts";

export function registerLife(): void {
  registerFeature("life", () => import("../apps/life/index.ts"));
  registerLifeSettings();
  Object.assign(CONFIG.ChatMessage.dataModels, { debrief: DebriefCardData });
  addToSheets();
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addDirectoryTools(element);
  });
}
