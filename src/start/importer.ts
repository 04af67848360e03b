import { t } from "../kit/speech.ts";
import { defineSheetButton } from "../sheets/extensions.ts";
import { addBoardTool } from "../sheets/keeper/board-tools.ts";

const importer = () => import("../apps/importer/index.ts");
const run = async (): Promise<unknown> => (await importer()).openImporter();
const TOOL = { name: "import", label: "CYZE.Importer.Title", icon: "fa-solid fa-file-import", run };

export function registerImporter(): void {
  addBoardTool(TOOL);
  defineSheetButton({
    name: "export",
    label: "CYZE.Importer.Export",
    icon: "fa-solid fa-file-export",
    run: async ({ actor }) => (await importer()).openExport(actor),
  });
  Hooks.on("renderActorDirectory", (_app, directory) => {
    if (!game.user.isGM || directory.querySelector(".cyze-open-import")) return;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "cyze-open-import" });
    button.innerHTML = `<i class="${TOOL.icon}" aria-hidden="true"></i> `;
    button.append(t(TOOL.label));
    button.addEventListener("click", () => void run());
    (directory.querySelector(".directory-footer") ?? directory).append(button);
  });
}
