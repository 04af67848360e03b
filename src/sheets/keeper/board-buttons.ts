// The ways to open the Keeper's board.
import { t } from "../../kit/speech.ts";
import { SYSTEM_ID } from "../../kit/system.ts";

const TITLE = "CYZE.Board.Title";
const ICON = "fa-solid fa-table-list";

function toggleBoard(): boolean {
  void import("../../apps/keeper/board.ts").then((board) => board.toggleBoard());
  return true;
}

/** In the actors' tab, which needs no scene. */
function addDirectoryButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".cyze-open-board")) return;
  const button = directory.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "cyze-open-board";
  button.innerHTML = `<i class="${ICON}" aria-hidden="true"></i> `;
  button.append(t(TITLE));
  button.addEventListener("click", toggleBoard);
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}

export function registerBoardButtons(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: TITLE,
    hint: "CYZE.Board.KeyHint",
    editable: [{ key: "KeyK" }],
    restricted: true,
    onDown: toggleBoard,
  });
  Hooks.on("renderActorDirectory", (_app, element) => {
    addDirectoryButton(element);
  });
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools || !game.user.isGM) return;
    const name = `${SYSTEM_ID}-board`;
    tools[name] = {
      name,
      title: TITLE,
      icon: ICON,
      order: Object.keys(tools).length,
      button: true,
      onChange: toggleBoard,
    };
  });
}
