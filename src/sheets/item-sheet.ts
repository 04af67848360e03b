import { loadPartials } from "../kit/partials.ts";
import { Continuity } from "../kit/sheets/continuity.ts";
import { acceptDrops, allowDrags } from "../kit/sheets/dragging.ts";
import { enableForAnyone, mayPress } from "../kit/sheets/permissions.ts";
import { saveControl } from "../kit/sheets/saving.ts";
import { openAt } from "../kit/sheets/sizing.ts";
import { attempt, t } from "../kit/speech.ts";
import { SYSTEM_ID, templatePath } from "../kit/system.ts";
import { PARTIALS, type Parts } from "./actor-sheet.ts";
import { kindOf } from "./extensions.ts";

type Application = foundry.applications.api.ApplicationV2;

const { ItemSheetV2 } = foundry.applications.sheets;

/** As for actors, the Handlebars mixin's own type is too deep for the compiler. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- only its type is wanted
declare class SheetWithParts extends ItemSheetV2 {
  static PARTS: Parts;
}
const Base = foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2) as unknown as typeof SheetWithParts;

const itemForm = () => import("../apps/sheets/item-form.ts");

export class GameItemSheet extends Base {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "cyze-sheet", "cyze-item-sheet"],
    position: { width: 540, height: "auto" },
    window: { resizable: true },
    // Each control saves itself.
    form: { submitOnChange: false, closeOnSubmit: false, handler: () => undefined },
  };

  static override PARTS = {
    head: { template: templatePath("sheets/item-head") },
    description: { template: templatePath("sheets/item-description") },
    form: { template: templatePath("sheets/item-form") },
  };

  readonly #continuity = new Continuity();

  override get title(): string {
    return t("CYZE.Sheet.Of", { what: t(kindOf(this.document)), name: this.document.name });
  }

  protected override _configureRenderOptions(...args: Parameters<Application["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    if (args[0].isFirstRender) openAt(this.options.position, args[0]);
  }

  protected override async _prepareContext(...args: Parameters<Application["_prepareContext"]>) {
    await Promise.all([this.#continuity.afterClick(), loadPartials(PARTIALS)]);
    const view = await (await itemForm()).itemContext(this.document, this.isEditable);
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
    const { element, document: item } = this;
    this.#continuity.watch(element, (control) => {
      const path = control.getAttribute("name");
      return path && this.isEditable && saveControl(item, path, control, () => this.render());
    });
    element.addEventListener("save", () => setTimeout(() => void this.render()));
    allowDrags(element);
    acceptDrops(element, async (data) => (await itemForm()).dropOnItem(item, data, this.isEditable));
  }

  protected override _onClose(...args: Parameters<Application["_onClose"]>): void {
    this.#continuity.flush();
    super._onClose(...args);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (!mayPress(event, target, this.isEditable)) return;
    void attempt(async () => (await itemForm()).runItemCommand({ item: this.document, event, target }));
  }
}
