import { expose } from "../../actions/hazards/requests.ts";
import { tracksHunger, tracksSleep } from "../../actions/hazards/settings.ts";
import { sightOf } from "../../chat/hazards/card-buttons.ts";
import { openExposure, openFright, openRemedy } from "../../chat/hazards/dialogs.ts";
import { oneOf } from "../../core/input.ts";
import { valueAt } from "../../core/json.ts";
import { templatePath } from "../../kit/system.ts";
import { isDead } from "../../rules/conditions.ts";
import { bareAfflictions, coursesOf } from "../../rules/hazards/course.ts";
import { REMEDIES } from "../../rules/hazards/remedies.ts";
import { FIGURE_OPTIONS, HAZARD_FIELDS, HAZARD_KINDS, HINTED_FIGURES } from "../../rules/hazards/state.ts";
import { defineItemForm, defineItemRow, definePanel, type FormField, type SheetView } from "../extensions.ts";

const views = () => import("../../apps/hazards/course-views.ts");

/** These shape a course as it starts, and mean nothing afterwards. */
const FIXED_ONCE_RUNNING = ["kind", "type", "duration", "unit", "atOnce"];

function formFields(): FormField[] {
  const shows = (item: Item.Implementation, path: string): boolean => {
    if (item.actor && valueAt(item, "system.stage") && FIXED_ONCE_RUNNING.includes(path)) return false;
    return ["kind", ...HAZARD_FIELDS[oneOf(HAZARD_KINDS, valueAt(item, "system.kind"), "kind")]].includes(path);
  };
  return Object.entries({ kind: "CYZE.Hazard.Kind", ...FIGURE_OPTIONS }).map(([path, options]) => ({
    path,
    label: `CYZE.Hazard.Field.${path}`,
    ...(HINTED_FIGURES.includes(path) ? { hint: `CYZE.Hazard.Hint.${path}` } : {}),
    ...(options ? { options } : {}),
    when: (item) => shows(item, path),
  }));
}

function perilsContext({ character, editable }: SheetView): object | null {
  const human = character.type !== "monster";
  const mayLack = (kind: "hunger" | "sleep"): boolean => human && !coursesOf(character, kind).length;
  const shown = {
    gm: game.user.isGM,
    hunger: tracksHunger() && mayLack("hunger"),
    sleep: tracksSleep() && mayLack("sleep"),
  };
  return editable && !isDead(character) && Object.values(shown).includes(true) ? { ...shown, human } : null;
}

export function registerHazardSheets(): void {
  defineItemForm("hazard", { fields: formFields() });
  defineItemRow("hazard", async (hazard, view) => (await views()).courseRow(hazard, view));
  definePanel({
    name: "courses",
    slots: ["strip"],
    template: templatePath("hazards/strip"),
    context: async (view) => {
      const marked = game.user.isGM && bareAfflictions(view.character).length > 0;
      return marked || coursesOf(view.character).length ? (await views()).courseStrip(view) : null;
    },
    actions: {
      runMark: ({ actor, target: { dataset } }) =>
        openExposure({
          actors: [actor.uuid],
          hazard: { kind: oneOf(HAZARD_KINDS, dataset.kind, "kind"), atOnce: true },
        }),
      remedy: ({ actor, target: { dataset } }) =>
        openRemedy(actor, dataset.course ?? "", oneOf(REMEDIES, dataset.remedy, "remedy")),
    },
  });
  definePanel({
    name: "perils",
    slots: ["health", "npc", "monster"],
    order: 10,
    template: templatePath("hazards/perils"),
    context: perilsContext,
    actions: {
      frighten: ({ actor }) => openFright(actor.type === "monster" ? sightOf(actor) : { actors: [actor.uuid] }),
      expose: ({ actor }) => openExposure({ actors: [actor.uuid] }),
      fast: ({ actor }) => expose({ actors: [actor.uuid], hazard: { kind: "hunger" } }),
      stayAwake: ({ actor }) => expose({ actors: [actor.uuid], hazard: { kind: "sleep" } }),
    },
  });
}
