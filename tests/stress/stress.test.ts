import { describe, expect, test } from "vitest";
import type { MoveName } from "./moves.ts";
import { playWorld, type Tally } from "./run.ts";

const STEPS = Number(process.env.STRESS_STEPS ?? 1000);
const SEED = Number(process.env.STRESS_SEED ?? 1);
const STEPS_PER_WORLD = 500;

test(`${STEPS} random steps from seed ${SEED} break no invariant`, { timeout: 60_000 + STEPS * 200 }, async () => {
  const tally: Tally = {};
  const breaches: string[] = [];
  for (let world = 0; world * STEPS_PER_WORLD < STEPS; world++) {
    const steps = Math.min(STEPS_PER_WORLD, STEPS - world * STEPS_PER_WORLD);
    await playWorld({ seed: SEED + world, steps }, tally).catch(({ stack }) => {
      breaches.push(stack.split("\n")[0]);
      process.stderr.write(`${stack}\n`);
    });
    if (process.env.STRESS_STEPS)
      process.stdout.write(`${tally.steps} steps, ${Math.round(process.cpuUsage().user / 1e6)} s of CPU\n`);
  }
  if (process.env.STRESS_STEPS) process.stdout.write(`${JSON.stringify(tally)}\n`);
  expect(breaches).toEqual([]);
  // A table that refused everything would break nothing.
  expect(tally.actions).toBeGreaterThan(STEPS / 4);
});

describe("the run notices", () => {
  const notices = (invariant: RegExp, moves: MoveName[], sabotage) =>
    expect(playWorld({ seed: 1, steps: 60, moves, sabotage })).rejects.toThrow(invariant);

  test("a seat that disagrees", () =>
    notices(/^agreement/, ["harm"], ({ seat, Hooks }) => {
      if (seat === "player2") Hooks.on("updateActor", (actor) => actor.updateSource({ "system.xp.value": 9 }));
    }));

  test("a cost paid twice", () =>
    notices(/^cost/, ["harm"], ({ Hooks }) => {
      Hooks.on("preUpdateActor", (_actor, { system }) => void (system.health && system.health.value--));
    }));

  test("a value out of range", () =>
    notices(/^range/, ["roll"], ({ Hooks, CONFIG }) => {
      Hooks.once("setup", () => {
        CONFIG.Actor.dataModels.monster.prototype.prepareDerivedData = function () {
          this.health.value = this.health.max + 1;
        };
      });
    }));

  test("a card held twice", () =>
    notices(/^deck/, ["initiative"], ({ Hooks }) => {
      Hooks.on("preUpdateCombatant", (_combatant, changes) => void (changes.initiative = 1));
    }));

  test("a secret that shows", () =>
    notices(/^secrecy/, ["roll"], ({ Hooks }) => {
      Hooks.on("preCreateChatMessage", (card) => void card.updateSource({ whisper: [], blind: false }));
    }));

  test("an action left half made", () =>
    notices(/^wholeness/, ["harm"], (seat) => {
      seat.ActiveEffect.createDocuments = async (effects) => effects;
    }));
});
