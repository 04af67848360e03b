import { deepClone, isPlain } from "../../store/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = Boolean(options.nullable);
  }

  static override get _defaults(): FieldOptions {
    const open = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...open, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const stepped = this.step ? Number((Math.round(value / this.step) * this.step).toFixed(8)) : value;
    const rounded = this.integer ? Math.round(stepped) : stepped;
    return Math.min(this.max ?? Infinity, Math.max(this.min ?? -Infinity, rounded));
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? value) || value > (this.max ?? value)) throw new Error("is out of range");
    this._validateChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.choices) return;
    this.nullable = Boolean(options.nullable);
    this.blank = Boolean(options.blank);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override _empty(): unknown {
    return this.blank ? "" : super._empty();
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    this._validateChoice(value);
    this._validateText(value);
  }

  protected _validateText(text: string): void;
  protected _validateText(): void {
    // Any text will do.
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

const REFERENCE = { nullable: true, blank: false, initial: null };

export class ColorField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...REFERENCE };
  }

  protected override _validateText(text: string): void {
    if (!/^#[\da-f]{6}$/i.test(text)) throw new Error("must be a valid hexadecimal color string");
  }
}

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...REFERENCE, categories: [], base64: false, wildcard: false };
  }

  protected override _validateText(text: string): void {
    const isImage = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(text);
    if (this.categories.join() === "IMAGE" && !isImage) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...REFERENCE, required: true };
  }

  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" && value && "_id" in value ? value._id : value);
  }

  protected override _validateText(text: string): void {
    if (!/^[a-zA-Z0-9]{16}$/.test(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...REFERENCE, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): void {
    const type = /(?:^|\.)([A-Z]\w+)\.[a-zA-Z0-9]{16}$/.exec(text)?.[1];
    if (!type) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false };
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" && isJson(value) ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    const model = value as { toObject?: unknown };
    if (typeof model.toObject === "function") return Reflect.apply(model.toObject, model, []);
    return isPlain(value) ? value : {};
  }

  protected override _validateType(value: unknown, options: object): void;
  protected override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, model: object): unknown;
  override initialize(value: unknown): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}
