import { closest, h, parse } from "../dom.ts";
import { type Data, generation, localize } from "../host.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 reads `name`, `condition` and `callback`; v14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

interface MenuOptions extends Data {
  jQuery?: boolean;
  eventName?: string;
  onOpen?: (target: HTMLElement) => unknown;
}

/** An entry of the table's own, in the shape of the version being played. */
export function menuEntry(
  label: string,
  icon: string,
  visible: Condition,
  run: (target: HTMLElement) => unknown,
): MenuEntry {
  if (generation() >= 14) return { label, icon: `fa-solid fa-${icon}`, visible, onClick: (_, target) => run(target) };
  return { name: label, icon: `<i class="fa-solid fa-${icon}"></i>`, condition: visible, callback: run };
}

function checkShape(entry: MenuEntry): void {
  const isModern = generation() >= 14;
  const wrong = isModern
    ? ["name", "condition", "callback"].some((key) => key in entry)
    : !entry.name || !entry.callback;
  if (wrong) throw new Error(`Menu entry "${entry.label ?? entry.name ?? ""}" has the other version's shape.`);
}

export function closeContextMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

export class ContextMenu {
  static readonly implementation = ContextMenu;
  menuItems: MenuEntry[];

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    if (generation() < 14 && options.jQuery !== false) throw new Error("On v13 a ContextMenu needs { jQuery: false }.");
    menuItems.forEach(checkShape);
    this.menuItems = menuItems;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      options.onOpen?.(target);
      this.#open(target, event as MouseEvent); // Menus open on pointer events.
    });
  }

  close(): void {
    closeContextMenu();
  }

  #open(target: HTMLElement, { clientX, clientY }: MouseEvent): void {
    closeContextMenu();
    this.menuItems.forEach(checkShape);
    const shown = this.menuItems.filter((entry) => {
      const condition = (generation() >= 14 ? entry.visible : entry.condition) ?? true;
      return typeof condition === "function" ? condition(target) : condition;
    });
    if (shown.length === 0) return;
    const rows = shown.map(({ icon = "", name, label, callback, onClick }) => {
      const sign = icon.includes("<") || generation() < 14 ? [...parse(icon).childNodes] : h("i", { class: icon });
      const onclick = (event: Event): unknown => {
        closeContextMenu();
        return callback ? callback(target) : onClick?.(event, target);
      };
      return h("li", { class: "context-item", onclick }, sign, h("span", {}, localize(name ?? label ?? "")));
    });
    const menu = h("nav", { id: "context-menu" }, h("menu", { class: "context-items" }, rows));
    document.body.append(menu);
    menu.style.left = `${String(Math.min(clientX, window.innerWidth - menu.offsetWidth))}px`;
    menu.style.top = `${String(Math.min(clientY, window.innerHeight - menu.offsetHeight))}px`;
  }
}
