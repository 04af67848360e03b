import { h, iconButton, parse, sanitise } from "../dom.ts";
import { word } from "../words.ts";

/** A plain editable area with the form behaviour of Foundry's rich text element: it saves on demand, or when removed. */
export class ProseMirrorElement extends HTMLElement {
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor ? sanitise(this.#editor.innerHTML) : (this.#value ?? this.getAttribute("value") ?? "");
  }

  set value(value: string) {
    this.#value = value;
    if (this.#editor) this.#editor.innerHTML = sanitise(value);
    this.#announce();
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled"));
  }

  disconnectedCallback(): void {
    if (this.#editor && this.value !== this.#value) this.#save();
  }

  #show(editing: boolean): void {
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    const content = parse(editing ? sanitise(this.#value ?? "") : this.#enriched);
    content.className = "editor-content";
    this.#editor = editing ? content : undefined;
    if (!editing) {
      const onclick = (): void => {
        this.#show(true);
        this.#editor?.focus();
      };
      this.replaceChildren(content, iconButton("pen-to-square", word("edit"), { class: "icon toggle", onclick }));
      return;
    }
    content.classList.add("ProseMirror");
    const label = this.getAttribute("aria-label") ?? word("text");
    const attributes = { contenteditable: String(!this.disabled), role: "textbox", "aria-label": label };
    for (const [name, value] of Object.entries(attributes)) content.setAttribute(name, value);
    const save = iconButton("floppy-disk", word("save"), { "data-action": "save", onclick: this.#save.bind(this) });
    this.replaceChildren(
      h("menu", { class: "editor-menu" }, h("li", {}, save)),
      h("div", { class: "editor-container" }, content),
    );
  }

  #save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (changed) this.#enriched = this.#value;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#show(false);
    if (changed) this.#announce();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}
