import { asData, asList } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { Sheet } from "../boot-options.ts";
import type { Document } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { getDocumentClass } from "../state.ts";
import { Collection } from "./collection.ts";

/** Documents of one kind. One whose stored data is invalid stays out, and is reached by `getInvalid`. */
export class DocumentCollection<D extends Document = Document> extends Collection<D> {
  readonly documentName: string;
  readonly apps: Sheet[] = [];
  readonly invalidDocumentIds = new Set<string>();
  /** The sources of the invalid documents. */
  readonly _invalid = new Map<string, Data>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected get context(): Data {
    return {};
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): D | undefined {
    const document = super.get(id) ?? (invalid && id ? this.getInvalid(id, { strict: false }) : undefined);
    if (strict && !document) throw new Error(`${this.documentName} id [${id}] does not exist in its collection.`);
    return document;
  }

  getInvalid(id: string, { strict = true } = {}): D | undefined {
    const source = this._invalid.get(id);
    if (source) return new this.documentClass(source, { ...this.context, trusted: true }) as D;
    if (strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return undefined;
  }

  /** Builds a document on that very source object, and holds it. With `strict`, invalid data throws. */
  _load(source: Data, strict = false): D | undefined {
    const id = String(source._id);
    this._unload(id);
    try {
      const document = new this.documentClass(source, { ...this.context, shared: true, strict }) as D;
      this.set(id, document);
      return document;
    } catch (error) {
      if (strict) throw error;
      this.invalidDocumentIds.add(id);
      this._invalid.set(id, source);
      Hooks.onError(`Failed to initialize ${this.documentName} [${id}]`, error, { log: "error" });
      return undefined;
    }
  }

  _unload(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
    this._invalid.delete(id);
  }

  /** Takes in a document that the store has created. */
  _add(source: Data): D | undefined {
    return this._load(source);
  }

  /** Lets go of a document that the store has deleted. */
  _remove(id: string): void {
    this._unload(id);
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, options);
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

/** A document's children. Their sources are the very objects in the parent's source. */
export class EmbeddedCollection<D extends Document = Document> extends DocumentCollection<D> {
  readonly model: Document;
  readonly name: string;

  constructor(documentName: string, name: string, model: Document) {
    super(documentName);
    this.name = name;
    this.model = model;
  }

  protected override get context(): Data {
    return { parent: this.model, pack: this.model.pack };
  }

  get _source(): Data[] {
    return (this.model._source[this.name] = asList(this.model._source[this.name]));
  }

  get documentsByType(): Record<string, D[]> {
    const types = this.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  /** Follows the parent's source, keeping each child's instance. */
  initialize(strict: boolean): void {
    const known = new Map(this.entries());
    const sources = this._source;
    this.clear();
    for (const [index, source] of sources.entries()) {
      const id = String(source._id);
      const document = known.get(id);
      if (document) {
        if (document._source !== source) document._replaceSource(asData(source));
        else document.reset();
        sources[index] = document._source;
        this.set(id, document);
      } else if (!this._invalid.has(id)) this._load(source, strict);
    }
  }

  override _add(source: Data): D | undefined {
    this._source.push(source);
    return super._add(source);
  }

  override _remove(id: string): void {
    this.model._source[this.name] = this._source.filter(({ _id }) => _id !== id);
    super._remove(id);
  }
}
