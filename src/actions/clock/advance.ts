// Time passing: by our buttons, by anything else that moves the world's time, or by a turn in combat.
import { WORLD_TIME } from "../../core/change.ts";
import { oneOf, wholeNumber } from "../../core/input.ts";
import { note, phrase } from "../../core/phrase.ts";
import { refuse } from "../../core/refusal.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { type Offer } from "../../kit/cards/state.ts";
import { findActor } from "../../kit/documents.ts";
import type { Outcome } from "../../kit/table/action.ts";
import { duration } from "../../rules/clock/calendar.ts";
import type { Passage } from "../../rules/clock/life.ts";
import { type CombatRound, SLEEP_HOURS } from "../../rules/clock/state.ts";
import { type Peril, perilsOf } from "../../rules/clock/timeline.ts";
import { SECONDS } from "../../rules/time.ts";
import { defineDescriber } from "../describe.ts";
import { defineAction, type Stage } from "../stage.ts";
import { exposureOffers } from "./controls.ts";
import { formatDate, timeLeft } from "./date.ts";
import { isPlayed } from "./party.ts";
import { castOf, isFighting, live, passageOf, postSummary, type Routines } from "./passage.ts";
import { ADVANCE, type AdvanceRequest, secondsIn, timeOffer } from "./requests.ts";

const UNITS = ["rounds", "stretches", "shifts", "days"] as const;
const MAX_YEARS = 100;

/** Refuses what makes no sense, naming it. */
export function checkedSeconds(request: AdvanceRequest): number {
  const counts = UNITS.map((unit) => [unit, wholeNumber(request[unit], unit, { max: 1e9 })] as const);
  const seconds = secondsIn(Object.fromEntries(counts));
  if (!seconds) refuse("CYZE.Clock.NoTime", { units: UNITS.join(", ") });
  return seconds > MAX_YEARS * 365.25 * SECONDS.day ? refuse("CYZE.Clock.TooLong", { years: MAX_YEARS }) : seconds;
}

function checkedRoutines({ routines = [] }: AdvanceRequest): Routines {
  return new Map(
    routines.map(({ actor, eats, sleeps, drinks, nurse }) => [
      actor,
      { eats, sleeps: oneOf(SLEEP_HOURS, sleeps, "sleeps"), drinks, nurse },
    ]),
  );
}

async function jump(stage: Stage, passage: Passage, routines: Routines, moved = false): Promise<Outcome> {
  stage.requireGM();
  const { from, to } = passage;
  const cast = castOf(passage, routines, ({ uuid }) => stage.character(uuid));
  const readers = await live(stage, cast, passage);
  // An offer is used up only by a card.
  const told = readers !== "none" || stage.table.offer !== null;
  // Time that has moved already goes on the card all the same, so that undoing it moves time back.
  if (!moved || (told && to > from)) stage.change({ kind: "set", uuid: WORLD_TIME, path: "worldTime", from, to });
  if (!told) return stage.quietly();
  if (readers === "none") stage.note(note("CYZE.Clock.Uneventful"));
  const title = phrase(routines.size ? "CYZE.Clock.DowntimePassed" : "CYZE.Clock.Passed", {
    time: duration(to - from),
  });
  return postSummary(stage, title, readers, from);
}

defineDescriber((change) =>
  change.kind === "set" && change.uuid === WORLD_TIME
    ? phrase("CYZE.Clock.Reads", { date: formatDate(Number(change.to), { dateStyle: "medium", timeStyle: "short" }) })
    : null,
);

/** Who may die on the way, and the seconds that stop one Round short of the first of them. */
export function forecast(request: AdvanceRequest): { perils: Peril[]; short: number } {
  const [from, seconds] = [game.time.worldTime, checkedSeconds(request)];
  const passage = passageOf(from, from + seconds);
  const perils = perilsOf(
    seconds > SECONDS.round ? castOf(passage, checkedRoutines(request), readCharacter) : [],
    passage,
  );
  return { perils, short: (Math.ceil(((perils[0]?.at ?? from) - from) / SECONDS.round) - 1) * SECONDS.round };
}

function warning(request: AdvanceRequest, stage: Stage): Outcome | null {
  const { perils, short } = forecast(request);
  if (!perils.length) return null;
  const lines = perils.map(({ name, label, at }) =>
    note("CYZE.Clock.Perils.Line", { name, label, when: timeLeft(at) }),
  );
  stage.note(note("CYZE.Clock.Perils.Intro"), ...lines);
  const reach = (option: string, seconds: number): Offer => ({
    ...timeOffer({ rounds: seconds / SECONDS.round }, false),
    option,
    group: "reach",
  });
  stage.offer(reach("whole", checkedSeconds(request)));
  const label = phrase("CYZE.Clock.Perils.Short", { name: perils[0]?.name ?? "" });
  if (short > 0) stage.offer({ ...reach("short", short), label });
  return stage.post({ title: phrase("CYZE.Clock.Perils.Title"), mode: "gm" });
}

defineAction(ADVANCE, (request: AdvanceRequest, stage) => {
  stage.requireGM();
  const warned = request.warn && warning(request, stage);
  if (warned) return warned;
  const passage = passageOf(stage.now, stage.now + checkedSeconds(request));
  return jump(stage, request.askPlayers ? { ...passage, asks: isPlayed } : passage, checkedRoutines(request));
});

defineAction("clock.follow", (request: { from: number; to: number }, stage) => {
  const to = Math.min(request.to, stage.now);
  const passage = { ...passageOf(Math.min(request.from, to), to), asks: isPlayed, fights: isFighting };
  return jump(stage, passage, new Map(), true);
});

defineAction("clock.turn", async ({ actor, combat, round }: CombatRound & { actor: string }, stage) => {
  stage.requireGM();
  if (!findActor(actor)) return stage.quietly();
  const fighter = stage.character(actor);
  const passage = { ...passageOf(stage.now, stage.now), asks: isPlayed, fights: () => true, turn: { combat, round } };
  const readers = await live(stage, [fighter], passage);
  if (readers === "none") return stage.quietly();
  return postSummary(stage, phrase("CYZE.Clock.Turn", { round }), readers, stage.now);
});

// Only the GM knows whether the object of a phobia is there: they are asked as a fight begins.
defineAction("clock.askExposure", ({ actor }: { actor: string }, stage) => {
  stage.requireGM();
  const offers = findActor(actor) ? exposureOffers(stage.peek(actor)) : [];
  if (!offers.length) return stage.quietly();
  stage.offer(...offers);
  return stage.post({ title: phrase("CYZE.Clock.ExposureTitle", { name: stage.peek(actor).name }), mode: "gm" });
});
