// What Foundry does of its own accord, and the system has to allow for.
import { describe, expect, test } from "vitest";
import { createActor, GENERATIONS, plain, seatedTable } from "../support/play.ts";

describe.each(GENERATIONS)("on v%i", (foundry) => {
  test("an imported actor, whose every field is already set, has the token of one made by hand", async () => {
    const { table, gm } = await seatedTable({ foundry });
    const look = ({ prototypeToken }) => {
      const { sight, displayName, displayBars, disposition, bar1, bar2 } = prototypeToken;
      return plain({ sees: sight.enabled, displayName, displayBars, disposition, bar1, bar2 });
    };
    const looks = [];
    for (const topic of ["investigators", "npcs", "bestiary"]) {
      const [entry] = await gm.game.packs.get(`cthulhu-yze.${topic}-en`).getDocuments();
      const imported = await gm.Actor.create(gm.game.actors.fromCompendium(entry));
      expect(look(imported), topic).toEqual(look(await createActor(table, gm, { type: entry.type })));
      looks.push(look(imported));
    }
    expect(looks.map(({ sees, disposition }) => [sees, disposition])).toEqual([
      [true, 1],
      [false, 0],
      [false, -1],
    ]);
  });

  test("a partial gets its name even if its template was first loaded by path", async () => {
    const { table, gm } = await seatedTable({ foundry });
    await gm.foundry.applications.handlebars.getTemplate("systems/cthulhu-yze/templates/sheets/gauges.hbs");
    const { sheet } = await createActor(table, gm);
    await sheet.render({ force: true });
    expect(sheet.element.querySelector("[data-gauge=health]")).not.toBeNull();
  });
});
