// The events that the rules list as stressful.
export const STRESS_BOUNDS = { min: 1, max: 99 };

/** The stress that each deals. */
export const STRESSFUL_EVENTS = {
  threatened: 1,
  allyMaimed: 1,
  paranormal: 1,
  allyDies: 2,
  interrogation: 2,
  creature: 2,
  massacre: 3,
  torture: 3,
  horror: 3,
} as const;
export type StressfulEvent = keyof typeof STRESSFUL_EVENTS;
// Object.keys forgets its keys.
export const STRESSFUL_EVENT_NAMES = Object.keys(STRESSFUL_EVENTS) as StressfulEvent[];
