import { closest, h, sanitise } from "../dom.ts";
import { localize } from "../host.ts";

const TRIGGERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY = 500;

/** `data-tooltip` holds a language key or HTML; only `data-tooltip-text` is safe for what users write. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  element: HTMLElement | null = null;
  #timer: number | undefined;

  listen(): void {
    document.body.addEventListener("pointerover", (event) => {
      const trigger = closest(event, TRIGGERS);
      if (trigger && trigger === this.element) return;
      this.deactivate();
      if (trigger)
        this.#timer = window.setTimeout(() => {
          this.activate(trigger);
        }, DELAY);
    });
    document.body.addEventListener("pointerdown", this.deactivate.bind(this));
  }

  activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
    if (!element.isConnected) return;
    const { tooltip = "", tooltipText, tooltipHtml } = element.dataset;
    const html = options.html ?? tooltipHtml ?? localize(tooltip);
    const text = options.text ?? tooltipText ?? (html ? undefined : element.getAttribute("aria-label"));
    if (!text && !html) return;
    if (text) this.tooltip.textContent = text;
    else this.tooltip.innerHTML = sanitise(html);
    this.element = element;
    document.body.append(this.tooltip);

    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.tooltip;
    const x = Math.max(4, Math.min(left + (width - offsetWidth) / 2, window.innerWidth - offsetWidth - 4));
    style.left = `${String(x)}px`;
    style.top = `${String(bottom + offsetHeight + 6 < window.innerHeight ? bottom + 6 : top - offsetHeight - 6)}px`;
  }

  deactivate(): void {
    window.clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.remove();
  }
}
