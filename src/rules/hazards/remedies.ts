// What can be done about a course. Sheets, cards and the menu of actions offer the same list.
import type { Hazard } from "./state.ts";

/** Those that call for a roll come first. */
export const REMEDIES = [
  "putOut",
  "treatBurns",
  "runBlind",
  "light",
  "surface",
  "rescue",
  "antidote",
  "carer",
  "warmUp",
  "shelter",
  "eat",
  "sleep",
] as const;
export type Remedy = (typeof REMEDIES)[number];

/** Anyone may bring these. The others are up to the victim. */
export const HELPS: readonly Remedy[] = ["putOut", "treatBurns", "rescue", "antidote", "carer"];

export function remediesFor({ system }: Hazard): Remedy[] {
  const { kind, stage, submerged, nextSaveAt, endsAt } = system;
  const afflicted = stage === "afflicted";
  const possible: Readonly<Record<Remedy, boolean>> = {
    putOut: kind === "fire" && afflicted,
    treatBurns: kind === "fire" && nextSaveAt !== null,
    runBlind: kind === "darkness",
    light: kind === "darkness" && endsAt === null,
    surface: kind === "drowning" && submerged && !afflicted,
    rescue: kind === "drowning",
    antidote: kind === "poison",
    carer: kind === "disease",
    warmUp: kind === "cold" && afflicted,
    shelter: kind === "cold",
    eat: kind === "hunger",
    sleep: kind === "sleep" && stage !== "aftermath",
  };
  return stage ? REMEDIES.filter((remedy) => possible[remedy]) : [];
}
