// Where documents become the rules' plain data. The casts rest on the schemas, which Foundry enforces.
import { valueAt } from "../core/json.ts";
import { refuse } from "../core/refusal.ts";
import { actorName, mayKnow } from "../kit/documents.ts";
import type { Character } from "../rules/character.ts";
import type { AnyItem } from "../rules/items.ts";
import { ActorModel, ItemModel } from "./model.ts";
import { situationOf } from "./situation.ts";

/** A module may add types of its own, which the rules know nothing of. */
export function isGameItem(item: unknown): item is Item.Implementation {
  return item instanceof Item && valueAt(item, "system") instanceof ItemModel;
}

export function isGameActor(actor: unknown): actor is Actor.Implementation {
  return actor instanceof Actor && valueAt(actor, "system") instanceof ActorModel;
}

/** The items themselves, uncopied, for reading during data preparation. */
export function liveItems(actor: Actor.Implementation): readonly AnyItem[] {
  return actor.items.filter(isGameItem) as unknown as AnyItem[];
}

export function readItem(item: Item.Implementation): AnyItem {
  if (!(item.system instanceof ItemModel)) refuse("CYZE.Refusal.ForeignDocument", { name: item.name });
  const { id, name, img, type } = item;
  return { _id: id, name, img, type, system: item.system.toObject() } as unknown as AnyItem;
}

/** Prepared values, so that Foundry's own Active Effects count. */
export function readCharacter(actor: Actor.Implementation): Character {
  if (!(actor.system instanceof ActorModel)) refuse("CYZE.Refusal.ForeignDocument", { name: actor.name });
  return {
    uuid: actor.uuid,
    type: actor.type,
    name: actorName(actor),
    hidden: !game.users.some((user) => !user.isGM && mayKnow(actor, user)),
    system: actor.system.toObject(false),
    items: actor.items.filter(isGameItem).map(readItem),
    statuses: [...actor.statuses],
    situation: situationOf(actor),
  } as unknown as Character;
}
