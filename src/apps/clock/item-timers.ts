// What the clock shows on sheets: the time left on each injury, and when the next point comes back.
import { SET_PULSE } from "../../actions/clock/controls.ts";
import { timeLeft } from "../../actions/clock/date.ts";
import { valueAt } from "../../core/json.ts";
import { liveCharacter } from "../../data/live-character.ts";
import { readItem } from "../../data/snapshot.ts";
import { say, t } from "../../kit/speech.ts";
import { perform } from "../../kit/table/relay.ts";
import type { Character } from "../../rules/character.ts";
import { duration } from "../../rules/clock/calendar.ts";
import { isExposed, type Periodic, periodicEffects, pulseOf } from "../../rules/clock/pulses.ts";
import { healingBlock } from "../../rules/clock/recovery.ts";
import { healingTime } from "../../rules/clock/wounds.ts";
import { isDead, statusName } from "../../rules/conditions.ts";
import { gaugesOf, gaugeValue } from "../../rules/harm.ts";
import { prospectsOf } from "../../rules/hazards/prospects.ts";
import { mortalInjuries, threatensLife } from "../../rules/injuries.ts";
import { type AnyItem } from "../../rules/items.ts";
import { maximumOf } from "../../rules/maxima.ts";
import { gaugeName } from "../../rules/skills.ts";
import { SECONDS, TIME_UNITS } from "../../rules/time.ts";
import type { ItemClick, RowButton, RowExtras } from "../../sheets/extensions.ts";

function pulseButtons(character: Character, entry: Periodic): RowButton[] {
  const set = (running: boolean) => () => perform(SET_PULSE, { actor: character.uuid, effect: entry.id, running });
  if (entry.effect.trigger === "sober") {
    return [
      { name: `drink-${entry.id}`, text: t("CYZE.Clock.Drink"), icon: "fa-solid fa-wine-bottle", run: set(true) },
    ];
  }
  if (entry.effect.trigger !== "exposed") return [];
  const pressed = isExposed(character, entry);
  return [
    {
      name: `expose-${entry.id}`,
      text: t("CYZE.Clock.Exposure"),
      icon: "fa-solid fa-eye",
      pressed,
      run: set(!pressed),
    },
  ];
}

/** What an injury or a hazard has in store: the language key that tells it, and the field that holds its time. */
function timersOf(item: AnyItem): { key: string; field: string; at: number }[] {
  if (item.type === "hazard")
    return prospectsOf(item).map((next) => ({ ...next, key: `CYZE.Hazard.Next.${next.key}` }));
  if (item.type !== "injury") return [];
  const { permanentUnlessTreated, treated, nextSaveAt } = item.system;
  const timer = (key: string, field: string, at: number | null) =>
    at === null ? [] : [{ key: `CYZE.Clock.Due.${key}`, field, at }];
  return [
    ...timer("save", "nextSaveAt", threatensLife(item) ? nextSaveAt : null),
    ...timer(permanentUnlessTreated && !treated ? "permanent" : "healed", "healsAt", healingTime(item)),
  ];
}

export function rowExtras(itemId: string, character: Character): RowExtras {
  const item = character.items.find(({ _id }) => _id === itemId);
  if (!item || isDead(character)) return {};
  const due = (key: string, at: number | null | undefined): string[] =>
    typeof at === "number" ? [t(`CYZE.Clock.Due.${key}`, { when: timeLeft(at, character.system.clock) })] : [];
  const entries = periodicEffects(character).filter((entry) => entry.item._id === item._id);
  const details = entries.flatMap((entry) =>
    due(entry.effect.trigger === "sober" ? "drink" : "effect", pulseOf(character, entry)),
  );
  if (item.type === "injury") {
    details.unshift(...timersOf(item).map(({ key, at }) => t(key, { when: timeLeft(at, character.system.clock) })));
  }
  return { details, buttons: entries.flatMap((entry) => pulseButtons(character, entry)) };
}

export interface Tag {
  readonly text: string;
  readonly tone: "good" | "bad" | "grave" | "plain";
}

export function clockTags(character: Character): Tag[] {
  const { clock } = character.system;
  if (isDead(character)) return [];
  if (clock.offStageAt !== null) return [{ text: t("CYZE.Clock.OffStage"), tone: "plain" }];
  if (clock.pause) return [{ text: t(`CYZE.Clock.Paused.${clock.pause}`), tone: "grave" }];
  const save = Math.min(...mortalInjuries(character).map(({ system }) => system.nextSaveAt ?? Infinity));
  const danger: Tag[] =
    save < Infinity ? [{ text: t("CYZE.Clock.Due.save", { when: timeLeft(save) }), tone: "bad" }] : [];
  return [...danger, ...recoveryTags(character)];
}

function recoveryTags(character: Character): Tag[] {
  return gaugesOf(character).flatMap((gauge): Tag[] => {
    if (gaugeValue(character, gauge) >= maximumOf(character, gauge)) return [];
    const block = healingBlock(character, gauge);
    const at = character.system.clock.recovery[`${gauge}At`];
    const name = say(gaugeName(gauge));
    if (block) return [{ text: t("CYZE.Clock.Blocked", { gauge: name, status: statusName(block) }), tone: "bad" }];
    return at === null ? [] : [{ text: t("CYZE.Clock.Due.point", { gauge: name, when: timeLeft(at) }), tone: "good" }];
  });
}

/** An item's own sheet, where the GM may move each of its timers by a unit that suits the time left. */
export function timersForm(item: Item.Implementation): object {
  if (!item.actor) return {};
  const { clock } = liveCharacter(item.actor).system;
  const timers = timersOf(readItem(item)).map(({ key, field, at }) => {
    const left = at - (clock.offStageAt ?? game.time.worldTime);
    const moves = (left > 0 ? [-1, 1] : [1]).map((sign) => {
      const unit = TIME_UNITS.findLast((name) => SECONDS[name] <= left - Number(sign < 0)) ?? "round";
      return { seconds: sign * SECONDS[unit], label: `${sign < 0 ? "−" : "+"} ${say(duration(SECONDS[unit]))}` };
    });
    return { field, text: t(key, { when: timeLeft(at, clock) }), moves: game.user.isGM && moves };
  });
  return { timers };
}

export async function moveTimer({ item, target: { dataset } }: ItemClick): Promise<void> {
  const path = `system.${dataset.timer ?? ""}`;
  const at = valueAt(item, path);
  if (typeof at === "number") await item.update({ [path]: at + Number(dataset.seconds) });
}
