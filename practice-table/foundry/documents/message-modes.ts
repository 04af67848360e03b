import type { Data } from "../../store/protocol.ts";
import { game, session } from "../state.ts";
import { deprecation } from "../strict.ts";

export const MODES = {
  13: ["publicroll", "gmroll", "blindroll", "selfroll"],
  14: ["public", "gm", "blind", "self", "ic"],
};

/** The name of both the core setting and the creation option. */
export function modeKey(): "rollMode" | "messageMode" {
  return session.generation >= 14 ? "messageMode" : "rollMode";
}

/** The mode that a call asks for. v13 has never heard of `messageMode`. */
export function requestedMode(options: Data): unknown {
  if (session.generation >= 14 && options.rollMode !== undefined) throw deprecation("rollMode", "use messageMode.");
  return options[modeKey()];
}

/** Who hears a message in this mode, or in the user's own. */
export function audience(given: unknown, whisper: unknown): { whisper: unknown[]; blind: boolean } {
  const mode = String(
    given === undefined || given === "roll" ? game.settings.get("core", modeKey()) : (given as string),
  );
  if (!MODES[session.generation].includes(mode))
    throw new Error(`"${mode}" is not a mode of Foundry ${session.generation}.`);
  if (mode.startsWith("self")) return { whisper: [game.userId], blind: false };
  if (!/^(gm|blind)/.test(mode)) return { whisper: [], blind: false };
  const gamemasters = game.users.filter((user) => user.isGM).map(({ id }) => id);
  return { whisper: Array.isArray(whisper) && whisper.length ? whisper : gamemasters, blind: mode.startsWith("blind") };
}
