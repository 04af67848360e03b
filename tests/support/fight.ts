// The people and weapons of the attack tests. With 3 in each attribute, Health is 4.
import { createActor, on } from "./play.ts";

export const KNIFE = { name: "Knife", type: "weapon", system: { bonus: 1, damage: 2, range: "engaged" } };
export const PISTOL = { name: "Pistol", type: "weapon", system: { bonus: 2, damage: 2, range: "medium" } };
export const VEST = { name: "Vest", type: "armor", system: { rating: 2 } };

export const monsterAction = (name, system) => ({ name, type: "monsterAction", system });

export { faces } from "./random.ts";

/** Makers of actors for a seated table, and `act`, which calls the API from a seat on exactly these dice. */
export function fightKit({ table, gm }) {
  return {
    hero: (items = [], data = {}) => createActor(table, gm, { items, ...data }),
    thug: (items = [], data = {}) => createActor(table, gm, { name: "Thug", type: "npc", owner: null, items, ...data }),
    beast: (items = [], system = {}) =>
      createActor(table, gm, { name: "Beast", type: "monster", owner: null, items, system }),

    async act(seat, dice, call, subject, ...rest) {
      await table.settle();
      seat.script(dice);
      const card = await seat.game.system.api[call](subject.uuid, ...rest);
      await table.settle();
      if (seat.unrolled()) throw new Error(`${call} left ${seat.unrolled()} dice unthrown.`);
      return on(gm, card);
    },

    async startFight(...actors) {
      const combat = await gm.Combat.create({ active: true });
      const combatants = actors.map(({ id }, index) => ({ actorId: id, initiative: index + 1 }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      await table.settle();
      return combat;
    },
  };
}

export const owned = (actor, name) => actor.items.getName(name).uuid;
export const health = (actor) => actor.system.health.value;
export const statuses = (actor) => [...actor.statuses].sort();
