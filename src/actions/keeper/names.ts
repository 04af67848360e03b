import { SYSTEM_ID } from "../../kit/system.ts";

/** The query by which a GM opens a handout on a player's screen. */
export const SHOW_HANDOUT = `${SYSTEM_ID}.showHandout`;
