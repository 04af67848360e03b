import { api } from "./api.ts";
import { registerAttack } from "./start/attack.ts";
import { registerClock } from "./start/clock.ts";
import { registerCombat } from "./start/combat.ts";
import { registerDocuments } from "./start/documents.ts";
import { registerGuide } from "./start/guide.ts";
import { registerHazards } from "./start/hazards.ts";
import { registerImporter } from "./start/importer.ts";
import { registerKeeper } from "./start/keeper.ts";
import { registerLife } from "./start/life.ts";
import { registerMythos } from "./start/mythos.ts";
import { registerSheets } from "./start/sheets.ts";
import { registerTable } from "./start/table.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerTable();
  registerSheets();
  registerCombat();
  registerAttack();
  registerClock();
  registerHazards();
  registerMythos();
  registerLife();
  registerKeeper();
  registerImporter();
  registerGuide();
  Object.assign(game.system, { api });
});
