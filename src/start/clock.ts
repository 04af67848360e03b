import { SYSTEM_ID } from "../kit/system.ts";
import { DEFAULT_START } from "../rules/clock/calendar.ts";
import { SECONDS } from "../rules/time.ts";

export function registerClock(): void {
  CONFIG.time.roundTime = SECONDS.round;
  game.settings.register(SYSTEM_ID, "startDate", {
    scope: "world",
    config: false,
    type: String,
    default: DEFAULT_START,
  });
  game.settings.register(SYSTEM_ID, "party", { scope: "world", config: false, type: Object, default: {} });
}
