import { Hooks } from "../hooks.ts";
import type { Combat, CombatState } from "./combat.ts";
import { callStep } from "./requests.ts";

/** Walks from one turn to a later one, through every turn and round between them. Going back fires nothing. */
export async function runTurnEvents(combat: Combat, from: CombatState, to: CombatState): Promise<void> {
  const last = to.turn ?? -1;
  if (to.round < from.round || (to.round === from.round && last <= (from.turn ?? -1)) || to.round === 0) return;
  const turns = [...combat.turns];
  const fire = async (step: string, ...args: unknown[]): Promise<void> => {
    try {
      await callStep(combat, step, ...args);
    } catch (error) {
      Hooks.onError(`Combat#${step}`, error, { log: "error" });
    }
  };
  const previous = combat.combatants.get(from.combatantId);
  if (from.round > 0 && previous)
    await fire("_onEndTurn", previous, { round: from.round, turn: from.turn, skipped: false });
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    const skipped = round !== from.round && round !== to.round;
    if (round > from.round) await fire("_onStartRound", { round, skipped });
    const end = round === to.round ? Math.min(last, turns.length - 1) : turns.length - 1;
    for (let turn = round === from.round ? (from.turn ?? -1) + 1 : 0; turn <= end; turn++) {
      const context = { round, turn, skipped: round !== to.round || turn !== last };
      await fire("_onStartTurn", turns[turn], context);
      if (context.skipped) await fire("_onEndTurn", turns[turn], context);
    }
    if (round < to.round) await fire("_onEndRound", { round, skipped });
  }
}
