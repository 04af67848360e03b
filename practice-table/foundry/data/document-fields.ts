import { asData, asList, deepClone, isPlain, randomID } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { EmbeddedCollection } from "../collections/documents.ts";
import type { Document } from "../documents/document.ts";
import { configOf, game } from "../state.ts";
import { DataField, type FieldOptions } from "./field.ts";
import { DataModel } from "./model.ts";
import { DocumentIdField, ObjectField } from "./value-fields.ts";

/** A document's `system`: the model registered for its type, or a plain object where there is none. */
export class TypeDataField extends ObjectField {
  declare documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  protected override _cleanType(value: unknown, { source }: { source?: Data }): unknown {
    return this.getModelForType(source?.type)?.cleanData(asData(value)) ?? value;
  }

  protected override _validateType(value: unknown, { source }: { source?: Data }): void {
    const model = this.getModelForType(source?.type);
    const failure = model?.schema.validate(value);
    if (failure) throw failure;
    model?.validateJoint(asData(value));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(asData(value), { parent, trusted: true }) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) this.getModelForType(source.type ?? "base")?.migrateDataSafe(value);
  }
}

/** Stores an id, and reads as the world's document. */
export class ForeignDocumentField extends DocumentIdField {
  declare documentName: string;

  constructor(model: { documentName: string }, options: FieldOptions = {}) {
    super(options);
    this.documentName = model.documentName;
  }

  override initialize(value: unknown): unknown {
    if (this.options.idOnly) return value;
    return () => game.collections.get(this.documentName)?.get(String(value)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value._id : value;
  }
}

/** Each child cleans and validates its own source as it is built. */
export class EmbeddedCollectionField extends DataField {
  declare documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  protected override _cast(value: unknown): Data[] {
    const children = asList(value instanceof Map ? [...value.values()] : value);
    const sources = children.map((child) => (child instanceof DataModel ? child.toObject() : child));
    for (const source of sources) source._id ??= randomID();
    return sources;
  }

  override initialize(_value: unknown, model: DataModel, options: Data = {}): EmbeddedCollection {
    const parent = model as Document;
    const name = this.name ?? "";
    const collection = (parent.collections[name] ??= new EmbeddedCollection(this.documentName, name, parent));
    // A child's preparation may look at its siblings.
    parent[name] = collection;
    collection.initialize(options.strict === true);
    return collection;
  }

  override toObject(value: unknown): Data[] {
    return (value as EmbeddedCollection).toObject(false);
  }
}
