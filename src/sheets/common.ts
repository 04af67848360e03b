// What actors' and items' sheets have in common. As a mixin, it is too deep for the compiler.
import { loadPartials } from "../kit/partials.ts";
import type { Continuity, Control } from "../kit/sheets/continuity.ts";
import { acceptDrops, allowDrags, type DragData } from "../kit/sheets/dragging.ts";
import { SYSTEM_ID, templatePath } from "../kit/system.ts";

export type Application = foundry.applications.api.ApplicationV2;
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

interface Sheet {
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

interface Edits {
  readonly save: (control: Control) => unknown;
  readonly drop: (data: DragData, event: DragEvent) => unknown;
}

export const SHEET_OPTIONS = {
  classes: [SYSTEM_ID, "cyze-sheet"],
  window: { resizable: true },
  // Each control saves itself.
  form: { submitOnChange: false, closeOnSubmit: false, handler: () => undefined },
};

const PARTIALS = Object.fromEntries(
  ["conditions", "editor", "gauges", "portrait", "section", "strip", "tabs", "toolbar"].map((name) => [
    `cyze-${name}`,
    templatePath(`sheets/${name}`),
  ]),
);

export function readyToDraw(continuity: Continuity): Promise<unknown> {
  return Promise.all([continuity.afterClick(), loadPartials(PARTIALS)]);
}

/** Call once the sheet has its frame. */
export function listenTo(sheet: Sheet, continuity: Continuity, { save, drop }: Edits): void {
  const { element } = sheet;
  continuity.watch(element, (control) => sheet.isEditable && save(control));
  // What was held back while a rich text editor was open can now be drawn.
  element.addEventListener("save", () => setTimeout(() => void sheet.render()));
  allowDrags(element);
  acceptDrops(element, drop);
}
