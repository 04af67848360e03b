import { aftermath } from "../aftermath.ts";
import { type Aftermath, type Character, itemsOf } from "../character.ts";
import { helplessness, isBroken } from "../conditions.ts";
import { gaugeValue } from "../harm.ts";
import { type Moment, SECONDS } from "../time.ts";
import { narrate, told, wornBy } from "./blows.ts";
import { withCourse, withSoleCourse } from "./course.ts";
import type { Hazard } from "./state.ts";

function wearsMetal(swimmer: Character): boolean {
  return itemsOf(swimmer, "armor").some(({ system }) => system.metal && system.worn && system.carried);
}

const afloat = (now: number) => ({ submerged: false, nextAt: now + SECONDS.stretch });

function sink(victim: Character, water: Hazard, now: number, key: string): Aftermath {
  const character = withCourse(victim, water, { submerged: true, nextAt: now + SECONDS.round });
  return narrate(character, water, key, "bad");
}

function drown(victim: Character, water: Hazard, now: number): Aftermath {
  const { character, notes } = wornBy(victim, water, 1);
  const onset = water.system.stage === "afflicted" ? [] : [told(victim, water, "StartsDrowning", "bad")];
  // At 0 there is nothing more to lose but one's life, which has a timer of its own.
  const nextAt = gaugeValue(character, "health") ? now + SECONDS.round : null;
  return aftermath(withCourse(character, water, { stage: "afflicted", submerged: true, nextAt }), ...onset, ...notes);
}

export function meetWater(victim: Character, model: Hazard, moment: Moment): Aftermath {
  const { now } = moment;
  const { character, course } = withSoleCourse(victim, model, afloat(now), moment);
  if (model.system.atOnce && course.system.stage !== "afflicted") return drown(character, course, now);
  if (course.system.submerged) return narrate(character, course, "Already");
  if (model.system.submerged) return sink(character, course, now, "UnderWater");
  if (wearsMetal(victim)) return sink(character, course, now, "ArmourSinks");
  if (helplessness(victim)) return sink(character, course, now, "Sinks");
  return narrate(character, course, "Afloat");
}

/** Whether the victim still has a roll to stay afloat or to hold their breath. */
export function mayStruggle(victim: Character, { system: { stage, submerged } }: Hazard): boolean {
  if (stage === "afflicted") return false;
  return submerged ? !isBroken(victim) : !helplessness(victim) && !wearsMetal(victim);
}

export function stayInWater(victim: Character, water: Hazard, successes: number, now: number): Aftermath {
  const { submerged } = water.system;
  if (!successes) return submerged ? drown(victim, water, now) : sink(victim, water, now, "Sinks");
  const character = withCourse(victim, water, { nextAt: now + SECONDS[submerged ? "round" : "stretch"] });
  return narrate(character, water, submerged ? "HoldsBreath" : "Afloat");
}

/** Someone who still holds their breath comes up for air. */
export function surface(victim: Character, water: Hazard, now: number): Aftermath {
  if (wearsMetal(victim)) return narrate(victim, water, "ArmourSinks", "bad");
  const character = withCourse(victim, water, afloat(now));
  return narrate(character, water, "Afloat", "good");
}
