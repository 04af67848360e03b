import type { Character } from "./character.ts";
import type { Capability, Effect } from "./effects.ts";
import { type AnyItem, isPossession } from "./items.ts";

type Bearer = Pick<Character, "items">;

export interface ActiveEffect<E extends Effect = Effect> {
  /** Stable for as long as the item is not edited: the roll dialog names optional effects by it. */
  readonly id: string;
  readonly item: AnyItem;
  readonly effect: E;
}

/** Leaves out what is not at hand, and copies of a talent beyond its limit. */
function actingItems({ items }: Bearer): AnyItem[] {
  const taken = new Map<string, number>();
  return items.filter((item) => {
    if (item.type === "armor" && !item.system.worn) return false;
    if (isPossession(item)) return item.system.carried && item.system.quantity > 0;
    if (item.type !== "talent" || !item.system.key || !item.system.limit) return true;
    const times = (taken.get(item.system.key) ?? 0) + 1;
    taken.set(item.system.key, times);
    return times <= item.system.limit;
  });
}

export function effectsOf<Kind extends Effect["kind"]>(
  bearer: Bearer,
  kind: Kind,
): ActiveEffect<Extract<Effect, { kind: Kind }>>[] {
  const isWanted = (effect: Effect): effect is Extract<Effect, { kind: Kind }> => effect.kind === kind;
  return actingItems(bearer).flatMap((item) =>
    item.system.effects.flatMap((effect, index) =>
      isWanted(effect) ? [{ id: `${item._id}-${String(index)}`, item, effect }] : [],
    ),
  );
}

/** The items that grant a capability, once for each time they do. */
export function sourcesOf(bearer: Bearer, capability: Capability): AnyItem[] {
  return effectsOf(bearer, "capability")
    .filter(({ effect }) => effect.capability === capability)
    .map(({ item }) => item);
}

export function hasCapability(bearer: Bearer, capability: Capability): boolean {
  return sourcesOf(bearer, capability).length > 0;
}
