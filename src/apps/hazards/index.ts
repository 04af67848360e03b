// The part of frights and hazards that loads on first use. Loading it registers their actions.
import "../../actions/hazards/expose.ts";
import "../../actions/hazards/frighten.ts";
import "../../actions/hazards/remedy.ts";
import "../../actions/hazards/run-blind.ts";
import "../../actions/hazards/tidy.ts";

export { courseRow, courseStrip, perilButtons } from "./course-views.ts";
export { askExposure } from "./exposure-dialog.ts";
export { askFright } from "./fright-dialog.ts";
export { menuEntries } from "./menu-entries.ts";
export { askRemedy } from "./remedy-dialogs.ts";
