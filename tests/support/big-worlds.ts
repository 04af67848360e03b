// Fills a world with copies of what the system itself makes.
import type { Seat } from "./browser-seat.ts";

/** Copies the sample investigators, belongings and all, until the world holds so many actors. */
export const fillWithActors = (gm: Seat, total: number) =>
  gm.evaluate(async (total) => {
    const models = game.actors.map((actor) => actor.toObject());
    const copies = Array.from({ length: total - models.length }, (_, n) => ({
      ...models[n % models.length],
      name: `Extra ${n}`,
      ownership: { default: 0 },
    }));
    await Actor.createDocuments(copies);
  }, total);

/** Copies a pushed roll's card until the world holds so many messages. */
export const fillWithCards = (gm: Seat, total: number) =>
  gm.evaluate(async (total) => {
    const { roll, push } = game.system.api;
    CONFIG.Dice.randomUniform = () => 0.5;
    const model = (await push(await roll(game.actors.contents[0], { skill: "observation" }))).toObject();
    // The log would draw each new message, where a world that is opened draws only the latest.
    ui.chat.postOne = async () => undefined;
    await ChatMessage.createDocuments(Array.from({ length: total - game.messages.size }, () => ({ ...model })));
  }, total);

/** A new investigator who owns so many of the shipped items, of every type in turn. Returns their UUID. */
export const createHoarder = (gm: Seat, total: number): Promise<string> =>
  gm.evaluate(async (total) => {
    const topics = ["weapons", "gear", "talents", "armor", "injuries", "gear", "tomes", "rituals", "gear", "weapons"];
    const packs = await Promise.all(topics.map((topic) => game.packs.get(`cthulhu-yze.${topic}-en`).getDocuments()));
    const items = Array.from({ length: total }, (_, n) => {
      const pack = packs[n % packs.length];
      return { ...pack[Math.floor(n / packs.length) % pack.length].toObject(), _id: foundry.utils.randomID() };
    });
    return (await Actor.create({ ...game.actors.contents[0].toObject(), name: `Hoarder of ${total}`, items })).uuid;
  }, total);
