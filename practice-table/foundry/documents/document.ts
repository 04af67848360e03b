import { applyDifference, asData } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { Sheet } from "../boot-options.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { DocumentCollection } from "../collections/documents.ts";
import { ACTIONS, TypeDataModel, emptySteps, hidden, type ModelContext } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass, session } from "../state.ts";
import { ForcedDeletion, expandObject, operatorsToKeys } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { BaseDocument } from "./base-document.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./requests.ts";
import type { User } from "./user.ts";

/** A document as a client holds it: prepared, shown in sheets, and written through the store. */
export class Document extends BaseDocument {
  declare readonly apps: Record<string, Sheet>;
  declare _sheet: Sheet | null;
  /** True while the fields are being set, when the children must wait to be prepared. */
  declare _initializing: boolean;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hidden(this, { apps: {}, _sheet: null, _initializing: false });
  }

  protected override _initialize(options: Data = {}): void {
    this._initializing = true;
    super._initialize(options);
    const waits = this.parent?._initializing === true;
    this._initializing = false;
    if (session.documentsReady && !waits) this._safePrepareData();
  }

  private get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`Failed data preparation for ${this.uuid}`, error, { log: "error" });
    }
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }

  get collection(): DocumentCollection | undefined {
    if (this.parent) return Object.values(this.parent.collections).find((c) => c.documentName === this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Sheet | null {
    return (this._sheet ??= session.applications?.createSheet(this) ?? null);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ data, uuid }: Data): Promise<Document> {
    const document = data ? new this.implementation(asData(data)) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    if (document.documentName === this.documentName) return document;
    throw new Error(`Invalid Document type '${document.documentName}' provided to ${this.name}.fromDropData.`);
  }

  static get(id: string): Document | null {
    return game.collections.get(this.documentName)?.get(id) ?? null;
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static create(data: Data, operation?: Operation): Promise<Document | undefined>;
  static create(data: Data[], operation?: Operation): Promise<Document[]>;
  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  private _within(operation: Operation): Operation {
    return { ...operation, parent: this.parent, pack: this.pack };
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    return (await getDocumentClass(this.documentName).updateDocuments(updates, this._within(operation)))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], this._within(operation)))[0];
  }

  override clone(
    changes: Data = {},
    { save, keepId, ...context }: Data = {},
  ): Document | Promise<Document | undefined> {
    const source = applyDifference(this.toObject(), operatorsToKeys(expandObject(changes), true));
    if (!keepId) source._id = null;
    const documentClass = getDocumentClass(this.documentName);
    const place = { parent: this.parent, pack: this.pack, ...context };
    return save ? documentClass.create(source, { ...place, keepId }) : new documentClass(source, place);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [this._flagPath(scope, key)]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = this._flagPath(scope, key);
    if (session.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return await this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return await this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return await this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    const renderContext = `update${this.documentName}`;
    if (options.render !== false) this.render(false, { renderContext, renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  private _closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }
}

emptySteps(
  Document.prototype,
  ACTIONS.flatMap((action) => [`_pre${action}DescendantDocuments`, `_on${action}DescendantDocuments`]),
);
emptySteps(
  Document,
  ACTIONS.flatMap((action) => [`_pre${action}Operation`, `_on${action}Operation`]),
);
