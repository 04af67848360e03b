// What the clock shows on sheets: the time left on each injury, and when the next point comes back.
import { SET_PULSE } from "../../actions/clock/controls.ts";
import { timeLeft } from "../../actions/clock/date.ts";
import { valueAt } from "../../core/json.ts";
import { liveCharacter } from "../../data/live-character.ts";
import { readItem } from "../../data/snapshot.ts";
import type { UpdateData } from "../../kit/documents.ts";
import { say, t } from "../../kit/speech.ts";
import { perform } from "../../kit/table/relay.ts";
import type { Character } from "../../rules/character.ts";
import { isExposed, type Periodic, periodicEffects, pulseOf } from "../../rules/clock/pulses.ts";
import { healingBlock } from "../../rules/clock/recovery.ts";
import { healingTime } from "../../rules/clock/wounds.ts";
import { isDead, statusName } from "../../rules/conditions.ts";
import { gaugesOf, gaugeValue } from "../../rules/harm.ts";
import { mortalInjuries, threatensLife } from "../../rules/injuries.ts";
import { maximumOf } from "../../rules/maxima.ts";
import { gaugeName } from "../../rules/skills.ts";
import { SECONDS } from "../../rules/time.ts";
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
    const { permanentUnlessTreated, treated, nextSaveAt } = item.system;
    details.unshift(
      ...due("save", threatensLife(item) ? nextSaveAt : null),
      ...due(permanentUnlessTreated && !treated ? "permanent" : "healed", healingTime(item)),
    );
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

/** An injury's own sheet, where the GM may change the time that it takes to heal. */
export function healingForm(item: Item.Implementation): object {
  const injury = readItem(item);
  const at = injury.type === "injury" ? healingTime(injury) : null;
  if (at === null || !item.actor) return {};
  const day = t("CYZE.Clock.Amount.day", { count: 1 });
  const steps = [
    { seconds: -SECONDS.day, label: `− ${day}` },
    { seconds: SECONDS.day, label: `+ ${day}` },
  ];
  const when = timeLeft(at, liveCharacter(item.actor).system.clock);
  return { healing: t("CYZE.Clock.Due.healed", { when }), steps: game.user.isGM ? steps : [] };
}

export async function moveHealing({ item, target }: ItemClick): Promise<void> {
  const healsAt = Number(valueAt(item, "system.healsAt")) + Number(target.dataset.seconds);
  const update: UpdateData = { "system.healsAt": healsAt };
  await item.update(update);
}
