// What this feature shows on the sheets.
import { type Gesture, GESTURE_RULES } from "../../actions/attack/handling.ts";
import { storyOf } from "../../actions/attack/story.ts";
import { itemUuid } from "../../core/actor-state.ts";
import { say, t } from "../../kit/speech.ts";
import { actionTraits } from "../../rules/attack/action-text.ts";
import { actionTable, facesLabel, uncoveredFaces } from "../../rules/attack/monster-table.ts";
import { aimOf } from "../../rules/attack/readiness.ts";
import type { Weapon } from "../../rules/items.ts";
import type { RowButton, RowExtras, SheetView } from "../../sheets/extensions.ts";
import { handle } from "./deeds.ts";

/** These take the place of the sheet's own switches, which cost nothing. */
const ROW_GESTURES: readonly { gesture: Gesture; name: string; icon: string }[] = [
  { gesture: "draw", name: "ready", icon: "fa-solid fa-hand" },
  { gesture: "reload", name: "loaded", icon: "fa-solid fa-rotate" },
  { gesture: "ready", name: "loaded", icon: "fa-solid fa-location-arrow" },
  { gesture: "aim", name: "aim", icon: "fa-solid fa-crosshairs" },
];

/** For a fight, where handling a weapon takes an action. */
export function weaponRow(weapon: Weapon, { character, editing }: SheetView): RowExtras {
  const buttons = ROW_GESTURES.filter(({ gesture }) => !editing && GESTURE_RULES[gesture].suits(weapon, character)).map(
    ({ gesture, name, icon }): RowButton => ({
      ...{ name, icon, text: t(`CYZE.Attack.Deed.${gesture}`), iconOnly: gesture === "aim" },
      run: () => handle(character.uuid, gesture, weapon._id),
    }),
  );
  const aimed = weapon.system.range !== "engaged" && aimOf(character, weapon);
  return { buttons, badges: aimed ? [{ text: t("CYZE.Status.aiming"), tone: "good" }] : [] };
}

export function monsterTableContext({ character }: SheetView): object {
  const table = actionTable(character);
  return {
    rows: table.map(({ action, faces }) => ({
      ...action,
      uuid: itemUuid(character.uuid, action._id),
      faces: facesLabel(faces),
      traits: actionTraits(action.system).map(say).join(" · "),
      story: storyOf(action),
    })),
    gaps: facesLabel(uncoveredFaces(table)),
  };
}
