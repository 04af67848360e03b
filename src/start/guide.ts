import { isWorldNewer } from "../kit/migration/format.ts";
import { SYSTEM_ID } from "../kit/system.ts";
import { addBoardTool } from "../sheets/keeper/board-tools.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "cthulhu-yze.greeted": boolean;
  }
}

const guide = () => import("../apps/guide.ts");

async function greetOnce(): Promise<void> {
  if (!game.user.isActiveGM || isWorldNewer() || game.settings.get(SYSTEM_ID, "greeted")) return;
  await (await guide()).postGreeting();
  await game.settings.set(SYSTEM_ID, "greeted", true);
}

export function registerGuide(): void {
  game.settings.register(SYSTEM_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  addBoardTool({
    name: "guide",
    label: "CYZE.Guide.Open",
    icon: "fa-solid fa-circle-question",
    run: async () => (await guide()).openGuide(),
  });
  Hooks.once("ready", () => void greetOnce());
}
