// The feature's actions and its card. Each window is loaded on its own.
import "../../actions/life/create.ts";
import "../../actions/life/lesson.ts";
import "./session.ts";

export { endSession } from "../../actions/life/session.ts";
export { refundEntry } from "../../actions/life/spend.ts";
