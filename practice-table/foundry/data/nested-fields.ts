import { asData, isPlain } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";
import { ObjectField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

function mapValues(value: unknown, transform: (entry: unknown) => unknown): unknown {
  return isPlain(value) ? Object.fromEntries(Object.entries(value).map(([k, entry]) => [k, transform(entry)])) : value;
}

function throwFailures(failures: [key: string | number, failure: Error | undefined][]): void {
  const lines = failures.flatMap(([key, failure]) => (failure ? [`${key}: ${failure.message}`] : []));
  if (lines.length) throw new Error(lines.join("; "));
}

export class SchemaField extends ObjectField {
  declare fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields: Schema): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  /** Cleans in place. Keys that the schema lacks are dropped without a word. */
  protected override _cleanType(value: unknown): Data {
    const source = asData(value);
    for (const key of Object.keys(source)) if (!this.has(key)) Reflect.deleteProperty(source, key);
    for (const [name, field] of this.entries()) {
      source[name] = field.clean(source[name], { source });
      if (source[name] === undefined) Reflect.deleteProperty(source, name);
    }
    return source;
  }

  protected override _validateType(value: unknown): void {
    super._validateType(value, {});
    const source = asData(value);
    throwFailures(this.entries().map(([name, field]) => [name, field.validate(source[name], { source })]));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]));
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (!isPlain(value)) return;
    for (const [name, field] of this.entries()) if (name in value) field.migrateSource(value, value[name]);
  }
}

export class ArrayField extends DataField {
  declare element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  protected override _empty(): unknown {
    return [];
  }

  /** An object keyed by index, as a form or a dotted path gives, becomes the whole array. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  protected override _cleanType(value: unknown): unknown[] {
    return (value as unknown[]).map((entry) => this.element.clean(entry));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min || value.length > this.max) throw new Error("has too few or too many elements");
    throwFailures(value.map((entry, index) => [index, this.element.validate(entry)]));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? [...(value as Iterable<unknown>)].map((entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(source, entry);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}

export class TypedObjectField extends ObjectField {
  declare element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override _cleanType(value: unknown): unknown {
    const { validateKey } = this.options;
    const accepts = (key: string): boolean =>
      typeof validateKey !== "function" || Reflect.apply(validateKey, this, [key]) !== false;
    const kept = Object.entries(asData(value)).filter(([key]) => accepts(key));
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry));
  }

  protected override _validateType(value: unknown): void {
    super._validateType(value, {});
    throwFailures(Object.entries(asData(value)).map(([key, entry]) => [key, this.element.validate(entry)]));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const entry of Object.values(asData(value))) this.element.migrateSource(source, entry);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends ObjectField {
  declare types: Record<string, SchemaField>;

  constructor(types: Record<string, Schema | SchemaField>, options: FieldOptions = {}) {
    super(options);
    const schemas = Object.entries(types).map(([type, given]) => {
      const schema = given instanceof SchemaField ? given : new SchemaField(given);
      if (!schema.has("type")) schema.extendFields({ type: new DataField({ required: true, initial: type }) });
      return [type, this.adopt(schema, type)] as const;
    });
    this.types = Object.fromEntries(schemas);
  }

  #schemaOf(value: unknown): SchemaField | undefined {
    return this.types[String(asData(value).type)];
  }

  protected override _cleanType(value: unknown): unknown {
    return this.#schemaOf(value)?.clean(value) ?? value;
  }

  protected override _validateType(value: unknown): void {
    const schema = this.#schemaOf(value);
    const failure = schema ? schema.validate(value) : new Error("does not have a valid type");
    if (failure) throw failure;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? value;
  }

  override toObject(value: unknown): unknown {
    return this.#schemaOf(value)?.toObject(value) ?? value;
  }
}

export class EmbeddedDataField extends SchemaField {
  declare model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlain(value) ? new this.model(value, { parent, trusted: true }) : value;
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) this.model.migrateDataSafe(value);
  }
}
