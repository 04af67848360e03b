import type { Data } from "../host.ts";

/** What inputs, selects, text areas and `<prose-mirror>` have in common. */
type Control = HTMLElement & { value: string; type?: string; checked?: boolean };

function cast(value: string, dataType: string | undefined): unknown {
  if (dataType === "Number") return value.trim() === "" || value === "null" ? null : Number(value);
  if (dataType === "Boolean") return value === "true";
  if (dataType === "JSON") return JSON.parse(value);
  return value;
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  if (control.tagName === "SELECT" && control.hasAttribute("multiple")) {
    return [...control.querySelectorAll("option")].filter((o) => o.selected).map((o) => cast(o.value, dtype));
  }
  return cast(control.value, dtype ?? (control.type === "number" || control.type === "range" ? "Number" : undefined));
}

/** Reads every named, enabled control of a form into a flat, typed `object`. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement, { disabled = false, readonly = true } = {}) {
    const named = new Map<string, Control[]>();
    for (const control of form.querySelectorAll<Control>("input, select, textarea, prose-mirror")) {
      const name = control.getAttribute("name");
      const isOff = control.hasAttribute("disabled") || control.closest("fieldset[disabled]") !== null;
      if (!name || (isOff && !disabled) || (control.hasAttribute("readonly") && !readonly)) continue;
      named.set(name, [...(named.get(name) ?? []), control]);
    }
    for (const [name, controls] of named) {
      const isRadio = controls.every((control) => control.type === "radio");
      const values = controls.filter((control) => !isRadio || control.checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
  }

  get(name: string): string | null {
    const value = this.object[name];
    if (value === undefined) return null;
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  has(name: string): boolean {
    return name in this.object;
  }
}
