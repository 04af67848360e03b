import { defineDescriber } from "../../actions/describe.ts";
import { TAKE_OVER } from "../../actions/mythos/madness.ts";
import "../../actions/mythos/study.ts";
import { valueAt } from "../../core/json.ts";
import { phrase } from "../../core/phrase.ts";
import { performOnCard } from "../../kit/table/relay.ts";
import "./ritual-card.ts";

export { panelContext, ritualRow, tomeRow } from "./actor-sheet.ts";
export { chooseReader, openCasting, openLearning, openReading, useRitual } from "./dialogs.ts";
export { dropOnRitual, ritualContext } from "./ritual-sheet.ts";
export { openScenarioEnd } from "./scenario-end.ts";
export { dropOnTome, editPage, refreshPage, removePage, toggleDisguise, tomeContext } from "./tome-sheet.ts";

export const takeOver = (actor: string): Promise<unknown> => performOnCard(TAKE_OVER, { actor });

defineDescriber((change) => {
  if (change.kind !== "set") return null;
  const [, record, , field] = change.path.split(".");
  const became = (name: string): boolean => (field === name ? change.to : valueAt(change.to, name)) === true;
  if (record === "readings" && became("understood")) return phrase("CYZE.Mythos.Change.Understood");
  return record === "studies" && became("learned") ? phrase("CYZE.Mythos.Change.Learned") : null;
});
