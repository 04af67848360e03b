import { h, iconButton, icon } from "../dom.ts";
import { localize } from "../host.ts";
import { word } from "../words.ts";
import type { ApplicationOptions, HeaderControl, Position } from "./options.ts";

export interface WindowParts {
  header: HTMLElement;
  title: HTMLElement;
  icon: HTMLElement;
  close: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  content: HTMLElement;
  resize?: HTMLElement;
}

/** Fills a window's outer element with its header and content area. */
export function buildWindow(frame: HTMLElement, { window: options }: ApplicationOptions): WindowParts {
  const control = (action: string): Record<string, string> => ({ class: "header-control icon", "data-action": action });
  const parts = {
    icon: h("i", { class: "window-icon", "aria-hidden": "true" }),
    title: h("h1", { class: "window-title" }),
    controls: iconButton("ellipsis-vertical", word("controls"), control("toggleControls")),
    close: iconButton("xmark", word("close"), control("close")),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    content: document.createElement(options.contentTag),
    resize: options.resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  const header = h("header", { class: "window-header" }, parts.icon, parts.title, parts.controls, parts.close);
  parts.content.classList.add("window-content", ...options.contentClasses);
  frame.classList.add("application");
  frame.append(header, parts.controlsDropdown, parts.content);
  if (parts.resize) frame.append(parts.resize);
  return { ...parts, header };
}

export function drawControls(parts: WindowParts, controls: HeaderControl[]): void {
  const rows = controls.map(({ action, label, icon: classes, onClick }) => {
    const sign = classes ? h("i", { class: classes, "aria-hidden": "true" }) : icon("circle");
    const button = h("button", { type: "button", class: "control", onclick: onClick }, sign, localize(label));
    return h("li", { class: "header-control", "data-action": action }, button);
  });
  parts.controlsDropdown.replaceChildren(...rows);
  parts.controls.hidden = rows.length === 0;
}

/** Reports how far the pointer has moved since it went down on the handle. */
export function onPull(handle: HTMLElement, start: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target instanceof Element && down.target.closest("button, a, input"))) return;
    const report = start();
    const move = (event: PointerEvent): void => {
      report(event.clientX - down.clientX, event.clientY - down.clientY);
    };
    const stop = (): void => {
      handle.removeEventListener("pointermove", move);
    };
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", stop, { once: true });
  });
}

const clamp = (value: number, max: number): number => Math.round(Math.max(0, Math.min(value, max)));

/** Sizes a window and keeps it on screen. With no place given it is centred beside the sidebar. */
export function place(element: HTMLElement, position: Position): void {
  const { innerWidth, innerHeight } = window;
  if (typeof position.width === "number") position.width = clamp(position.width, innerWidth);
  if (typeof position.height === "number") position.height = clamp(position.height, innerHeight);
  const pixels = (size: Position["width"]): string => (typeof size === "number" ? `${String(size)}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });

  const { offsetWidth, offsetHeight } = element;
  const free = innerWidth - (document.getElementById("sidebar")?.offsetWidth ?? 0);
  const banner = document.getElementById("banner")?.offsetHeight ?? 0;
  position.left = clamp(position.left ?? (free - offsetWidth) / 2, innerWidth - offsetWidth);
  position.top = clamp(position.top ?? Math.max(banner, (innerHeight - offsetHeight) / 2), innerHeight - offsetHeight);
  Object.assign(element.style, { left: pixels(position.left), top: pixels(position.top) });
}
