import type { MacroOptions } from "../apps/attack/attacks.ts";
import { spoken } from "../kit/speech.ts";

export const attackApi = {
  attack: (actor: unknown, weapon: unknown, options: MacroOptions = {}) =>
    spoken(async () => (await import("../apps/attack/index.ts")).attackFromMacro(actor, weapon, options)),
};
