import { dropOnCharacter } from "../actions/drop.ts";
import { loadPartials } from "../kit/partials.ts";
import { Continuity, type Control } from "../kit/sheets/continuity.ts";
import { acceptDrops, allowDrags, type DragData } from "../kit/sheets/dragging.ts";
import { enableForAnyone, mayPress } from "../kit/sheets/permissions.ts";
import { saveControl } from "../kit/sheets/saving.ts";
import { freePlace, openAt } from "../kit/sheets/sizing.ts";
import { attempt } from "../kit/speech.ts";
import { SYSTEM_ID, templatePath } from "../kit/system.ts";
import type { SheetClick } from "./extensions.ts";
import { ROLL_DRAG } from "./hotbar.ts";

type Application = foundry.applications.api.ApplicationV2;
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** What one user has opened on a sheet. It is never stored. */
export interface SheetState {
  editing: boolean;
  readonly unfolded: Set<string>;
  /** What the buttons last drawn do, by their `data-button`. */
  handlers: ReadonlyMap<string, (click: SheetClick) => unknown>;
}

export const PARTIALS = {
  "cyze-conditions": templatePath("sheets/conditions"),
  "cyze-editor": templatePath("sheets/editor"),
  "cyze-gauges": templatePath("sheets/gauges"),
  "cyze-portrait": templatePath("sheets/portrait"),
  "cyze-section": templatePath("sheets/section"),
  "cyze-strip": templatePath("sheets/strip"),
  "cyze-tabs": templatePath("sheets/tabs"),
  "cyze-toolbar": templatePath("sheets/toolbar"),
};

const LIMITED_SIZE = { width: 440 };
const NOTES = { template: templatePath("sheets/notes"), scrollable: [""] };

const tabs = (ids: string[]) => ({
  primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "CYZE.Sheet.Tab" },
});

const { ActorSheetV2 } = foundry.applications.sheets;

/** What we use of the Handlebars mixin. Its own type, laid over an actor sheet's, is too deep for the compiler. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- only its type is wanted
declare class SheetWithParts extends ActorSheetV2 {
  static PARTS: Parts;
  protected _configureRenderParts(options: object): Parts;
}
const Base = foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2) as unknown as typeof SheetWithParts;

class CharacterSheet extends Base {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "cyze-sheet"],
    window: { resizable: true },
    // Each control saves itself.
    form: { submitOnChange: false, closeOnSubmit: false, handler: () => undefined },
  };

  readonly #continuity = new Continuity();
  readonly #state: SheetState = { editing: false, unfolded: new Set(), handlers: new Map() };
  /** Once sized, the window keeps what the user makes of it. */
  #sizedAsLimited: boolean | undefined;

  protected override _configureRenderOptions(...args: Parameters<Application["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    const { limited } = this.document;
    if (limited !== this.#sizedAsLimited) openAt(limited ? LIMITED_SIZE : this.options.position, args[0]);
    this.#sizedAsLimited = limited;
  }

  /** Every part is kept, if blank: one that is merely left out would stay on screen when a right is withdrawn. */
  protected override _configureRenderParts(options: object): Parts {
    const parts = super._configureRenderParts(options);
    if (!this.document.limited) return parts;
    const template = (id: string): string =>
      id === "head" ? templatePath("sheets/limited") : templatePath("sheets/blank");
    return Object.fromEntries(Object.keys(parts).map((id) => [id, { template: template(id) }]));
  }

  protected override async _prepareContext(...args: Parameters<Application["_prepareContext"]>) {
    const { actorContext, isBlank } = await import("../apps/sheets/actor-view.ts");
    await Promise.all([this.#continuity.afterClick(), loadPartials(PARTIALS)]);
    if (args[0].isFirstRender) this.#state.editing = isBlank(this.document);
    const view = await actorContext(this.document, this.#state, this.isEditable);
    return Object.assign(await super._prepareContext(...args), view);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Application["_replaceHTML"]>[2],
  ): void {
    this.#continuity.across(content, parts, (free) => {
      super._replaceHTML(free, content, options);
    });
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableForAnyone(this.element);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.#continuity.watch(this.element, (control) => this.#save(control));
    this.element.addEventListener("save", () => setTimeout(() => void this.render()));
    allowDrags(this.element);
    acceptDrops(this.element, (data, event) => this.#drop(data, event));
  }

  protected override _onClose(...args: Parameters<Application["_onClose"]>): void {
    this.#continuity.flush();
    super._onClose(...args);
  }

  #itemAt(element: HTMLElement): Item.Implementation | null {
    return this.document.items.get(element.closest("[data-item-id]")?.getAttribute("data-item-id") ?? "") ?? null;
  }

  async #save(control: Control): Promise<void> {
    const { itemField } = control.dataset;
    const edited = itemField ? this.#itemAt(control) : this.document;
    const path = itemField ?? control.getAttribute("name");
    if (!edited || !path || !this.isEditable) return;
    await saveControl(edited, path, control, () => this.render());
    // An unlinked token goes by its own name.
    if (path === "name" && !itemField) await this.document.token?.update({ name: control.value });
  }

  async #drop(data: DragData, event: DragEvent): Promise<void> {
    const actor = this.document;
    // Modules listen to this hook for drag data of any shape; the types allow a few.
    const hooks = Hooks as unknown as { call(name: string, ...args: unknown[]): boolean };
    if (data.type === ROLL_DRAG || !hooks.call("dropActorSheetData", actor, this, data)) return;
    const own = actor.items.find(({ uuid }) => uuid === data.uuid);
    if (!own) await dropOnCharacter(actor, data);
    else if (this.isEditable) await this._onSortItem(event, own);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (!mayPress(event, target, this.isEditable)) return;
    const click = { actor: this.document, event, target, item: this.#itemAt(target) };
    void attempt(async () => {
      const { runCommand } = await import("../apps/sheets/actor-commands.ts");
      await runCommand(click, this.#state, () => this.render());
    });
  }
}

export class InvestigatorSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["cyze-dossier"], position: { width: 880, height: 664 } };

  static override PARTS = {
    head: { template: templatePath("sheets/dossier-head") },
    skills: { template: templatePath("sheets/dossier-skills"), scrollable: [""] },
    bar: { template: templatePath("sheets/dossier-bar") },
    pages: { template: templatePath("sheets/dossier-pages"), scrollable: [".tab.active"] },
    notes: NOTES,
  };

  static override TABS = tabs(["assets", "gear", "health", "mythos", "profile", "notes"]);
}

/** For NPCs and monsters, several of which are open at once. */
export class CompactSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["cyze-compact"], position: { width: 352, height: "auto" as const } };

  static override PARTS = {
    head: { template: templatePath("sheets/compact-head") },
    pages: { template: templatePath("sheets/compact-pages"), scrollable: [".tab.active"] },
    notes: NOTES,
  };

  static override TABS = tabs(["play", "conditions", "notes"]);

  #placed = false;

  /** They open side by side, where Foundry would pile them up. */
  protected override _configureRenderOptions(...args: Parameters<Application["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    const { position } = args[0];
    if (this.#placed || typeof position?.width !== "number") return;
    this.#placed = true;
    const others = [...document.querySelectorAll(".cyze-compact")].map((other) => other.getBoundingClientRect());
    Object.assign(position, freePlace(position.width, others));
  }
}
