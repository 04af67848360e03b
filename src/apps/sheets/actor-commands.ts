// What the buttons of an actor's sheet do.
import { checkedRequest } from "../../actions/roll-options.ts";
import { oneOf } from "../../core/input.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { inTurn } from "../../kit/sheets/saving.ts";
import { gaugeValue } from "../../rules/harm.ts";
import { GAUGES } from "../../rules/skills.ts";
import type { SheetState } from "../../sheets/actor-sheet.ts";
import { extensions, type SheetClick } from "../../sheets/extensions.ts";
import { openSheet } from "../open-sheet.ts";
import { promptGift, promptNewItem, promptRemoval, promptRoll, useItem } from "./prompts.ts";
import { pickImage } from "./texts.ts";

const ADDABLE = ["weapon", "armor", "gear", "talent", "monsterAction"] as const;
const ASKING = ["roll", "useItem", "createItem", "giveItem", "deleteItem"];

type Command = (click: SheetClick, state: SheetState, redraw: () => unknown) => unknown;

/** A click on the last full box empties it; any other box becomes the last full one. */
function setGauge({ actor, target }: SheetClick): Promise<unknown> {
  const gauge = oneOf(GAUGES, target.dataset.gauge, "gauge");
  const point = Number(target.dataset.point);
  return inTurn(() => {
    const value = point === gaugeValue(readCharacter(actor), gauge) ? point - 1 : point;
    return actor.update({ system: { [gauge]: { value } } });
  });
}

const COMMANDS: Readonly<Record<string, Command>> = {
  roll: ({ actor, target, event }) => promptRoll(actor, checkedRequest(target.dataset), event.shiftKey),
  setGauge,
  toggleStatus: ({ actor, target: { dataset } }) =>
    inTurn(() => actor.toggleStatusEffect(dataset.key ?? "", { overlay: dataset.key === "dead" })),
  pickImage: ({ actor }) => pickImage(actor),
  createItem: ({ actor, target }) => promptNewItem(actor, oneOf(ADDABLE, target.dataset.type, "type")),
  useItem: ({ item, event }) => item && useItem(item.uuid, event),
  openItem: ({ item }) => openSheet(item),
  giveItem: ({ actor, item }) => item && promptGift(actor, item),
  deleteItem: ({ item }) => item && promptRemoval(item),
  browseInjuries: async ({ actor }) => (await import("../injury-browser.ts")).browseInjuries(actor),
  press: (click, { handlers }) => handlers.get(click.target.dataset.button ?? "")?.(click),
  unfold({ item }, { unfolded }, redraw) {
    if (item?.id && !unfolded.delete(item.id)) unfolded.add(item.id);
    return redraw();
  },
  toggleEditing(_click, state, redraw) {
    state.editing = !state.editing;
    return redraw();
  },
};

export function runCommand(click: SheetClick, state: SheetState, redraw: () => unknown): unknown {
  const { action = "" } = click.target.dataset;
  // A double click opens one dialog.
  if (click.event.detail > 1 && !click.event.shiftKey && ASKING.includes(action)) return undefined;
  const name = click.target.closest("[data-panel]")?.getAttribute("data-panel");
  const own = extensions.panels.find((panel) => panel.name === name)?.actions?.[action];
  return own ? own(click) : COMMANDS[action]?.(click, state, redraw);
}
