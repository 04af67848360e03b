import { type Dice, throwDice } from "../../core/dice.ts";
import { note } from "../../core/phrase.ts";
import type { Aftermath, Character } from "../character.ts";
import { isBroken, isDead } from "../conditions.ts";
import { countSuccesses } from "../roll.ts";
import { type Moment, SECONDS } from "../time.ts";
import { after, hurt, succumb, throwHazard, told, wornBy } from "./blows.ts";
import { coursesOf, withCourse, withNewCourse, withoutCourse } from "./course.ts";
import { type Hazard, HAZARD_BOUNDS } from "./state.ts";

/** The burning and the death saves that follow from a fire's damage. */
function burn({ character, notes }: Aftermath, fire: Hazard, intensity: number, now: number): Aftermath {
  if (isDead(character)) return { character: withoutCourse(character, fire), notes };
  const nextAt = now + SECONDS.round;
  const nextSaveAt = fire.system.nextSaveAt ?? (isBroken(character) ? nextAt : null);
  return {
    character: withCourse(character, fire, { stage: "afflicted", intensity, nextAt, nextSaveAt }),
    notes: [
      ...notes,
      ...(fire.system.stage === "afflicted" ? [] : [told(character, fire, "CatchesFire", "bad")]),
      ...(nextSaveAt === fire.system.nextSaveAt ? [] : [told(character, fire, "MortalBurns", "grave")]),
    ],
  };
}

/** Someone who is already alight burns with the fiercer of the two fires. */
export function* meetFire(victim: Character, model: Hazard, moment: Moment): Dice<Aftermath> {
  const { successes, notes } = yield* throwHazard(model, "intensity", model.system.intensity);
  if (!successes) return { character: victim, notes: [...notes, told(victim, model, "Unscathed", "good")] };
  const [earlier] = coursesOf(victim, "fire");
  const { character, course } = earlier
    ? { character: victim, course: earlier }
    : withNewCourse(victim, model, { stage: "threatened" }, moment);
  const burning = course.system.stage === "afflicted" ? course.system.intensity : 0;
  return after(
    burn(hurt(character, successes), course, Math.max(burning, model.system.intensity), moment.now),
    ...notes,
  );
}

/** Burns that threaten life outlast the flames. */
export function putOut(victim: Character, fire: Hazard): Aftermath {
  const character =
    fire.system.nextSaveAt === null
      ? withoutCourse(victim, fire)
      : withCourse(victim, fire, { stage: "aftermath", nextAt: null });
  return { character, notes: [told(victim, fire, "FireOut", "good")] };
}

export function* keepBurning(victim: Character, fire: Hazard, now: number): Dice<Aftermath> {
  const intensity = Math.min(fire.system.intensity + 1, HAZARD_BOUNDS.intensity.max);
  const damage = countSuccesses(yield* throwDice(intensity));
  return damage ? burn(wornBy(victim, fire, damage), fire, intensity, now) : putOut(victim, fire);
}

export function saveAgainstBurns(victim: Character, fire: Hazard, successes: number, now: number): Aftermath {
  if (!successes) return succumb(victim, fire);
  const notes = [note("CYZE.Care.HoldsOn", { name: victim.name }, { tone: "good" })];
  return { character: withCourse(victim, fire, { nextSaveAt: now + SECONDS.round }), notes };
}

/** A Healing roll has succeeded. If the victim still burns, the next damage starts the death saves again. */
export function burnsTreated(victim: Character, fire: Hazard): Aftermath {
  const character =
    fire.system.stage === "afflicted" ? withCourse(victim, fire, { nextSaveAt: null }) : withoutCourse(victim, fire);
  return { character, notes: [told(victim, fire, "BurnsTreated", "good")] };
}
