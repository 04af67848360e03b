import { type Phrase, phrase } from "../../core/phrase.ts";
import { SYSTEM_ID } from "../../kit/system.ts";
import { DEFAULT_START, duration, parseDate } from "../../rules/clock/calendar.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "cthulhu-yze.startDate": string;
  }
}

/** The date at a world time, in seconds from 1970. */
export function dateAt(worldTime: number = game.time.worldTime): number {
  return (parseDate(game.settings.get(SYSTEM_ID, "startDate")) ?? parseDate(DEFAULT_START) ?? 0) + worldTime;
}

/** In this user's language. A module may set a world time that no calendar reaches. */
export function formatDate(
  worldTime: number = game.time.worldTime,
  style: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  const date = new Date(dateAt(worldTime) * 1000);
  return Number.isNaN(date.getTime()) ? "—" : date.toLocaleString(game.i18n.lang, { ...style, timeZone: "UTC" });
}

/** "in 2 days", or "now". It stands still for an actor who is off stage. */
export function timeLeft(dueAt: number, clock?: { readonly offStageAt: number | null }): Phrase {
  const left = dueAt - (clock?.offStageAt ?? game.time.worldTime);
  return left > 0 ? phrase("CYZE.Clock.In", { time: duration(left) }) : phrase("CYZE.Clock.Now");
}
