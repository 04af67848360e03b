import { valueAt } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import { actorName, requireActor, type UpdateData } from "../../kit/documents.ts";
import { SYSTEM_ID } from "../../kit/system.ts";
import { newQueue } from "../../kit/table/queue.ts";

const CLAIM_PATH = `flags.${SYSTEM_ID}.spending`;
/** Long enough for another tab's writes to arrive. */
const SETTLE_MS = 400;

const enqueue = newQueue();

/**
 * The executor's queue keeps two purchases apart, but two tabs of one user are each an executor when that user is the
 * GM, or when no GM is online. So each writes its claim on the actor and waits, and only the latest claim goes on.
 */
export function withClaim<Result>(uuid: string, spend: () => Promise<Result>): Promise<Result> {
  return enqueue(async () => {
    const actor = requireActor(uuid);
    if (actor.isOwner && (game.user.isActiveGM || !game.users.activeGM)) {
      const claim: UpdateData = { [CLAIM_PATH]: foundry.utils.randomID() };
      await actor.update({ ...claim }, { render: false });
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (valueAt(actor._source, CLAIM_PATH) !== claim[CLAIM_PATH]) {
        refuse("CYZE.Life.Refusal.OtherTab", { name: actorName(actor) });
      }
    }
    return spend();
  });
}
