import { join } from "node:path";
import { openTable, type TableOptions } from "../support/headless.ts";

const folder = join(import.meta.dirname, "sample");

export function openSample(options: TableOptions = {}) {
  return openTable({ ...options, folders: { system: folder, content: folder } });
}

/** A table of the sample system with a GM and a player, who owns Ada and not Cy. */
export async function seatTwo(options: TableOptions = {}) {
  const table = await openSample(options);
  const gm = await table.seat("gm");
  const player = await table.seat("player1");
  return { table, gm, player, ada: gm.game.actors.getName("Ada") };
}
