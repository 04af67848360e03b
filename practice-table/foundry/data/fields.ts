export { EmbeddedCollectionField, ForeignDocumentField, TypeDataField } from "./document-fields.ts";
export { DataField } from "./field.ts";
export {
  ArrayField,
  EmbeddedDataField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./nested-fields.ts";
export * from "./value-fields.ts";
