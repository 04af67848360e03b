export const TIME_UNITS = ["round", "stretch", "shift", "day"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const SECONDS: Readonly<Record<TimeUnit, number>> = { round: 10, stretch: 600, shift: 21_600, day: 86_400 };

/** What a rule needs from outside when it starts a timer or makes an item. */
export interface Moment {
  /** World time, in seconds. */
  readonly now: number;
  newId(): string;
}
