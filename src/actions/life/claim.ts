import { valueAt } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import { actorName, requireActor, type UpdateData } from "../../kit/documents.ts";
import { SYSTEM_ID } from "../../kit/system.ts";
import { newQueue } from "../../kit/table/queue.ts";

const CLAIM_PATH = `flags.${SYSTEM_ID}.spending`;
/** A claim older than this was left by a tab that closed. */
const LAPSE_MS = 10_000;

const enqueue = newQueue();

/** Every client sees the server's writes in one order, so all agree on whose claim came first. */
async function claimsFirst(actor: Actor.Implementation): Promise<boolean> {
  const claim = `${String(Date.now())} ${foundry.utils.randomID()}`;
  const claims: unknown[] = [];
  const hook = Hooks.on("updateActor", (updated, changes) => {
    if (updated.uuid === actor.uuid) claims.push(valueAt(changes, CLAIM_PATH));
  });
  await write(actor, claim).finally(() => {
    Hooks.off("updateActor", hook);
  });
  return (claims.find(Boolean) ?? claim) === claim;
}

function write(actor: Actor.Implementation, claim: string): Promise<unknown> {
  const data: UpdateData = { [CLAIM_PATH]: claim };
  return actor.update(data, { render: false });
}

/**
 * The executor's queue keeps two purchases apart, but two tabs of one user are each an executor when that user is the
 * GM, or when no GM is online. So each writes its claim on the actor, and only the first goes on.
 */
export function withClaim<Result>(uuid: string, spend: () => Promise<Result>): Promise<Result> {
  return enqueue(async () => {
    const actor = requireActor(uuid);
    if (!actor.isOwner || (game.users.activeGM && !game.user.isActiveGM)) return spend();
    const busy = (): never => refuse("CYZE.Life.Refusal.OtherTab", { name: actorName(actor) });
    if (Math.abs(Date.now() - parseInt(String(valueAt(actor._source, CLAIM_PATH)))) < LAPSE_MS) busy();
    try {
      return (await claimsFirst(actor)) ? await spend() : busy();
    } finally {
      await write(actor, "");
    }
  });
}
