// A jump by our buttons: a look at who may die on the way, the jump, and the way back.
import { checkedSeconds, forecast } from "../../actions/clock/advance.ts";
import { timeLeft } from "../../actions/clock/date.ts";
import { type AdvanceRequest, advanceTime } from "../../actions/clock/requests.ts";
import { WORLD_TIME } from "../../core/change.ts";
import { isCard, readCard } from "../../kit/cards/state.ts";
import { askForm } from "../../kit/form-dialog.ts";
import { say, t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import { undo } from "../../kit/table/card-actions.ts";
import { duration } from "../../rules/clock/calendar.ts";
import { SECONDS } from "../../rules/time.ts";

/** Resolves to the seconds that the GM settles on, or null. */
function askHowFar({ perils, short }: ReturnType<typeof forecast>, seconds: number): Promise<number | null> {
  const context = {
    perils: perils.map(({ name, at, label, fatal }) => ({ name, label: say(label), when: say(timeLeft(at)), fatal })),
    whole: t("CYZE.Clock.Perils.Whole", { time: duration(seconds) }),
    short: short > 0 && t("CYZE.Clock.Perils.Short", { name: perils[0]?.name ?? "" }),
  };
  return askForm({
    title: t("CYZE.Clock.Perils.Title"),
    submit: t("CYZE.Clock.Go"),
    icon: "fa-solid fa-hourglass-half",
    className: "cyze-forecast",
    width: 480,
    fields: { template: templatePath("clock/perils"), context: () => context },
    read: ({ reach }) => (reach === "short" ? short : seconds),
  });
}

export async function jump(request: AdvanceRequest): Promise<void> {
  const wanted = checkedSeconds(request);
  const ahead = forecast(request);
  const seconds = ahead.perils.length ? await askHowFar(ahead, wanted) : wanted;
  if (seconds)
    await advanceTime({ rounds: seconds / SECONDS.round, routines: request.routines ?? [], askPlayers: true });
}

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
