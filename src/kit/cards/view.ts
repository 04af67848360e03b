// Works out what one viewer sees of a card, in their language.
import { actorOf } from "../../core/actor-state.ts";
import { type Change, isExistence } from "../../core/change.ts";
import { type Note, type NoteSubject, type Phrase, phrase } from "../../core/phrase.ts";
import { actorName, findActor, findDocument, mayKnow } from "../documents.ts";
import { boundGame } from "../game-binding.ts";
import { say, t } from "../speech.ts";
import { apply, choose, mayRelease, undo } from "../table/card-actions.ts";
import { mayTake } from "./audience.ts";
import { type CardState, readCard } from "./state.ts";

type Card = ChatMessage.Implementation;

export interface CardButton {
  /** Written to `data-card-action`. */
  readonly name: string;
  readonly label: string;
  readonly icon?: string | undefined;
  readonly detail?: string | undefined;
  readonly warning?: string | undefined;
  readonly primary?: boolean;
  /** Drawn by the card's own body, with its name in `data-body-action`, and not with the others. */
  readonly inBody?: boolean;
  readonly run: (event: MouseEvent) => unknown;
}

/** What a kind of card adds to the title, notes, offers and changes that all cards have. */
export interface CardKind {
  /** A template drawn above the notes, with its context. */
  body?(card: Card): { readonly template: string; readonly context: object };
  /** Buttons that follow from the card's state and the present state of its actors. */
  buttons?(card: Card): CardButton[];
  /** Further actors, by UUID, on whose state the buttons depend. */
  about?(card: Card): readonly string[];
}

interface ChangeGroup {
  readonly name: string;
  readonly lines: readonly string[];
}

export interface CardView {
  readonly title: string;
  readonly portrait: string | null;
  readonly undone: boolean;
  readonly notes: readonly (Pick<Note, "tone" | "faces"> & { text: string; subject?: NoteSubject })[];
  readonly ledgers: readonly { kind: string; heading: string; groups: readonly ChangeGroup[] }[];
  readonly waiting: string | null;
  readonly buttons: readonly CardButton[];
}

type ButtonSource = (card: Card) => CardButton[];

const buttonSources: ButtonSource[] = [];

/** Adds buttons to cards of every kind. To be called in `init`. */
export function addCardButtons(source: ButtonSource): void {
  buttonSources.push(source);
}

function mayRead({ secretOf, gmOnly }: Note): boolean {
  return game.user.isGM || (!gmOnly && (!secretOf || mayKnow(findActor(secretOf))));
}

function fallbackDescription(change: Change): Phrase {
  if (isExistence(change)) return change.data.name ?? change.documentName;
  if (change.kind === "status") return change.status;
  return phrase("CYZE.Kit.ChangedSince", { name: findDocument(change.uuid)?.name ?? phrase("CYZE.Kit.Gone") });
}

/** Changes by actor, leaving out those of actors whose figures this viewer may not know. */
function changeGroups(changes: readonly Change[], everything = false): ChangeGroup[] {
  const lines = new Map<string, string[]>();
  for (const change of changes) {
    const uuid = actorOf(change) ?? "";
    const description = boundGame().describe(change) ?? (everything ? fallbackDescription(change) : null);
    if (description === null || (uuid && !mayKnow(findActor(uuid)))) continue;
    lines.set(uuid, [...(lines.get(uuid) ?? []), say(description)]);
  }
  return [...lines].map(([uuid, said]) => {
    const actor = findActor(uuid);
    return {
      name: actor ? actorName(actor) : uuid ? t("CYZE.Kit.DeletedActor") : "",
      lines: everything ? [...new Set(said)] : said,
    };
  });
}

export function madeChanges({ steps }: CardState): Change[] {
  return steps.flatMap(({ changes }) => changes);
}

function ledgersOf(state: CardState): CardView["ledgers"] {
  const ledgers = [
    { kind: "made", key: "CYZE.Kit.Made", groups: changeGroups(madeChanges(state)) },
    { kind: "held", key: `CYZE.Kit.Held.${state.heldFor || "approval"}`, groups: changeGroups(state.held) },
    { kind: "skipped", key: "CYZE.Kit.Skipped", groups: game.user.isGM ? changeGroups(state.skipped, true) : [] },
  ];
  return ledgers
    .filter(({ groups }) => groups.length)
    .map(({ kind, key, groups }) => ({ kind, heading: t(key), groups }));
}

function offerButtons(card: Card, { offers }: CardState): CardButton[] {
  return offers
    .filter((offer) => mayTake(offer))
    .map(({ option, label, detail, icon }) => ({
      name: `choose-${option}`,
      label: say(label),
      detail: detail && say(detail),
      icon,
      run: () => choose(card, option),
    }));
}

function commonButtons(card: Card, state: CardState): CardButton[] {
  const { revision, held, steps } = state;
  const buttons: CardButton[] = [];
  if (held.length && mayRelease(state)) {
    const run = (): unknown => apply(card, revision);
    buttons.push({ name: "apply", label: t("CYZE.Kit.Apply"), icon: "fa-solid fa-check", primary: true, run });
  }
  if (game.user.isGM && (steps.length > 1 || held.length || madeChanges(state).length)) {
    const run = (): unknown => undo(card, revision);
    buttons.push({ name: "undo", label: t("CYZE.Kit.Undo"), icon: "fa-solid fa-rotate-left", run });
  }
  return buttons;
}

/** Tells those who have no say whose answer the card waits for. */
function waitingFor({ offers }: CardState): string | null {
  const actors = new Set(offers.filter((offer) => offer.group && !mayTake(offer)).map((offer) => findActor(offer.for)));
  const names = [...actors].map((actor) => (actor?.hasPlayerOwner ? actorName(actor) : phrase("CYZE.Kit.TheGM")));
  return names.length ? t("CYZE.Kit.WaitingFor", { names: [...new Set(names.map(say))] }) : null;
}

export function buttonsOf(card: Card, kind: CardKind): CardButton[] {
  const state = readCard(card);
  if (state.undone) return [];
  return [
    ...offerButtons(card, state),
    ...(kind.buttons?.(card) ?? []),
    ...buttonSources.flatMap((source) => source(card)),
    ...commonButtons(card, state),
  ];
}

export function viewOf(card: Card, kind: CardKind): CardView {
  const state = readCard(card);
  return {
    title: say(state.title),
    portrait: findActor(state.actor)?.img ?? null,
    undone: state.undone,
    notes: state.notes.filter(mayRead).map((entry) => ({ ...entry, text: say(entry.text) })),
    ledgers: ledgersOf(state),
    waiting: waitingFor(state),
    buttons: buttonsOf(card, kind),
  };
}
