import type { Hazard } from "./state.ts";

/** Something that a course has in store. */
export interface Prospect {
  /** Under `CYZE.Hazard.Next`. */
  readonly key: string;
  readonly at: number;
  /** Life is at stake. */
  readonly grave: boolean;
}

function blowKey({ system: { kind, stage, submerged } }: Hazard): string {
  if (kind === "fire") return "burn";
  if (kind === "disease") return "infection";
  if (kind === "sleep") return stage === "aftermath" ? "wakes" : "sleepless";
  if (kind === "cold") return "stamina";
  if (stage === "afflicted") return "damage";
  return kind === "hunger" ? "starving" : submerged ? "breath" : "stamina";
}

/** The gravest first. */
export function prospectsOf(course: Hazard): Prospect[] {
  const { kind, duration, diesAt, nextSaveAt, nextAt, endsAt } = course.system;
  const prospect = (key: string, at: number | null, grave = false): Prospect[] =>
    at === null ? [] : [{ key, at, grave }];
  return [
    ...prospect("death", diesAt, true),
    ...prospect(kind === "poison" ? "lastRoll" : "deathSave", nextSaveAt, true),
    ...prospect(blowKey(course), kind === "cold" && diesAt !== null ? null : nextAt),
    ...prospect(kind !== "sleep" ? "ends" : duration ? "insomniaEnds" : "bedtime", endsAt),
  ];
}
