import type { Data } from "../host.ts";

type DragAction = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<DragAction, (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<DragAction, (event: DragEvent) => unknown>>;
}

/** One handler per element and event, as in Foundry: a second binding replaces the first. */
const bound = new WeakMap<Element, Map<DragAction, EventListener>>();

function listen(element: Element, action: DragAction, handler: ((event: DragEvent) => void) | null): void {
  const handlers = bound.get(element) ?? new Map<DragAction, EventListener>();
  bound.set(element, handlers);
  const prior = handlers.get(action);
  if (prior) element.removeEventListener(action, prior);
  if (!handler) return;
  handlers.set(action, handler as EventListener); // Every action names a drag event.
  element.addEventListener(action, handler as EventListener);
}

export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions, callbacks } = this.#config;
    const canDrag = permissions?.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      element.setAttribute("draggable", String(canDrag));
      for (const action of ["dragstart", "dragend"] as const) {
        const handler = (event: DragEvent): void => {
          callbacks?.[action]?.(event);
          if (event.dataTransfer?.types.length) event.stopPropagation();
        };
        listen(element, action, canDrag ? handler : null);
      }
    }
    const canDrop = permissions?.drop?.(dropSelector) ?? true;
    for (const element of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      for (const action of ["dragenter", "dragleave", "dragover", "drop"] as const) {
        const handler = (event: DragEvent): void => {
          if (action === "dragover" || action === "drop") event.preventDefault();
          callbacks?.[action]?.(event);
        };
        listen(element, action, canDrop ? handler : null);
      }
    }
    return this;
  }
}

export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return typeof data === "object" && data !== null ? (data as Data) : {};
  } catch {
    return {};
  }
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Attributes that let one of the table's own rows be dragged. */
export function draggable(data: Data): { draggable: string; ondragstart: (event: DragEvent) => void } {
  const ondragstart = (event: DragEvent): void => {
    event.stopPropagation();
    setDragData(event, data);
  };
  return { draggable: "true", ondragstart };
}

/** Attributes that let one of the table's own elements take a drop. */
export function droppable(onDrop: (data: Data, event: DragEvent) => unknown): Record<string, (e: DragEvent) => void> {
  return {
    ondragover: (event) => {
      event.preventDefault();
    },
    ondrop: (event) => {
      event.preventDefault();
      event.stopPropagation();
      onDrop(getDragEventData(event), event);
    },
  };
}
