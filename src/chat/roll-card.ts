import { pendingReason, type Play, readPlay } from "../actions/roll-flow.ts";
import { push, resolve, usePride } from "../actions/roll.ts";
import { liveCharacter } from "../data/live-character.ts";
import { readCard } from "../kit/cards/state.ts";
import type { CardButton, CardKind } from "../kit/cards/view.ts";
import { findActor, mayKnow } from "../kit/documents.ts";
import { percent, t } from "../kit/speech.ts";
import { templatePath } from "../kit/system.ts";
import type { Character } from "../rules/character.ts";
import { pushOdds } from "../rules/odds.ts";
import {
  netSuccesses,
  prideObjection,
  pushCouldBreak,
  pushGauge,
  pushObjection,
  type SkillRoll,
} from "../rules/roll.ts";
import { needButtonsOnCard } from "./needs.ts";
import { poolView } from "./pool-view.ts";

type Card = ChatMessage.Implementation;

/** What a stake changes in the way that its card reads. */
export interface StakeView {
  /** In place of "Success" or "Failure". */
  verdict?(play: Play): string;
  /** What keeping the result would do. */
  outlook?(play: Play): string | undefined;
  /** For the roller's owners. */
  buttons?(card: Card, play: Play, roller: Character): CardButton[];
}

const stakeViews = new Map<string, StakeView>();

export function defineStakeView(stake: string, view: StakeView): void {
  stakeViews.set(stake, view);
}

/** What a skill gives at one success, and at two. A roll with a stake says what it gave by itself. */
function yields({ roll, stake }: Play): { text: string; reached: boolean; label: string }[] {
  const { skill } = roll.pool;
  if (stake || !roll.faces.length) return [];
  return ["success", "bonus"].map((level, index) => ({
    label: t("CYZE.Roll.AtSuccesses", { count: index + 1 }),
    text: t(`CYZE.Yield.${skill || "any"}.${level}`),
    reached: netSuccesses(roll) > index,
  }));
}

function verdict(play: Play): string {
  const { roll } = play;
  if (!roll.faces.length) return t("CYZE.Roll.NoChance");
  const own = stakeViews.get(play.stake)?.verdict?.(play);
  if (own) return own;
  if (roll.opposition === roll.successes && roll.successes > 0) return t("CYZE.Roll.Tie");
  return netSuccesses(roll) ? t("CYZE.Roll.Success") : t("CYZE.Roll.Failure");
}

function bodyContext(card: Card): object {
  const play = readPlay(card);
  const { roll } = play;
  const actor = findActor(play.actor);
  const showsDice = !roll.secret || mayKnow(actor);
  const thrown = roll.phase !== "waiting";
  return {
    pool: showsDice ? poolView(roll.pool) : null,
    thrown,
    dice: showsDice ? roll.faces.map((face, index) => ({ face, rerolled: roll.rerolled.includes(index) })) : [],
    verdict: thrown && !pendingReason(play) ? verdict(play) : null,
    succeeded: netSuccesses(roll) > 0,
    successes: t("CYZE.Roll.Successes", { count: roll.successes }),
    banes: showsDice && roll.banes ? t("CYZE.Roll.Banes", { count: roll.banes }) : null,
    tags: [
      roll.opposition === null ? null : t("CYZE.Roll.Opposition", { count: roll.opposition }),
      roll.pushes ? t("CYZE.Roll.Pushed", { count: roll.pushes }) : null,
      roll.pride ? t("CYZE.Roll.WithPride") : null,
      roll.pool.passive && !play.stake ? t("CYZE.Roll.Passive") : null,
    ].filter(Boolean),
    yields: yields(play),
  };
}

function pushDetail(roll: SkillRoll): string {
  const { gain, risk } = pushOdds(roll.faces);
  const gauge = pushGauge(roll.pool);
  // Against an opponent's successes, one more of one's own may not be enough to succeed.
  const key = roll.successes || roll.opposition ? "CYZE.Roll.PushGainMore" : "CYZE.Roll.PushGain";
  const chance = t(key, { chance: percent(gain) });
  if (!gauge) return chance;
  const cost = t(`CYZE.Harm.Amount.${gauge}`, { count: 1 });
  return `${chance}\n${t(risk === 1 ? "CYZE.Roll.PushCertainCost" : "CYZE.Roll.PushRisk", { chance: percent(risk), cost })}`;
}

/** The Push button, if the roll can be pushed. */
export function pushButtons(roll: SkillRoll, roller: Character | null, run: () => unknown): CardButton[] {
  if (pushObjection(roll, roller)) return [];
  const button = {
    name: "push",
    label: t("CYZE.Roll.Push"),
    icon: "fa-solid fa-arrows-rotate",
    detail: pushDetail(roll),
    warning: roller && pushCouldBreak(roll, roller) ? t("CYZE.Roll.PushCouldBreak", { name: roller.name }) : undefined,
    primary: !netSuccesses(roll),
    run,
  };
  return [button];
}

function rollerButtons(card: Card, play: Play, roller: Character | null): CardButton[] {
  const { roll } = play;
  const { revision } = readCard(card);
  const view = stakeViews.get(play.stake);
  const buttons = pushButtons(roll, roller, () => push(card, revision));
  if (!prideObjection(roll, roller)) {
    const label = t("CYZE.Roll.UsePride");
    buttons.push({ name: "pride", label, icon: "fa-solid fa-crown", run: () => usePride(card, revision) });
  }
  if (play.stake && roll.phase === "open" && !pendingReason(play)) {
    buttons.push({
      name: "resolve",
      label: t("CYZE.Roll.Resolve"),
      icon: "fa-solid fa-check",
      detail: view?.outlook?.(play),
      primary: netSuccesses(roll) > 0,
      run: () => resolve(card, revision),
    });
  }
  return [...buttons, ...((roller && view?.buttons?.(card, play, roller)) ?? [])];
}

function ownButtons(card: Card): CardButton[] {
  const play = readPlay(card);
  if (!play.actor) return card.isAuthor || game.user.isGM ? rollerButtons(card, play, null) : [];
  const actor = findActor(play.actor);
  return actor?.isOwner ? rollerButtons(card, play, liveCharacter(actor)) : [];
}

export const ROLL_CARD: CardKind = {
  body: (card) => ({ template: templatePath("chat/roll"), context: bodyContext(card) }),
  buttons: (card) => [...ownButtons(card), ...needButtonsOnCard(card)],
};
