import { expect, test } from "vitest";
import { at, investigator, item, talent, withFaces } from "../../tests/support/characters.ts";
import { DAY, lethal, SHIFT, STRETCH } from "../../tests/support/timeline.ts";
import { criticalChooser, sufferInjury, withCriticalPaid, withSaveMade } from "./injuries.ts";

const gifted = (capability, given = {}) =>
  investigator({ items: [talent({ kind: "capability", capability })], ...given });
const suffered = (system, faces = [], victim = investigator()) =>
  withFaces(sufferInjury(victim, item("injury", system), at(100)), faces).character;

test("an injury's timers count from the wound, whatever state its model was in", () => {
  const { system } = suffered({ lethal: true, timeLimit: "stretch", healingDice: 2, treated: true }, [3, 4]).items[0];
  expect(system).toMatchObject({ receivedAt: 100, nextSaveAt: 100 + STRETCH, healsAt: 100 + 7 * DAY, treated: false });
});

test("a fast healer's time is halved, rounding up", () => {
  expect(suffered({ healingDice: 1 }, [5], gifted("fastHealing")).items[1].system.healsAt).toBe(100 + 3 * DAY);
});

test.each([
  ["shift", 100 + SHIFT],
  ["treatment", null],
  ["never", null],
])("the ending “%s” throws no die", (ending, healsAt) => {
  expect(suffered({ ending, healingDice: 1 }).items[0].system.healsAt).toBe(healsAt);
});

test("instant death allows no save", () => {
  expect(suffered({ lethal: true, instantDeath: true })).toMatchObject({
    statuses: ["dead"],
    items: [{ system: { nextSaveAt: null } }],
  });
});

test("the lucky or their killer picks the result, and the two cancel out", () => {
  const system = { owed: { physical: 1, killer: "Actor.killer" } };
  const lucky = gifted("lucky");
  expect(criticalChooser(lucky, "mental")).toBe(lucky.uuid);
  expect(criticalChooser(investigator({ system }), "physical")).toBe("Actor.killer");
  expect(criticalChooser(gifted("lucky", { system }), "physical")).toBeNull();
  expect(withCriticalPaid(investigator({ system }), "physical").system.owed).toMatchObject({ physical: 0, killer: "" });
});

test("a save rolled early stands for the next one, and for no more", () => {
  const save = (victim) => withSaveMade(victim, victim.items[0], 0);
  expect(save(save(investigator({ items: [lethal("shift")] }))).items[0].system.nextSaveAt).toBe(2 * SHIFT);
});
