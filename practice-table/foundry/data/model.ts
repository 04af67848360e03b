import { applyDifference, asData, deepClone } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { Hooks } from "../hooks.ts";
import { expandObject, isEmpty, operatorsToKeys } from "../utils.ts";
import { cleanedChanges, overwrite } from "./difference.ts";
import { SchemaField, type Schema } from "./nested-fields.ts";

export interface ModelContext extends Data {
  parent?: DataModel | null;
  /** The data becomes the source itself, not a copy of it. */
  shared?: boolean;
  /** Shared, and taken as it is, with no cleaning or validation. */
  trusted?: boolean;
}

export interface UpdateOptions extends Data {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Defines a member that is not enumerable. Unlike a class field, it exists while the base constructor runs. */
export function hidden(object: object, members: Data): void {
  for (const [key, value] of Object.entries(members)) {
    Object.defineProperty(object, key, { value, writable: true, configurable: true });
  }
}

/** Construction runs as in Foundry: migrate, clean, validate, initialise, all before any subclass field exists. */
export class DataModel {
  [field: string]: unknown;
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: ModelContext = {}) {
    const { parent = null, shared, trusted } = context;
    const given = data instanceof DataModel ? data.toObject() : data;
    hidden(this, { parent });
    hidden(this, { _source: trusted ? given : this._initializeSource(shared ? given : expandObject(given), context) });
    this._configure(context);
    if (!trusted) this.validate();
    this._initialize({ strict: !trusted && context.strict !== false });
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  static validateJoint(source: Data): void;
  static validateJoint(): void {
    // For subclasses whose fields constrain each other.
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      this.migrateData(source);
    } catch (error) {
      Hooks.onError(`Failed data migration for ${this.name}`, error, { log: "error" });
    }
    return source;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, context);
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(asData(JSON.parse(json)));
  }

  protected get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  get invalid(): boolean {
    return !this.validate({ strict: false });
  }

  protected _initializeSource(data: Data, context: ModelContext): Data;
  protected _initializeSource(data: Data): Data {
    return this._class.cleanData(this._class.migrateDataSafe(data));
  }

  protected _configure(context: ModelContext): void;
  protected _configure(): void {
    // For subclasses that need members before the fields are initialised.
  }

  protected _initialize(options: Data = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this, options);
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, set: () => undefined, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Throws, or with `strict: false` returns false, if the source is invalid, or would be after `changes`. */
  validate({
    changes,
    clean,
    strict = true,
  }: { changes?: Data; clean?: boolean; strict?: boolean } & Data = {}): boolean {
    try {
      if (!changes) this._validateSource(this._source);
      else {
        const cleaned = this._update(operatorsToKeys(expandObject(changes), false), { dryRun: true, diff: false });
        if (clean) overwrite(changes, cleaned);
      }
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  private _validateSource(source: Data): void {
    const failure = this.schema.validate(source);
    if (failure) throw new Error(`${this.constructor.name} validation errors: ${failure.message}`);
    this._class.validateJoint(source);
  }

  /** Changes the source in memory only, and returns what differed. */
  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    return this._update(operatorsToKeys(expandObject(changes), true), options);
  }

  /** `updateSource`, for changes that are already expanded and use the store's operator keys. */
  _update(given: Data, { dryRun = false, diff = true, recursive = true }: UpdateOptions): Data {
    const replacing = Object.entries(given).map(([key, value]) => [key.replace(/^(?!-=|==)/, "=="), value] as const);
    const changes = recursive ? given : Object.fromEntries(replacing);
    const next = this._class.cleanData(applyDifference(this._copySource(), changes));
    this._validateSource(next);
    const difference = cleanedChanges(changes, this._source, next, !diff);
    if (dryRun || isEmpty(difference)) return difference;
    overwrite(this._source, next);
    this._initialize();
    return difference;
  }

  protected _copySource(): Data {
    return deepClone(this._source);
  }

  /** Takes a whole new source, and stays the same instance. */
  _replaceSource(source: Data): void {
    overwrite(this._source, this._initializeSource(source, {}));
    this._initialize();
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const source = applyDifference(this.toObject(), operatorsToKeys(expandObject(changes), true));
    return new this._class(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

type Step = (...args: unknown[]) => unknown;

/** The model of a document's `system`, which shares its life cycle. */
export class TypeDataModel extends DataModel {
  declare prepareBaseData: Step;
  declare prepareDerivedData: Step;
  declare _preCreate: Step;
  declare _preUpdate: Step;
  declare _preDelete: Step;
  declare _onCreate: Step;
  declare _onUpdate: Step;
  declare _onDelete: Step;

  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
}

/** Gives a class the life-cycle methods that do nothing, for subclasses to call through `super`. */
export function emptySteps(prototype: object, steps: string[]): void {
  for (const step of steps) {
    const isAwaited = /^_pre(Create|Update|Delete)(Operation)?$|^_on(Start|End|Enter|Exit)|Operation$/.test(step);
    hidden(prototype, { [step]: () => (isAwaited ? Promise.resolve() : undefined) });
  }
}

export const ACTIONS = ["Create", "Update", "Delete"];

emptySteps(TypeDataModel.prototype, [
  "prepareBaseData",
  "prepareDerivedData",
  ...ACTIONS.flatMap((action) => [`_pre${action}`, `_on${action}`]),
]);
