import type { Hazard } from "./state.ts";

type TimerField = "diesAt" | "nextSaveAt" | "nextAt" | "endsAt";

/** Something that a course has in store. */
export interface Prospect {
  /** Under `CYZE.Hazard.Next`. */
  readonly key: string;
  readonly field: TimerField;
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
  const { kind, duration, diesAt } = course.system;
  const prospect = (key: string, field: TimerField, grave = false): Prospect[] => {
    const at = course.system[field];
    return at === null ? [] : [{ key, field, at, grave }];
  };
  // The cold kills in place of its next roll.
  if (kind === "cold" && diesAt !== null) return prospect("death", "nextAt", true);
  return [
    ...prospect("death", "diesAt", true),
    ...prospect(kind === "poison" ? "lastRoll" : "deathSave", "nextSaveAt", true),
    ...prospect(blowKey(course), "nextAt"),
    ...prospect(kind !== "sleep" ? "ends" : duration ? "insomniaEnds" : "bedtime", "endsAt"),
  ];
}
