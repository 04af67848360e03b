// How a sheet shows a hazard: what it is, what comes next and when, and what can be done.
import { timeLeft } from "../../actions/clock/date.ts";
import { REMEDY_ICONS } from "../../chat/hazards/card-buttons.ts";
import { openExposure, openRemedy } from "../../chat/hazards/dialogs.ts";
import { itemUuid } from "../../core/actor-state.ts";
import { actorName, findActor } from "../../kit/documents.ts";
import { say, t } from "../../kit/speech.ts";
import { hasCapability } from "../../rules/active-effects.ts";
import type { Character } from "../../rules/character.ts";
import { isDead, statusName } from "../../rules/conditions.ts";
import { bareAfflictions, coursesOf, statusesOf } from "../../rules/hazards/course.ts";
import { hazardSummary } from "../../rules/hazards/figures.ts";
import { type Prospect, prospectsOf } from "../../rules/hazards/prospects.ts";
import { HELPS, remediesFor, type Remedy } from "../../rules/hazards/remedies.ts";
import { isInsomnia } from "../../rules/hazards/sleep.ts";
import type { Hazard } from "../../rules/hazards/state.ts";
import type { RowButton, RowExtras, SheetView } from "../../sheets/extensions.ts";

const STRIP_LENGTH = 2;

function prospectText({ key, at }: Prospect, { system }: Character): string {
  return t(`CYZE.Hazard.Next.${key}`, { when: timeLeft(at, system.clock) });
}

function remedyLabel(remedy: Remedy, victim: Character): string {
  return t(
    remedy === "sleep" && hasCapability(victim, "nocturnal")
      ? "CYZE.Hazard.SleptByDay"
      : `CYZE.Hazard.Remedy.${remedy}`,
  );
}

function remediesOpen(course: Hazard, { character, editable }: SheetView): Remedy[] {
  const barred = !game.user.isGM && course.system.kind === "sleep" && isInsomnia(course, game.time.worldTime);
  return barred
    ? []
    : remediesFor(course).filter((remedy) => !isDead(character) && (editable || HELPS.includes(remedy)));
}

export function courseRow(hazard: Hazard, view: SheetView): RowExtras {
  const { character, actor, editable } = view;
  const summary = say(hazardSummary(hazard.system));
  if (!hazard.system.stage) {
    const run = (): unknown => openExposure({ actors: [actor.uuid], hazard: itemUuid(actor.uuid, hazard._id) });
    const start: RowButton = {
      name: "expose",
      text: t("CYZE.Hazard.Submit"),
      icon: "fa-solid fa-triangle-exclamation",
      run,
    };
    return { details: [summary], buttons: editable ? [start] : [] };
  }
  const prospects = isDead(character) ? [] : prospectsOf(hazard);
  const carer = findActor(hazard.system.carer);
  return {
    details: [
      summary,
      ...prospects.filter(({ grave }) => !grave).map((prospect) => prospectText(prospect, character)),
      ...(carer ? [t("CYZE.Hazard.NursedBy", { name: actorName(carer) })] : []),
    ],
    badges: [
      ...statusesOf(hazard).map((status) => ({ text: say(statusName(status)), tone: "bad" as const })),
      ...prospects
        .filter(({ grave }) => grave)
        .map((prospect) => ({ text: prospectText(prospect, character), tone: "grave" as const })),
    ],
    buttons: remediesOpen(hazard, view).map((remedy) => ({
      name: remedy,
      text: remedyLabel(remedy, character),
      icon: REMEDY_ICONS[remedy],
      run: () => openRemedy(actor, hazard._id, remedy),
    })),
  };
}

/** The most pressing courses, for the line that is always in view. */
export function courseStrip(view: SheetView): object | null {
  const { character } = view;
  if (isDead(character)) return null;
  const courses = coursesOf(character)
    .map((course) => ({ course, next: prospectsOf(course)[0] }))
    .sort((a, b) => (a.next?.at ?? Number.MAX_SAFE_INTEGER) - (b.next?.at ?? Number.MAX_SAFE_INTEGER));
  return {
    marks: (game.user.isGM ? bareAfflictions(character) : []).map(({ kind, status }) => ({
      kind,
      text: t("CYZE.Hazard.RunMark", { status: statusName(status) }),
    })),
    more: Math.max(0, courses.length - STRIP_LENGTH),
    courses: courses.slice(0, STRIP_LENGTH).map(({ course, next }) => ({
      id: course._id,
      name: course.name,
      img: course.img,
      grave: next?.grave,
      next: next && prospectText(next, character),
      remedies: remediesOpen(course, view).map((remedy) => ({
        remedy,
        label: remedyLabel(remedy, character),
        icon: REMEDY_ICONS[remedy],
      })),
    })),
  };
}
