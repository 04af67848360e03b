// Loading this file registers the feature's actions, and the way that their cards read.
import "./cards.ts";

export { askAttack, attackFromMacro, rollMonsterAction } from "./attacks.ts";
export { entriesFor } from "./menu.ts";
export { monsterTableContext, weaponRow } from "./sheet.ts";
