import { api } from "./api.ts";
import { registerDocuments } from "./start/documents.ts";
import { registerTable } from "./start/table.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerTable();
  Object.assign(game.system, { api });
});
