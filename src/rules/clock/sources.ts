import { aftermath } from "../aftermath.ts";
import { type Aftermath, type Character, withoutItem } from "../character.ts";
import { withGaugesClamped } from "../harm.ts";
import { HAZARD_TIMERS } from "../hazards/timers.ts";
import { NURSING } from "./nursing.ts";
import { PERIODIC } from "./periodic.ts";
import { RECOVERY } from "./recovery.ts";
import type { Reminder } from "./state.ts";
import { type TimerSource, withClock } from "./timer.ts";
import { DEATH_SAVES, HEALING } from "./wounds.ts";

function remind(bearer: Character, { id, text, gmOnly = false, endsItem }: Reminder): Aftermath {
  const rest = withClock(bearer, { reminders: bearer.system.clock.reminders.filter((other) => other.id !== id) });
  if (endsItem && !bearer.items.some(({ _id }) => _id === endsItem)) return aftermath(rest);
  return aftermath(endsItem ? withGaugesClamped(withoutItem(rest, endsItem)) : rest, { text, gmOnly });
}

const REMINDERS: TimerSource = {
  timers: (character) =>
    character.system.clock.reminders.map((reminder) => ({
      id: reminder.id,
      at: reminder.dueAt,
      label: reminder.text,
      fire: () => remind(character, reminder),
    })),
};

const DOWNTIME_ENDS: TimerSource = {
  timers: (character) =>
    character.system.clock.downtimes.map(({ endsAt }) => ({
      id: "downtime",
      at: endsAt,
      label: character.name,
      fire: () => aftermath(withClock(character, { downtimes: [] })),
    })),
};

/** Timers due at the same instant fire in this order. */
export const SOURCES: readonly TimerSource[] = [
  DEATH_SAVES,
  RECOVERY,
  PERIODIC,
  HAZARD_TIMERS,
  NURSING,
  HEALING,
  REMINDERS,
  DOWNTIME_ENDS,
];
