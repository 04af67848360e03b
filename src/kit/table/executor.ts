// One client runs every action that changes something, one at a time: the active GM's, or with none the asker's own.
import { phrase } from "../../core/phrase.ts";
import { refuse, Refusal } from "../../core/refusal.ts";
import { readCard } from "../cards/state.ts";
import type { Envelope, Outcome, Reply, Table } from "./action.ts";
import { replayingThrower } from "./dice-driver.ts";
import { enqueue, takeOver } from "./handover.ts";
import { planAction } from "./planning.ts";
import { finishPlan, interruptedCards, newPlan, unfinishedCards } from "./plans.ts";
import { recordOutcome } from "./record.ts";
import { batchesOf, writeBatch } from "./writes.ts";

export const NOT_EXECUTOR = "CYZE.Kit.NotExecutor";
const REMEMBERED_REPLIES = 200;

const replies = new Map<string, Reply>();

function replyWith(card: ChatMessage.Implementation | null): Reply {
  return { card: card?.id ?? null, revision: card ? readCard(card).revision : 0 };
}

/** Awaits a write, and refuses with the given key if the server fails it. */
async function written<Result>(write: Promise<Result>, key: string): Promise<Result> {
  try {
    return await write;
  } catch (error) {
    return refuse(key, { cause: error instanceof Error ? error.message : String(error) });
  }
}

/** Undoing a step is the way out of its plan, should that be impossible to finish. */
async function finishInterrupted(undoing?: string): Promise<void> {
  await takeOver();
  for (const card of interruptedCards()) {
    const { plan, steps } = readCard(card);
    if (card.id !== undoing || plan.id !== steps.at(-1)?.id) await written(finishPlan(card), "CYZE.Kit.Blocked");
  }
}

/** The card that shows this very request to have been carried out already, perhaps by another executor. */
function cardOfRetry({ id, card }: Envelope): ChatMessage.Implementation | undefined {
  const continued = game.messages.get(card?.id ?? "");
  const state = continued && readCard(continued);
  return state && [state.plan, ...state.steps].some((entry) => entry.id === id) ? continued : game.messages.get(id);
}

async function carryOut(envelope: Envelope): Promise<Reply> {
  await finishInterrupted(envelope.action === "undo" ? envelope.card?.id : undefined);
  if (game.users.activeGM && !game.user.isActiveGM) refuse(NOT_EXECUTOR);
  const done = cardOfRetry(envelope);
  if (done) return replyWith(done);

  const { table, outcome } = await planAction(envelope, replayingThrower(envelope.thrown));
  const card = await written(recordOutcome(outcome, envelope, table), "CYZE.Kit.NotWritten");
  if (card) {
    await written(finishPlan(card), "CYZE.Kit.Interrupted");
  } else {
    const plan = newPlan(envelope.id, outcome.changes);
    for (const batch of batchesOf(plan.changes)) await written(writeBatch(batch, plan), "CYZE.Kit.NotWritten");
  }
  return replyWith(card ?? table.card);
}

export function execute(envelope: Envelope): Promise<Reply> {
  return enqueue(async () => {
    try {
      const reply = replies.get(envelope.id) ?? (await carryOut(envelope));
      replies.set(envelope.id, reply);
      const [oldest] = replies.keys();
      if (oldest && replies.size > REMEMBERED_REPLIES) replies.delete(oldest);
      return reply;
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.reason };
      console.error(error);
      return { refusal: phrase("CYZE.Kit.Failed", { cause: String(error) }) };
    }
  });
}

/** Posts a standalone card from the asker's own client, as rehearsed. Undefined if the action needs the executor. */
export async function postUnaided(envelope: Envelope, outcome: Outcome, table: Table): Promise<Reply | undefined> {
  // A plan under way is finished first, since the rehearsal may have read half of it.
  if (!outcome.standalone || outcome.changes.length || unfinishedCards().length) return undefined;
  return enqueue(async () => {
    // The actions that were queued before it may have left one.
    if (unfinishedCards().length) return undefined;
    return replyWith(await written(recordOutcome(outcome, envelope, table), "CYZE.Kit.NotWritten"));
  });
}

/** Finishes what a reload or a lost connection interrupted. */
export function resumeInterrupted(): Promise<void> {
  return enqueue(() => finishInterrupted());
}
