import { deepClone } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { DataModel } from "./model.ts";

export type FieldOptions = Data;

/** A field cleans a value (coercing it, filling in what is missing), validates it, and gives its prepared form. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare choices?: unknown;
  declare readonly options: FieldOptions;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    const known = Object.keys(defaults).map((key) => [key, key in options ? options[key] : defaults[key]]);
    Object.assign(this, Object.fromEntries(known), { options });
  }

  static get _defaults(): FieldOptions {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Takes a field as its child. Foundry refuses one that already has a parent. */
  protected adopt<F extends DataField>(field: F, name: string): F {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another schema.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(data: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [data]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  /** What a required field with no `initial` starts as. */
  protected _empty(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(given: unknown, options: { source?: Data } = {}): unknown {
    if (given === null && this.nullable) return null;
    const value = given ?? this.getInitialValue(options.source);
    return value === undefined || value === null ? value : this._cleanType(this._cast(value), options);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, options: { source?: Data }): unknown;
  protected _cleanType(value: unknown): unknown {
    return value;
  }

  /** The failure, if there is one; it names the path below this field. */
  validate(value: unknown, options: { source?: Data } = {}): Error | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      this._validateType(value, options);
      const custom = this.options.validate;
      if (typeof custom === "function" && Reflect.apply(custom, this, [value, options]) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  protected _validateType(value: unknown, options: { source?: Data }): void;
  protected _validateType(): void {
    // Any value will do.
  }

  protected _validateChoice(value: string | number): void {
    const choices: unknown = typeof this.choices === "function" ? Reflect.apply(this.choices, this, []) : this.choices;
    if (!choices) return;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    if (!valid) throw new Error(`${value} is not a valid choice`);
  }

  initialize(value: unknown, model: DataModel, options?: Data): unknown;
  initialize(value: unknown): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** Runs the `migrateData` of the models below this field, on data that may be partial. */
  migrateSource(source: Data, value: unknown): void;
  migrateSource(): void {
    // Nothing lies below a plain field.
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }
}
