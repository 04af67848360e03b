import { type Data, type Doc, host } from "../host.ts";
import { FilePicker } from "../sheets/file-picker.ts";
import { word } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import type { ApplicationOptions, HeaderControl, RenderOptions } from "./options.ts";

type Submitted = { object: Data };
const CONTROLS = "button, fieldset, input, select, textarea, prose-mirror";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    canCreate: false,
    sheetConfig: true,
    actions: {
      editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement) {
        return this.#editImage(target);
      },
    },
    form: {
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: Submitted, options: Data = {}) {
        if (!this.isEditable) return;
        const { updateData, ...operation } = options;
        const changes = this._prepareSubmitData(event, form, data, updateData as Data | undefined);
        await this._processSubmitData(event, form, changes, operation);
      },
    },
  };

  override _initializeApplicationOptions(options: Data): ApplicationOptions {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.document) throw new Error("A document sheet takes its document in the options: { document }.");
    merged.uniqueId = `${this.constructor.name}-${(merged.document as Doc).uuid.replaceAll(".", "-")}`;
    return merged;
  }

  get document(): Doc {
    return this.options.document as Doc; // Checked when the options were read.
  }

  override get title(): string {
    const { documentName, name } = this.document;
    const key = `TYPES.${documentName}.${this.document._source.type ?? ""}`;
    return host.game.i18n.has(key) ? host.game.i18n.localize(key) + word("colon", name) : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission as string | number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && host.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission as string | number);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(word("notViewable"));
  }

  override _getHeaderControls(): HeaderControl[] {
    const allowed = ({ ownership }: HeaderControl): boolean =>
      ownership === undefined || this.document.testUserPermission(host.game.user, ownership);
    return super._getHeaderControls().filter(allowed);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.form;
    for (const control of content?.querySelectorAll(CONTROLS) ?? []) control.toggleAttribute("disabled", disabled);
    for (const image of content?.querySelectorAll("img[data-edit]") ?? []) image.classList.toggle("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: Submitted): Data {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: Submitted, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) host.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }

  /** The new path reaches the document through the form, as the value of `img[data-edit]`. */
  async #editImage(target: HTMLElement): Promise<void> {
    if (target.tagName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const callback = (path: string): void => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    const current = host.foundry.utils.getProperty(this.document._source, target.dataset.edit ?? "");
    await new FilePicker({ type: "image", current, callback }).browse();
  }
}
