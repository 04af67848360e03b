// The ways to open the Keeper's board.
import { SYSTEM_ID } from "../../kit/system.ts";
import { defineFooterButton } from "../footer-button.ts";

const TITLE = "CYZE.Board.Title";
const ICON = "fa-solid fa-table-list";

function toggleBoard(): boolean {
  void import("../../apps/keeper/board.ts").then((board) => board.toggleBoard());
  return true;
}

export function registerBoardButtons(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: TITLE,
    hint: "CYZE.Board.KeyHint",
    editable: [{ key: "KeyK" }],
    restricted: true,
    onDown: toggleBoard,
  });
  defineFooterButton({ name: "board", label: TITLE, icon: ICON, run: toggleBoard });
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
