// What the sheets show of the Mythos, to each viewer only what they may know.
import { lessonsFor } from "../../actions/mythos/library.ts";
import { ritualView } from "../../chat/mythos/ritual-view.ts";
import { isRecord, valueAt } from "../../core/json.ts";
import { isGameActor, readCharacter, readItem } from "../../data/snapshot.ts";
import { actorName, findActor, loadDocument } from "../../kit/documents.ts";
import { paragraphsOf } from "../../kit/prose.ts";
import { say, t } from "../../kit/speech.ts";
import { type Human, itemsOf } from "../../rules/character.ts";
import type { ItemOf } from "../../rules/items.ts";
import { isLost, rankObjection, rankOf } from "../../rules/mythos/rank.ts";
import { learningObjection, type Lesson, LOOSE_LEAF, pageId, studyOf } from "../../rules/mythos/rituals.ts";
import type { Reading, Tome } from "../../rules/mythos/state.ts";
import { readingOf, tomeIdOf, trueFace } from "../../rules/mythos/tomes.ts";
import type { RowExtras, SheetView } from "../../sheets/extensions.ts";

function readingText({ understood, attempts, rises }: Reading): string {
  if (!understood) return t("CYZE.Mythos.State.Read", { count: attempts });
  return rises ? t("CYZE.Mythos.State.Rose", { count: rises }) : t("CYZE.Mythos.State.Understood");
}

function lessonState(reader: Human, lesson: Lesson): string {
  const study = studyOf(reader, lesson);
  if (study?.learned) return lesson.atHand ? "learned" : "noBook";
  if (!lesson.understood) return "hidden";
  if (lesson.page.system.rank > rankOf(reader)) return "tooHigh";
  return learningObjection(reader, lesson) && study ? "tried" : "open";
}

function lessonRow(reader: Human, lesson: Lesson): object {
  const state = lessonState(reader, lesson);
  const learned = studyOf(reader, lesson)?.learned ?? false;
  const { isGM } = game.user;
  return {
    ...ritualView(lesson.page),
    id: lesson.id,
    state: t(`CYZE.Mythos.State.${state}`, { rank: Math.max(lesson.page.system.rank, rankOf(reader) + 1) }),
    learned,
    mayLearn: !learned && (isGM || state === "open"),
    mayCast: learned || isGM,
  };
}

export async function panelContext({ actor, character }: SheetView): Promise<object | null> {
  if (character.type === "monster") return null;
  const { isGM } = game.user;
  const lessons = actor.isOwner ? (await lessonsFor(character)).filter(({ understood }) => understood || isGM) : [];
  const ids = new Set([...Object.keys(character.system.readings), ...lessons.map(({ tomeId }) => tomeId)]);
  const works = [...ids].flatMap((id) => {
    const reading = readingOf(character, id);
    const tome = itemsOf(character, "tome").find((held) => tomeIdOf(held) === id);
    const rituals = lessons.filter(({ tomeId }) => tomeId === id).map((lesson) => lessonRow(character, lesson));
    if (!reading && !rituals.length) return [];
    const known = isGM || (actor.isOwner && reading?.understood);
    const title = tome && known ? trueFace(tome).name : (tome ?? reading)?.name;
    return {
      name: id === LOOSE_LEAF ? t("CYZE.Mythos.LooseLeaves") : title,
      state: reading && readingText(reading),
      rituals,
    };
  });
  if (character.type === "npc" && !works.length) return null;
  const successor = findActor(character.system.successor);
  const lost = character.type === "investigator" && isLost(character);
  return {
    works,
    lost: lost && t("CYZE.Mythos.Lost", { name: character.name }),
    mayEndScenario: isGM && character.type === "investigator",
    mayTakeOver: lost && isGM && !successor,
  };
}

/** The GM knows every tome; a player, those that one of their characters has understood. */
function isUnderstoodHere(tome: Tome, holder: Actor.Implementation | null): boolean {
  const path = `system.readings.${tomeIdOf(tome)}.understood`;
  return game.user.isGM || [holder, ...game.actors].some((actor) => actor?.isOwner && valueAt(actor, path) === true);
}

export function tomeRow(tome: Tome, { actor, character }: SheetView, read: () => unknown): RowExtras {
  if (character.type === "monster") return {};
  const { disguised, rank } = tome.system;
  const unveiled = !disguised || isUnderstoodHere(tome, actor);
  const understood = readingOf(character, tomeIdOf(tome))?.understood;
  return {
    details: unveiled ? [...(disguised ? [trueFace(tome).name] : []), t("CYZE.Mythos.OfRank", { rank })] : [],
    badges: understood ? [{ text: t("CYZE.Mythos.State.Understood"), tone: "mythos" }] : [],
    buttons: [{ name: "read", text: t("CYZE.Mythos.Read"), icon: "fa-solid fa-book-open", run: read }],
  };
}

export function ritualRow(ritual: ItemOf<"ritual">): RowExtras {
  const { rank, time } = ritualView(ritual);
  return { details: [rank, time] };
}

function problemWith(name: string, rank: number): string | null {
  const objection = rankObjection(name, rank);
  return objection && say(objection);
}

function readersOf(tome: Tome): object[] {
  const path = `system.readings.${tomeIdOf(tome)}`;
  return game.actors
    .filter((actor) => isGameActor(actor) && actor.isOwner && isRecord(valueAt(actor, path)))
    .flatMap((actor) => {
      const reader = readCharacter(actor);
      const reading = reader.type === "monster" ? null : readingOf(reader, tomeIdOf(tome));
      return reading ? { name: actorName(actor), state: readingText(reading) } : [];
    });
}

export function tomeContext(item: Item.Implementation): object {
  const tome = readItem(item);
  if (tome.type !== "tome") return {};
  const { isGM } = game.user;
  const { disguised, rank, rituals } = tome.system;
  const understood = isUnderstoodHere(tome, item.actor);
  const face = trueFace(tome);
  const pages = rituals.map((page, index) => ({
    ...ritualView(page),
    id: pageId(page, index),
    linked: page.source !== "",
  }));
  return {
    mayEdit: isGM && item.isOwner && !(item.pack && game.packs.get(item.pack)?.locked),
    disguised,
    understood,
    rank: !isGM && (understood || !disguised) && t("CYZE.Mythos.OfRank", { rank }),
    problem: isGM && problemWith(face.name, rank),
    truth: disguised && understood && { name: face.name, paragraphs: paragraphsOf(face.description) },
    rituals: understood ? pages : [],
    // An ordinary book has no rituals to hide.
    sealed: !understood && !disguised,
    readers: readersOf(tome),
  };
}

export async function ritualContext(item: Item.Implementation): Promise<object> {
  const ritual = readItem(item);
  if (ritual.type !== "ritual") return {};
  const { isGM } = game.user;
  const links = (["creature", "hazard"] as const).map(async (field) => {
    const uuid = isGM ? ritual.system[field] : "";
    const target = await loadDocument(uuid);
    const name = valueAt(target, "name") ?? t("CYZE.Mythos.Refusal.LinkGone");
    return uuid ? [{ field, uuid, name, img: valueAt(target, "img"), label: t(`CYZE.Mythos.Link.${field}`) }] : [];
  });
  return {
    isGM,
    ingredients: ritual.system.ingredients,
    problem: problemWith(ritual.name, ritual.system.rank),
    links: (await Promise.all(links)).flat(),
  };
}
