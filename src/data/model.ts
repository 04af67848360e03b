type Schema = foundry.data.fields.DataSchema;

/** The shapes are typed once, in `rules`. */
export class ActorModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {}
export class ItemModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {}

/** An item model that is its schema and nothing more. */
export function itemModel(schema: () => Schema): typeof ItemModel {
  return class extends ItemModel {
    static override defineSchema(): Schema {
      return schema();
    }
  };
}
