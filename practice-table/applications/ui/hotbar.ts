import { ApplicationV2 } from "../api/application.ts";
import { DrawnMixin } from "../api/drawn.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h } from "../dom.ts";
import { type Data, type Doc, host, world } from "../host.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { droppable } from "../ux/drag-drop.ts";
import { word } from "../words.ts";

type Macro = Doc & { execute(): unknown };
const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export class Hotbar extends DrawnMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "aside", window: { frame: false, positioned: false } };

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.setAttribute("aria-label", word("hotbar"));
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) host.Hooks.on(hook, () => void this.render());
    const clear = (slot: HTMLElement): unknown => host.game.user.assignHotbarMacro(null, Number(slot.dataset.slot));
    this._createContextMenu(() => [menuEntry(word("remove"), "xmark", true, clear)], ".slot.full");
  }

  override _draw(): Child {
    return SLOTS.map((slot) => {
      const macro = world<Macro>("Macro").get(host.game.user.hotbar[slot] ?? "");
      const label = macro?.name ?? word("slot", slot);
      const attributes = {
        type: "button",
        class: macro ? "slot full" : "slot open",
        "data-slot": slot,
        "aria-label": label,
      };
      const events = { onclick: () => macro?.execute(), ...droppable((data) => this.#onDrop(data, slot)) };
      const picture = macro?.img ? h("img", { src: macro.img, alt: "" }) : null;
      return h(
        "button",
        { ...attributes, ...events, "data-tooltip-text": macro?.name },
        picture,
        h("span", { class: "key" }, slot % 10),
      );
    });
  }

  async #onDrop(data: Data, slot: number): Promise<void> {
    // Foundry hands over the slot as it reads it from the DOM: a string.
    if (!host.Hooks.call("hotbarDrop", this, data, String(slot)) || typeof data.uuid !== "string") return;
    const dropped = await host.fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet?.render({ force: true });`;
    const opener = { name: dropped.name, img: dropped._source.img, type: "script", command };
    const macro = dropped.documentName === "Macro" ? dropped : await host.getDocumentClass("Macro").create(opener);
    if (macro) await host.game.user.assignHotbarMacro(macro, slot);
  }
}
