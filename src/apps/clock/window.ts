import { exposures, SET_PRESENCE, SET_PULSE } from "../../actions/clock/controls.ts";
import { dateAt, formatDate } from "../../actions/clock/date.ts";
import { roster, setInParty } from "../../actions/clock/party.ts";
import { everyActor } from "../../actions/clock/passage.ts";
import { faceRoll } from "../../actions/clock/requests.ts";
import { refuse } from "../../core/refusal.ts";
import { liveCharacter } from "../../data/live-character.ts";
import { isGameActor } from "../../data/snapshot.ts";
import { onActorChange } from "../../kit/actor-changes.ts";
import { findActor, requireActor } from "../../kit/documents.ts";
import { type Commands, GameWindow, openWindow, redrawWindow } from "../../kit/sheets/game-window.ts";
import { t } from "../../kit/speech.ts";
import { SYSTEM_ID, templatePath } from "../../kit/system.ts";
import { perform } from "../../kit/table/relay.ts";
import { secondsIntoDay, shiftOf, SHIFTS } from "../../rules/clock/calendar.ts";
import { isExposed } from "../../rules/clock/pulses.ts";
import { isDead } from "../../rules/conditions.ts";
import { SECONDS, TIME_UNITS } from "../../rules/time.ts";
import { openSheet } from "../open-sheet.ts";
import { openDateDialog } from "./date-dialog.ts";
import { openDowntime } from "./downtime.ts";
import { jump, mayUndoJump, rememberMove, undoJump } from "./jump.ts";
import { clockTags } from "./sheet-parts.ts";

const SHIFT_ICONS = { night: "moon", morning: "mug-saucer", day: "sun", evening: "cloud-moon" } as const;

const actorAt = (target: HTMLElement): string => target.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? "";

function rowOf(actor: Actor.Implementation, inParty: boolean): object {
  const character = liveCharacter(actor);
  const { uuid, name } = character;
  const { pause, offStageAt } = character.system.clock;
  const waits = !isDead(character) && offStageAt === null && pause;
  return {
    uuid,
    name,
    inParty,
    img: actor.img,
    offStage: offStageAt !== null,
    tags: isDead(character) ? [{ text: t("CYZE.Status.dead"), tone: "grave" }] : clockTags(character),
    awaitsRoll: waits === "roll",
    stalled: Boolean(waits) && waits !== "roll",
    exposures: exposures(character).map((entry) => ({
      id: entry.id,
      name: entry.item.name,
      pressed: isExposed(character, entry),
    })),
  };
}

/** The party, and anyone else whose time needs the GM. */
function castView(): object {
  const members = roster();
  const needsWatching = (actor: Actor.Implementation): boolean => {
    const character = liveCharacter(actor);
    const { pause, offStageAt } = character.system.clock;
    return !isDead(character) && (pause !== "" || offStageAt !== null || exposures(character).length > 0);
  };
  const others = everyActor().filter((actor) => !members.includes(actor) && needsWatching(actor));
  const candidates = game.actors.filter((actor) => isGameActor(actor) && !members.includes(actor));
  return {
    lists: [
      { title: t("CYZE.Clock.Party"), party: true, rows: members.map((actor) => rowOf(actor, true)) },
      ...(others.length ? [{ title: t("CYZE.Clock.Others"), rows: others.map((actor) => rowOf(actor, false)) }] : []),
    ],
    candidates: candidates.map(({ uuid, name }) => ({ uuid, name })).sort((a, b) => a.name.localeCompare(b.name)),
  };
}

class ClockWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "cyze-clock",
    classes: ["cyze-clock"],
    window: { title: "CYZE.Clock.Title", icon: "fa-solid fa-clock" },
    position: { width: 460 },
  };

  static override PARTS = { body: { template: templatePath("clock/window"), scrollable: [""] } };

  protected override readonly commands: Commands = {
    forward: (target) => jump({ rounds: Number(target.dataset.seconds) / SECONDS.round }),
    back: (target) => game.time.advance(-Number(target.dataset.seconds)),
    downtime: openDowntime,
    undo: undoJump,
    setDate: openDateDialog,
    open: (target) => openSheet(requireActor(actorAt(target))),
    join: (target) => setInParty([target.parentElement?.querySelector("select")?.value ?? ""], true),
    leave: (target) => setInParty([actorAt(target)], false),
    presence: (target) =>
      perform(SET_PRESENCE, { actor: actorAt(target), onStage: target.getAttribute("aria-pressed") === "true" }),
    expose: (target) =>
      perform(SET_PULSE, {
        actor: actorAt(target),
        effect: target.dataset.effect,
        running: target.getAttribute("aria-pressed") !== "true",
      }),
    face: (target) => faceRoll(actorAt(target)),
    resume: (target) => perform("clock.resume", { actor: actorAt(target) }),
    skip: (target) => perform("clock.resume", { actor: actorAt(target), skip: true }),
  };

  protected override view(): object {
    const now = dateAt();
    const minutes = secondsIntoDay(now) / 60;
    const face = {
      weekday: formatDate(undefined, { weekday: "long" }),
      date: formatDate(),
      time: formatDate(undefined, { timeStyle: "short" }),
      hands: { hour: minutes / 2, minute: (minutes % 60) * 6 },
      shifts: [...SHIFTS.slice(1), SHIFTS[0]].map((shift) => ({
        label: t(`CYZE.Clock.Shift.${shift}`),
        icon: SHIFT_ICONS[shift],
        current: shift === shiftOf(now),
      })),
    };
    if (!game.user.isGM) return face;
    const steps = TIME_UNITS.map((unit) => ({
      seconds: SECONDS[unit],
      amount: t(`CYZE.Clock.Amount.${unit}`, { count: 1 }),
    }));
    return { ...face, gm: true, steps, mayUndo: mayUndoJump(), ...castView() };
  }

  protected override onDropData({ uuid }: Record<string, unknown>): unknown {
    const actor = findActor(String(uuid));
    return isGameActor(actor) && !actor.token ? setInParty([actor.uuid], true) : refuse("CYZE.Clock.NotForParty");
  }
}

const redraw = (): void => {
  redrawWindow(ClockWindow);
};

Hooks.on("updateWorldTime", (worldTime, delta) => {
  rememberMove(worldTime, delta);
  redraw();
});
// The directory is drawn again whenever an actor is made.
Hooks.on("renderActorDirectory", redraw);
onActorChange(foundry.utils.debounce(redraw, 20));
// The types only know Foundry's own hooks.
Hooks.on(`${SYSTEM_ID}.clockSettings` as "ready", redraw);

export async function openClock(): Promise<void> {
  await openWindow(ClockWindow);
}
