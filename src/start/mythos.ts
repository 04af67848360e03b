import { followMind, setDuplicateApart, touchesMind } from "../actions/mythos/watch.ts";
import { valueAt } from "../core/json.ts";
import { RitualCardData } from "../data/ritual-card.ts";
import { registerFeature } from "../kit/features.ts";
import { attempt } from "../kit/speech.ts";
import { redrawTomes, registerMythosSheets } from "../sheets/mythos/register.ts";

/** Whoever made the change looks into it, so that one client does. */
function follow(actor: unknown, userId: string, edited = false): void {
  if (userId === game.user.id) void attempt(() => followMind(actor, edited));
}

export function registerMythos(): void {
  registerFeature("mythos", () => import("../apps/mythos/index.ts"));
  Object.assign(CONFIG.ChatMessage.dataModels, { ritual: RitualCardData });
  registerMythosSheets();
  Hooks.on("preCreateItem", (item) => {
    setDuplicateApart(item);
  });
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (touchesMind(changes)) follow(actor, userId, true);
    if (valueAt(changes, "system.readings")) redrawTomes();
  });
  // A talent or an injury may move the maximum too.
  Hooks.on("createItem", (item, _options, userId) => {
    follow(item.actor, userId);
  });
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    follow(item.actor, userId);
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    follow(item.actor, userId);
  });
}
