// Foundry has no transactions. A card records its plan first, so that an interrupted action can be finished later.
import { type Change, targetOf } from "../../core/change.ts";
import { isCard, type Plan, readCard } from "../cards/state.ts";
import type { UpdateData } from "../documents.ts";
import { batchesOf, countersOf, isStamped, mayWrite, present, stampOf, writeBatch } from "./writes.ts";

/** Each executor works through one queue, so only its latest plan can be unfinished. */
const latestByExecutor = new Map<string, { readonly card: string; readonly at: number }>();

export function trackPlan(message: ChatMessage.Implementation): void {
  if (!isCard(message) || !message.id) return;
  const { executor, at } = readCard(message).plan;
  if (at >= (latestByExecutor.get(executor)?.at ?? 0)) latestByExecutor.set(executor, { card: message.id, at });
}

export function newPlan(id: string, changes: readonly Change[]): Plan {
  const updated = new Set(changes.filter(isStamped).map(targetOf));
  return {
    id,
    at: Math.max(Date.now(), (latestByExecutor.get(game.user.id)?.at ?? 0) + 1),
    executor: game.user.id,
    changes,
    stamps: [...updated].map((uuid) => ({ uuid, was: stampOf(uuid), counters: countersOf(uuid, changes) })),
    sealed: changes.length === 0,
  };
}

function unstamped(plan: Plan): Set<string> {
  return new Set(
    plan.stamps.filter(({ uuid, was }) => present.exists(uuid) && stampOf(uuid) === was).map(({ uuid }) => uuid),
  );
}

export function isFinished(plan: Plan): boolean {
  return plan.sealed || (plan.stamps.length > 0 && unstamped(plan).size === 0);
}

/** The changes of an interrupted plan that are known not to have been made. */
export function unwritten(plan: Plan): Change[] {
  if (isFinished(plan)) return [];
  const waiting = unstamped(plan);
  return plan.changes.filter((change) => isStamped(change) && waiting.has(targetOf(change)));
}

export async function updateCard(message: ChatMessage.Implementation, data: UpdateData): Promise<void> {
  if (!(await message.update(data))) throw new Error("Foundry turned down the card's update");
}

/** Makes whatever the card's plan has not made yet. */
export async function finishPlan(message: ChatMessage.Implementation): Promise<void> {
  const { plan, steps, revision } = readCard(message);
  if (isFinished(plan)) return;
  const waiting = unstamped(plan);
  const due = plan.changes.filter((change) => !isStamped(change) || waiting.has(targetOf(change)));
  const declined: Change[] = [];
  for (const batch of batchesOf(due)) {
    if (await writeBatch(batch, plan)) continue;
    declined.push(...batch.filter((change) => !isStamped(change) || stampOf(targetOf(change)) !== plan.id));
  }
  if (declined.length) {
    const made = plan.changes.filter((change) => !declined.includes(change));
    const corrected = steps.map((step) => (step.id === plan.id ? { ...step, changes: made } : step));
    const system = { plan: { sealed: true }, steps: corrected, skipped: declined, revision: revision + 1 };
    await updateCard(message, { system });
  } else if (!plan.stamps.length) {
    await updateCard(message, { system: { plan: { sealed: true } } });
  }
}

export function unfinishedCards(): ChatMessage.Implementation[] {
  return [...latestByExecutor].flatMap(([executor, { card }]) => {
    const message = game.messages.get(card);
    const plan = message && readCard(message).plan;
    return message && plan?.executor === executor && !isFinished(plan) ? [message] : [];
  });
}

/** The cards whose plans this user should finish: all for the active GM, and with no GM online their own. */
export function interruptedCards(): ChatMessage.Implementation[] {
  if (game.users.activeGM) return game.user.isActiveGM ? unfinishedCards() : [];
  return unfinishedCards().filter((message) => {
    const { executor, changes } = readCard(message).plan;
    return executor === game.user.id && changes.every(mayWrite);
  });
}

/** Whether someone else's unfinished plan needs a document. A new stamp on it would pass for that plan's own. */
export function isAwaited(uuid: string): boolean {
  return unfinishedCards().some((message) => {
    const { executor, changes } = readCard(message).plan;
    return executor !== game.user.id && [message.uuid, ...changes.map(targetOf)].some((own) => own.startsWith(uuid));
  });
}
