// A roll and a push with 5,000 messages and 1,000 actors, against a new world. Each world has its own browser.
import { type Table, withTable } from "../../tests/support/browser-table.ts";
import { inTurn, metersOf } from "../../tests/support/meters.ts";
import { reportRatio } from "./report.ts";
import { fillWithActors, fillWithCards } from "../../tests/support/big-worlds.ts";

async function fill(table: Table) {
  const gm = await table.seat("gm");
  await fillWithActors(gm, 1000);
  await fillWithCards(gm, 5000);
  await gm.close();
}

/** The GM's seat both asks and executes, so its thread does all the system's work. The roller's sheet is open. */
async function playerOfRounds(table: Table) {
  const gm = await table.seat("gm");
  await gm.showTab("chat");
  const { cpuOf } = await metersOf(gm);
  const [actor] = await gm.ownActors();
  await gm.openSheet(actor);
  const cpuIn = (work) =>
    cpuOf(async () => {
      await gm.evaluate(work, actor);
      // Cards and sheets are redrawn a moment after the last write.
      await gm.waitForTimeout(40);
    });
  return async () => {
    await gm.script([6, 1, ...Array(30).fill(3)]);
    const roll = await cpuIn(async (uuid) => void (await game.system.api.roll(uuid, { skill: "observation" })));
    const push = await cpuIn(async () => void (await game.system.api.push(game.messages.contents.at(-1))));
    const plain = await cpuIn(async () => void (await new Roll("6d6").toMessage()));
    await cpuIn(async (uuid) => {
      const roller = fromUuidSync(uuid);
      const { health, sanity } = roller.system;
      if (health.value + sanity.value === health.max + sanity.max) throw new Error("The push cost nothing.");
      await roller.update({ "system.health.value": health.max, "system.sanity.value": sanity.max });
      await ChatMessage.deleteDocuments(game.messages.contents.slice(-2).map(({ id }) => id));
    });
    return { roll, push, plain };
  };
}

await withTable((newWorld) =>
  withTable(async (bigWorld) => {
    await fill(bigWorld);
    const sides = [await playerOfRounds(bigWorld), await playerOfRounds(newWorld)];
    const [big, small] = await inTurn(sides, { runs: 15, warmUps: 3 });
    reportRatio("A roll, big world against new", big.roll, small.roll, "ms", 1.2);
    reportRatio("A costly push, big world against new", big.push, small.push, "ms", 1.2);
    reportRatio("  a plain 6d6, which is the table's cost alone", big.plain, small.plain, "ms");
  }),
);
