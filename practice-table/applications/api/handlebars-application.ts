import { parse } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import { type Data, host } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}
export type Parts = Record<string, Part>;

interface PartState {
  focus?: string;
  scrollPositions?: [HTMLElement, number, number][];
}

interface PartMethods {
  _configureRenderParts(options: RenderOptions): Parts;
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

type WithParts<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  new (options?: Data): InstanceType<Base> & PartMethods;
  PARTS: Parts;
};

function partElement(partId: string, part: Part, html: string, inForm: boolean): HTMLElement {
  const container = parse(html);
  if (inForm && container.querySelector("form")) throw new Error(`Part "${partId}" puts a form inside a form.`);
  if (part.root) return container;
  if (container.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const element = container.firstElementChild as HTMLElement; // Counted just above.
  element.dataset.applicationPart = partId;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): WithParts<Base> {
  const Parent: typeof ApplicationV2 = base;

  class HandlebarsApplication extends Parent {
    static PARTS: Parts = {};
    #descriptors: Parts = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Parts {
      return host.foundry.utils.deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = partElement(id, part, html, this.form !== null);
        if (part.id) rendered[id].id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    /** A part that is no longer listed stays on screen, as it does in Foundry. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.ownerDocument.activeElement;
      if (focused && prior.contains(focused)) {
        const name = focused.getAttribute("name");
        if (focused.id) state.focus = `[id="${focused.id}"]`;
        else if (name) state.focus = `${focused.tagName}[name="${name}"]`;
      }
      state.scrollPositions = (this.#part(partId).scrollable ?? []).flatMap((selector) => {
        const [from, to] = [prior, fresh].map((part) => (selector ? part.querySelector<HTMLElement>(selector) : part));
        return from && to ? [[to, from.scrollTop, from.scrollLeft] as const] : [];
      });
    }

    /** Restores the focus and the scrolling, but neither the caret nor unsaved text. */
    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      // For subclasses.
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`Part "${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }
  }
  // TypeScript types a mixin only through `any`; WithParts says the same thing without it.
  return HandlebarsApplication as unknown as WithParts<Base>;
}
