import { createActor, on, seatedTable, shipped } from "./play.ts";

export const TREATISE = "treatise-on-non-euclidean-spaces";
export const SUMMONING = "summon-dimensional-shambler";

/** A table kept for a whole file, whose `reader` makes a fresh investigator of the first player's. */
export async function mythosTable(foundry: 13 | 14) {
  const seats = await seatedTable({ foundry, shared: true });
  const { table, gm, player } = seats;
  const reader = async (mythos: number, items: object[] = [], data = {}) =>
    on(player, await createActor(table, gm, { system: { mythos: { value: mythos } }, items, ...data }));
  const treatise = await shipped(gm, "tomes", TREATISE);
  const summoning = await shipped(gm, "rituals", SUMMONING);
  return { ...seats, reader, treatise, summoning, api: player.game.system.api, gmApi: gm.game.system.api };
}

export const firstTome = (actor) => actor.items.find(({ type }) => type === "tome");
