// Everyone sleeps unless they have a course of sleeplessness, or something that troubles their nights.
import { withStatus } from "../../core/actor-state.ts";
import type { Dice } from "../../core/dice.ts";
import { withValueAt } from "../../core/json.ts";
import { note } from "../../core/phrase.ts";
import type { Aftermath, Character } from "../character.ts";
import { trySleep } from "../clock/sleep.ts";
import { type Moment, SECONDS } from "../time.ts";
import { after, told } from "./blows.ts";
import { coursesOf, withCourse, withNewCourse, withoutCourse } from "./course.ts";
import { durationOf, hazardOf, spanOf } from "./figures.ts";
import type { Hazard } from "./state.ts";

/** A sleeplessness with a duration, which no will overcomes. */
export function isInsomnia({ system: { duration, endsAt } }: Hazard, now: number): boolean {
  return duration > 0 && endsAt !== null && endsAt > now;
}

export function becomeSleepless(victim: Character, course: Hazard): Aftermath {
  const character = withCourse(victim, course, { stage: "afflicted", nextAt: null });
  return { character, notes: [told(victim, course, "Sleepless", "bad")] };
}

export function meetSleeplessness(victim: Character, model: Hazard, moment: Moment): Aftermath {
  const { now } = moment;
  const [earlier] = coursesOf(victim, "sleep");
  const { character, course } = earlier
    ? { character: victim, course: earlier }
    : withNewCourse(victim, model, { stage: "threatened", nextAt: now + SECONDS.day }, moment);
  const { duration, unit, atOnce } = model.system;
  const seconds = durationOf(model.system);
  const endsAt = seconds === null ? null : now + seconds;
  const outlasted = isInsomnia(course, endsAt ?? now);
  const awake = outlasted ? character : withCourse(character, course, { duration, unit, endsAt });
  const opening = seconds
    ? note("CYZE.Hazard.Note.Insomnia", { name: victim.name, span: spanOf(model.system) }, { tone: "bad" })
    : told(victim, course, "StaysAwake");
  if (!atOnce || course.system.stage !== "threatened") return { character: awake, notes: [opening] };
  return after(becomeSleepless(awake, course), opening);
}

/** A Shift of sleep that counted. An insomnia goes on after it. */
export function rested(sleeper: Character, now: number): Aftermath {
  const [course] = coursesOf(sleeper, "sleep");
  const key = sleeper.statuses.includes("sleepless") ? "Rested" : "SleepsWell";
  const notes = [note(`CYZE.Hazard.Note.${key}`, { name: sleeper.name }, { tone: "good" })];
  if (!course)
    return { character: withStatus(withValueAt(sleeper, "system.sleepAt", null), "sleepless", false), notes };
  const character = isInsomnia(course, now)
    ? withCourse(sleeper, course, { stage: "threatened", nextAt: now + SECONDS.day })
    : withoutCourse(sleeper, course);
  return { character, notes };
}

/** The next try is the next night's. */
function sleepSpoilt(sleeper: Character, name: string, moment: Moment): Aftermath {
  const [earlier] = coursesOf(sleeper, "sleep");
  const endsAt = moment.now + SECONDS.day - SECONDS.shift;
  if (earlier) return { character: withCourse(sleeper, earlier, { duration: 0, endsAt }), notes: [] };
  const started = withNewCourse(sleeper, hazardOf({ kind: "sleep" }, name), { stage: "threatened", endsAt }, moment);
  return becomeSleepless(started.character, started.course);
}

/** A Shift in bed has just ended. `name` is given to the course that a bad night starts. */
export function* wake(sleeper: Character, byDay: boolean, name: string, moment: Moment): Dice<Aftermath> {
  const night = yield* trySleep(sleeper, byDay);
  return after(
    night.rested ? rested(night.character, moment.now) : sleepSpoilt(night.character, name, moment),
    ...night.notes,
  );
}
