// The part of the clock that loads on first use. Loading it registers its actions.
import "../../actions/clock/advance.ts";
import "../../actions/clock/controls.ts";
import "../../actions/clock/fate.ts";

export { moveTimer, rowExtras, timersForm } from "./item-timers.ts";
export { clockTags } from "./tags.ts";
export { openClock } from "./window.ts";
