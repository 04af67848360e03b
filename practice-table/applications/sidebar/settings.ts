import { ApplicationV2 } from "../api/application.ts";
import { DrawnMixin } from "../api/drawn.ts";
import { type Child, h, textButton } from "../dom.ts";
import { fieldInput, labelledGroup, optionElements, text } from "../handlebars/inputs.ts";
import { type Data, type Field, host, localize } from "../host.ts";
import { keyActions } from "../ui/input.ts";
import { word } from "../words.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

interface Setting {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: Field | BooleanConstructor | NumberConstructor | StringConstructor;
  choices?: Data;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
}

interface Menu {
  name?: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const registry = (): { settings: Map<string, Setting>; menus: Map<string, Menu> } =>
  host.game.settings as unknown as ReturnType<typeof registry>; // The same object, seen with its two maps.

const split = (id: string): [string, string] => [id.slice(0, id.indexOf(".")), id.slice(id.indexOf(".") + 1)];

const editableSettings = (): [string, Setting][] =>
  [...registry().settings].filter(([, { config, scope }]) => config && (scope !== "world" || host.game.user.isGM));

function settingInput(name: string, { type, choices, range }: Setting): HTMLElement {
  const value = host.game.settings.get(...split(name));
  const attributes = { name, id: `settings-config-${name}` };
  if (typeof type === "object") return fieldInput(type, { ...attributes, value, localize: true });
  if (type === Boolean) return h("input", { ...attributes, type: "checkbox", checked: Boolean(value) });
  const typed = { ...attributes, "data-dtype": type === Number && "Number" };
  if (choices) return h("select", typed, optionElements(choices, value, { localize: true }));
  return h("input", { ...typed, ...range, type: type === Number ? "number" : "text", value: text(value) });
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Promise<void> {
  const changed = editableSettings().filter(([id]) => object[id] !== host.game.settings.get(...split(id)));
  for (const [id] of changed) await host.game.settings.set(...split(id), object[id]);
  if (changed.some(([, setting]) => setting.requiresReload)) window.location.reload();
}

class SettingsConfig extends DrawnMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { contentClasses: ["standard-form"], resizable: true },
    position: { width: 640 },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  override get title(): string {
    return word("configure");
  }

  override _draw(): Child {
    const menus = [...registry().menus]
      .filter(([, menu]) => !menu.restricted || host.game.user.isGM)
      .map(([key, menu]) => {
        const onclick = (): unknown => new menu.type().render({ force: true });
        const button = h("button", { type: "button", "data-key": key, onclick }, localize(menu.label));
        return labelledGroup(localize(menu.name ?? menu.label), button, localize(menu.hint ?? ""));
      });
    const settings = editableSettings().map(([id, setting]) =>
      labelledGroup(localize(setting.name ?? id), settingInput(id, setting), localize(setting.hint ?? "")),
    );
    const save = textButton("floppy-disk", word("save"), { type: "submit" });
    return [
      h("div", { class: "scrollable standard-form" }, menus, settings),
      h("footer", { class: "form-footer" }, save),
    ];
  }
}

export class Settings extends DrawnMixin(AbstractSidebarTab) {
  static override tabName = "settings";
  readonly #config = new SettingsConfig();

  override _draw(): Child {
    const { title, version } = host.game.system;
    const system = h(
      "div",
      { class: "system" },
      h("span", { class: "label" }, title),
      h("span", { class: "value" }, version),
    );
    const configure = textButton("gears", word("configure"), {
      "data-app": "configure",
      onclick: () => this.#config.render(true),
    });
    const keys = keyActions().flatMap(({ name, bindings }) =>
      bindings.map(({ key, modifiers = [] }) => {
        const keys = [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + ");
        return h("p", { class: "key-binding" }, localize(name), h("kbd", {}, keys));
      }),
    );
    return [
      h("section", { class: "info" }, h("h2", {}, word("settings")), system),
      h("section", { class: "settings flexcol" }, configure),
      h("section", { class: "documentation flexcol" }, keys.length > 0 && h("h2", {}, word("keyBindings")), keys),
    ];
  }
}
