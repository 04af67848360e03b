// World time as a date. Dates are counted in seconds from 1970, in no time zone.
import { type KeyedPhrase, phrase } from "../../core/phrase.ts";
import { SECONDS } from "../time.ts";

export const DEFAULT_START = "1932-10-03 06:00";

/** From midnight on. */
export const SHIFTS = ["night", "morning", "day", "evening"] as const;
export type ShiftName = (typeof SHIFTS)[number];

/** Reads "1932-10-03" or "3/10/1932", each with an optional "21:30" or "21 h". Null for anything else. */
export function parseDate(text: string): number | null {
  const match = /^(\d{1,4})[-/. ]+(\d\d?)[-/. ]+(\d{1,4})(?:[T, àa]+(\d\d?) ?[:h] ?(\d\d)?)?$/i.exec(
    text.normalize("NFKC").trim(),
  );
  if (!match) return null;
  const [, first = "", month = "", last = "", hour = "6", minute = "0"] = match;
  const [year, day] = first.length > 2 ? [first, last] : [last, first];
  const date = new Date(0);
  date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  const exists = year.length > 2 && date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  if (!exists || Number(hour) > 23 || Number(minute) > 59) return null;
  return date.getTime() / 1000 + Number(hour) * 3600 + Number(minute) * 60;
}

export function secondsIntoDay(date: number): number {
  return ((date % SECONDS.day) + SECONDS.day) % SECONDS.day;
}

export function shiftOf(date: number): ShiftName {
  return SHIFTS[Math.floor(secondsIntoDay(date) / SECONDS.shift)] ?? "night";
}

/** A length of time in its two largest units, such as "2 days and 1 Shift". What is left over rounds up. */
export function duration(seconds: number): KeyedPhrase {
  const units = ["day", "shift", "stretch", "round"] as const;
  const amount = (unit: (typeof units)[number], count: number): KeyedPhrase =>
    phrase(`CYZE.Clock.Amount.${unit}`, { count });
  const index = units.findIndex((unit) => seconds >= SECONDS[unit]);
  const [large, small] = [units[index], units[index + 1]];
  if (!large || !small) return amount("round", Math.max(0, Math.ceil(seconds / SECONDS.round)));
  // Rounds stop mattering after a few Stretches.
  const grain = SECONDS[large === "stretch" && seconds > 3 * SECONDS.stretch ? large : small];
  const rounded = Math.ceil(seconds / grain) * grain;
  if (rounded !== seconds) return duration(rounded);
  const rest = (seconds % SECONDS[large]) / SECONDS[small];
  const whole = amount(large, Math.floor(seconds / SECONDS[large]));
  return rest ? phrase("CYZE.Text", { text: [whole, amount(small, rest)] }) : whole;
}

/** The form that `parseDate` reads. Blank outside the years 0 to 9999. */
export function writeDate(seconds: number): string {
  const date = new Date(seconds * 1000);
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999 ? date.toISOString().slice(0, 16).replace("T", " ") : "";
}
