import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { investigator, item, monster, npc, refusalOf, talent, withFaces } from "../../../tests/support/characters.ts";
import { blowOf } from "./blow.ts";
import { batter, WOODEN_DOOR } from "./door.ts";
import { conditionTakes, landBlow } from "./hit.ts";
import { actionTable, facesLabel, rollAction } from "./monster-table.ts";

const knife = item("weapon", { damage: 2 });
const pistol = item("weapon", { damage: 2, range: "medium" });
const vest = item("armor", { rating: 2 });
const action = (system, name?) => item("monsterAction", system, name);
const beast = (given?) => monster({ system: { health: { max: 9 }, ...given } });

function hit(means, victim, successes, { faces = [], cover, special, attacker = investigator() } = {}) {
  return withFaces(landBlow({ attacker, victim, blow: blowOf(means, { special }), successes, cover }), faces);
}

describe("a hit", () => {
  test("deals base damage, and one more for each extra success", () => {
    expect([0, 1, 3].map((successes) => hit(knife, beast(), successes).damage)).toEqual([0, 2, 4]);
    expect([0, 1, 3].map((successes) => hit(action({ dice: 6, damage: 3 }), beast(), successes).damage)).toEqual([
      0, 3, 5,
    ]);
    expect(hit(action({ dice: 6, grabs: true }), npc(), 3).damage).toBe(0);
  });

  test("goes through cover, then armour; cover stops shots alone", () => {
    const victim = npc({ items: [vest] });
    const shot = hit(pistol, victim, 3, { cover: 3, faces: [6, 6, 1, 6, 2] });
    expect(shot.damage).toBe(1);
    expect(shot.notes.flatMap(({ faces }) => (faces ? [faces] : []))).toEqual([
      [6, 6, 1],
      [6, 2],
    ]);
    expect(hit(knife, victim, 1, { cover: 3, faces: [6, 2] }).damage).toBe(1);
    expect(hit(pistol, victim, 1, { cover: 3, faces: [6, 6, 6] }).damage).toBe(0);
    expect(hit(action({ damage: 2, ignoresArmor: true }), victim, 1).damage).toBe(2);
  });

  test("owes a critical injury at 0, again at 0, and names a Killer", () => {
    const attacker = investigator({ items: [talent({ kind: "capability", capability: "killer" })] });
    const first = hit(knife, npc({ health: 2 }), 1).victim;
    expect([first.statuses, first.system.owed]).toMatchObject([["broken"], { physical: 1, killer: "" }]);
    expect(hit(knife, first, 1, { attacker }).victim.system.owed).toMatchObject({ physical: 2, killer: attacker.uuid });
  });

  test("kills a monster at 0", () => expect(hit(knife, beast(), 8).victim.statuses).toEqual(["dead"]));

  test("tells players the same of a hidden monster, whatever its armour did", () => {
    const seen = (protection, faces) =>
      hit(knife, { ...beast({ protection }), hidden: true }, 1, { faces }).notes.filter(({ secretOf }) => !secretOf);
    expect(seen(3, [6, 6, 1])).toEqual(seen(0, []));
  });

  test("has a manoeuvre's effect in place of damage", () => {
    const victim = npc({ items: [knife, vest], statuses: ["cover"] });
    const after = (special) => hit(null, victim, 2, { special });
    expect(["disarm", "trip", "shove", "grapple"].map((special) => after(special).damage)).toEqual([0, 0, 0, 0]);
    expect(after("disarm").victim.items[0].system.ready).toBe(false);
    expect(after("trip").victim.statuses).toContain("prone");
    expect(after("shove").victim.statuses).toEqual([]);
    const { attacker, victim: held } = after("grapple");
    expect([attacker.statuses, held.statuses, held.items[0].system.ready]).toEqual([
      ["grappling", "prone"],
      ["cover", "grappled", "prone"],
      false,
    ]);
  });

  test("leaves a monster that grabs on its feet", () => {
    expect(hit(action({ grabs: true }), npc(), 1, { attacker: beast() }).attacker.statuses).toEqual([]);
  });

  test("poisons only through a wound, but knocks down through armour", () => {
    const takes = (condition, faces) => {
      const bite = action({ damage: 1, condition });
      return conditionTakes(blowOf(bite), hit(bite, npc({ items: [vest] }), 1, { faces }));
    };
    expect([takes("poisoned", [6, 1]), takes("poisoned", [1, 1]), takes("prone", [6, 1])]).toEqual([false, true, true]);
  });

  test("breaks a wooden door at 5 damage", () => {
    expect([4, 5].map((damage) => withFaces(batter(WOODEN_DOOR, damage), []).door.health)).toEqual([1, 0]);
    expect(withFaces(batter({ health: 5, armor: 2 }, 5), [6, 3]).door.health).toBe(1);
  });
});

describe("a monster's table", () => {
  const withFacesOf = (...spans) =>
    monster({ items: spans.map(([from, to], index) => action({ faces: { from, to } }, "ABCDEFGH"[index])) });
  const rows = (...spans) =>
    actionTable(withFacesOf(...spans)).map(({ action, faces }) => `${facesLabel(faces)} ${action.name}`);

  test("is in the order of the die, and shares out the faces left free", () => {
    expect(rows([3, 0], [1, 2], [0, 0])).toEqual(["1–2 B", "3 A", "4–6 C"]);
    expect(rows([0, 0], [0, 0], [0, 0])).toEqual(["1–2 A", "3–4 B", "5–6 C"]);
    expect(rows([1, 6], [2, 2], [0, 0])).toEqual(["1–6 A", " B", " C"]);
  });

  test("leads from an empty face to the next row", () => {
    const table = withFacesOf([2, 2], [4, 5]);
    expect([1, 2, 3, 4, 5, 6].map((face) => withFaces(rollAction(table), [face]).action.name).join("")).toBe("AABBBA");
  });

  test("never gives one face to two actions", () => {
    const face = fc.integer({ min: 0, max: 6 });
    fc.assert(
      fc.property(fc.array(fc.tuple(face, face), { minLength: 1, maxLength: 8 }), (spans) => {
        const faces = actionTable(withFacesOf(...spans)).flatMap((row) => row.faces);
        expect(new Set(faces).size).toBe(faces.length);
        expect(faces.length).toBeGreaterThan(0);
      }),
      { seed: 1930, numRuns: 60 },
    );
  });

  test("is refused when empty, before any die", () => {
    expect(refusalOf(() => withFaces(rollAction(monster()), []))).toBe("CYZE.Attack.Cannot.Actions");
  });
});
