import { SYSTEM_ID } from "../kit/system.ts";

/** Foundry would overwrite played investigators and the GM's notes: a second import only brings back what is missing. */
export function registerScenario(): void {
  Hooks.on("preImportAdventure", (adventure, _options, _toCreate, toUpdate) => {
    if (!adventure.pack?.startsWith(`${SYSTEM_ID}.`)) return;
    for (const kind of Object.keys(toUpdate)) Reflect.deleteProperty(toUpdate, kind);
  });
}
