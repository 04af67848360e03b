import type { Range } from "../items.ts";

/** The most that a zone measures, and so the length of unmarked ground that counts as one. */
export const ZONE_METRES = 25;
const SHORT_METRES = 10;
const LONG_METRES = 100;
const LONG_ZONES = 4;

export interface Separation {
  readonly adjacent: boolean;
  readonly metres: number;
  /** The borders between the two, or null unless both stand in a zone. */
  readonly zones: number | null;
}

/** Zones decide where the map has them, and the distance elsewhere. */
export function rangeOf({ adjacent, metres, zones }: Separation): Range {
  if (adjacent) return "engaged";
  if (zones !== null) return zones === 0 ? "short" : zones === 1 ? "medium" : zones <= LONG_ZONES ? "long" : "extreme";
  if (metres <= SHORT_METRES) return "short";
  return metres <= ZONE_METRES ? "medium" : metres <= LONG_METRES ? "long" : "extreme";
}

const METRES_IN: readonly (readonly [RegExp, number])[] = [
  [/^(ft|feet|foot|pi|pieds?|')\.?$/i, 0.3048],
  [/^(yds?|yards?)\.?$/i, 0.9144],
  [/^km$/i, 1000],
  [/^(mi|miles?)\.?$/i, 1609],
];

/** A scene's units are free text; unknown ones are taken for metres. */
export function inMetres(distance: number, units: string): number {
  return distance * (METRES_IN.find(([pattern]) => pattern.test(units.trim()))?.[1] ?? 1);
}
