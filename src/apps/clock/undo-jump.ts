// The way back from the latest jump.
import { WORLD_TIME } from "../../core/change.ts";
import { isCard, readCard } from "../../kit/cards/state.ts";
import { undo } from "../../kit/table/card-actions.ts";

/** Where each forward move that this client has seen began, by where it ended. */
const origins = new Map<number, number>();

export function rememberMove(worldTime: number, delta: number): void {
  if (delta > 0) origins.set(worldTime, worldTime - delta);
}

function cardOfLastJump(): ChatMessage.Implementation | undefined {
  return [...game.messages].findLast(
    (message) =>
      isCard(message) &&
      readCard(message).steps[0]?.changes.some(
        (change) => change.kind === "set" && change.uuid === WORLD_TIME && change.to === game.time.worldTime,
      ),
  );
}

export function mayUndoJump(): boolean {
  return origins.has(game.time.worldTime) || cardOfLastJump() !== undefined;
}

/** A jump in which nothing fell due has no card, and only time to give back. */
export async function undoJump(): Promise<void> {
  const card = cardOfLastJump();
  const now = game.time.worldTime;
  const origin = origins.get(now);
  origins.delete(now);
  if (card) for (let steps = readCard(card).steps.length; steps > 0; steps--) await undo(card);
  else if (origin !== undefined) await game.time.advance(origin - now);
}
