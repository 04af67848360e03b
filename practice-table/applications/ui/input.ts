/** What the whole document listens for: key bindings, Escape, and links to documents. */
import { instances } from "../api/application.ts";
import { closest } from "../dom.ts";
import { host } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { closeContextMenu } from "../ux/context-menu.ts";
import { setDragData } from "../ux/drag-drop.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  restricted?: boolean;
  editable?: Binding[];
  uneditable?: Binding[];
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

export function keyActions(): (KeyAction & { bindings: Binding[] })[] {
  const { actions } = Reflect.get(host.game, "keybindings") as { actions: Map<string, KeyAction> };
  return [...actions.values()]
    .filter((action) => !action.restricted || host.game.user.isGM)
    .map((action) => ({ ...action, bindings: [...(action.uneditable ?? []), ...(action.editable ?? [])] }));
}

function onKey(event: KeyboardEvent): void {
  const up = event.type === "keyup";
  const field = closest(event, "input, select, textarea, [contenteditable=true]");
  if (event.key === "Escape" && !up) {
    if (field) field.blur();
    else if (!closeContextMenu())
      for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  }
  if (field || closest(event, "form button, [data-keyboard-focus=true]")) return;
  // Foundry binds these two, to cycle through tokens and to pause. Here only a system's controls lose them.
  if (!up && ["Tab", "Space"].includes(event.code) && closest(event, `.${host.game.system.id}`)) event.preventDefault();
  if (event.repeat) return;
  const [isAlt, isControl, isShift] = [event.altKey, event.ctrlKey || event.metaKey, event.shiftKey];
  const modifiers = [isAlt && "Alt", isControl && "Control", isShift && "Shift"].filter(Boolean);
  const matches = (binding: Binding): boolean =>
    binding.key === event.code && (binding.modifiers ?? []).toSorted().join() === modifiers.join();
  const context = { event, key: event.code, up, modifiers, isAlt, isControl, isShift };
  const consumed = keyActions().some(
    (action) => action.bindings.some(matches) && (up ? action.onUp : action.onDown)?.(context),
  );
  if (consumed) event.preventDefault();
}

export function listenToDocument(): void {
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
  document.body.addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeContextMenu());
  document.body.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void openDocument(uuid);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
