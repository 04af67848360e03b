import { expose } from "../../actions/hazards/requests.ts";
import { tracksHunger, tracksSleep } from "../../actions/hazards/settings.ts";
import { sightOf } from "../../chat/hazards/card-buttons.ts";
import { openExposure, openFright, openRemedy } from "../../chat/hazards/dialogs.ts";
import { oneOf } from "../../core/input.ts";
import { valueAt } from "../../core/json.ts";
import { templatePath } from "../../kit/system.ts";
import { isDead } from "../../rules/conditions.ts";
import { coursesOf } from "../../rules/hazards/course.ts";
import { REMEDIES } from "../../rules/hazards/remedies.ts";
import { FIGURE_OPTIONS, HAZARD_FIELDS, HAZARD_KINDS, HINTED_FIGURES } from "../../rules/hazards/state.ts";
import { defineItemForm, defineItemRow, definePanel, type FormField, type SheetView } from "../extensions.ts";

const views = () => import("../../apps/hazards/course-views.ts");

function formFields(): FormField[] {
  const kindOf = (item: Item.Implementation) => oneOf(HAZARD_KINDS, valueAt(item, "system.kind"), "kind");
  return [
    // A running course cannot turn into another kind.
    {
      path: "kind",
      label: "CYZE.Hazard.Field.kind",
      options: "CYZE.Hazard.Kind",
      when: (item) => !valueAt(item, "system.stage"),
    },
    ...Object.entries(FIGURE_OPTIONS).map(([path, options]) => ({
      path,
      label: `CYZE.Hazard.Field.${path}`,
      ...(HINTED_FIGURES.includes(path) ? { hint: `CYZE.Hazard.Hint.${path}` } : {}),
      ...(options ? { options } : {}),
      when: (item: Item.Implementation) => HAZARD_FIELDS[kindOf(item)].some((field) => field === path),
    })),
  ];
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
    context: async (view) => (coursesOf(view.character).length ? (await views()).courseStrip(view) : null),
    actions: {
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
