// Turns an action's outcome into a card: a new message, or a new step on an existing one.
import { type Change, targetOf } from "../../core/change.ts";
import { valueAt } from "../../core/json.ts";
import { type Audience, audienceFor, audienceOf, maySee } from "../cards/audience.ts";
import { type CardState, type Offer, readCard, type Step } from "../cards/state.ts";
import { actorName, classOf, findActor, findDocument } from "../documents.ts";
import { featureOf } from "../features.ts";
import { boundGame } from "../game-binding.ts";
import type { Envelope, Outcome, Post, Table } from "./action.ts";
import { newPlan, updateCard } from "./plans.ts";

export function offersLeft(offers: readonly Offer[], taken: Offer | null): Offer[] {
  return offers.filter(({ option, group }) => option !== taken?.option && (!group || group !== taken?.group));
}

/** A deletion keeps the whole document, so that undoing it loses nothing. */
function withFullData(change: Change): Change {
  const document = change.kind === "delete" ? findDocument(targetOf(change)) : null;
  return document && change.kind === "delete" ? { ...change, data: document.toObject() } : change;
}

function holdReason(outcome: Outcome, audience: Audience, earlier: CardState["heldFor"]): CardState["heldFor"] {
  if (outcome.immediate || !outcome.changes.length) return "";
  if (audience.blind) return "reveal";
  return earlier || (boundGame().needsApproval(outcome.changes) ? "approval" : "");
}

function shownRolls({ thrown }: Envelope): string[] {
  return thrown.flatMap(({ roll }) => roll ?? []);
}

function audienceOfPost(post: Post, envelope: Envelope, table: Table): Audience {
  if (post.whisper) {
    return { whisper: [...new Set([...audienceFor("gm", table.user).whisper, ...post.whisper])], blind: false };
  }
  if (post.mode) return audienceFor(post.mode, table.user);
  const earlier = table.card ?? game.messages.get(post.follows ?? "");
  return earlier && maySee(earlier, table.user) ? audienceOf(earlier) : audienceFor(envelope.mode, table.user);
}

/** The offer that led to a new card is used up on the old one, as a change that undo gives back. */
function offerTaken({ card, offer }: Table): Change[] {
  if (!card || !offer) return [];
  const from = readCard(card).offers;
  return [{ kind: "set", uuid: card.uuid, path: "system.offers", from, to: offersLeft(from, offer) }];
}

async function postCard(post: Post, outcome: Outcome, envelope: Envelope, table: Table): Promise<void> {
  const audience = audienceOfPost(post, envelope, table);
  const heldFor = holdReason(outcome, audience, "");
  const all = outcome.changes.map(withFullData);
  const changes = [...(outcome.certain ?? []).map(withFullData), ...(heldFor ? [] : all), ...offerTaken(table)];
  const actor = findActor(post.actor ?? "");
  const rolls = shownRolls(envelope);
  const step: Step = { id: envelope.id, changes, before: null, rollCount: 0 };
  const data = {
    _id: table.newCardId,
    type: post.type,
    author: table.user.id,
    speaker: actor ? { ...ChatMessage.getSpeaker({ actor }), alias: actorName(actor) } : {},
    // With an element in the content, Foundry does not draw the rolls itself.
    content: "<div></div>",
    ...audience,
    rolls,
    ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
    system: {
      ...post.fields,
      title: post.title,
      feature: featureOf(table.offer?.action ?? envelope.action),
      actor: post.actor ?? "",
      held: heldFor ? all : [],
      heldFor,
      steps: [step],
      plan: newPlan(envelope.id, changes),
    },
  };
  const created = await classOf("ChatMessage").createDocuments([structuredClone(data)], { keepId: true });
  if (!created.length) throw new Error("Foundry turned down the card");
}

async function continueCard(card: ChatMessage.Implementation, outcome: Outcome, envelope: Envelope): Promise<void> {
  const state = readCard(card);
  const heldFor = holdReason(outcome, audienceOf(card), state.heldFor);
  const all = outcome.changes.map(withFullData);
  const changes = heldFor ? [] : all;
  const fields = { skipped: [], ...outcome.update, ...(heldFor ? { held: [...state.held, ...all], heldFor } : {}) };
  const before = Object.fromEntries(Object.keys(fields).map((key) => [key, valueAt(state, key)]));
  const rolls = [...card._source.rolls, ...shownRolls(envelope)];
  const step: Step = { id: envelope.id, changes, before, rollCount: card._source.rolls.length };
  const undone = outcome.undo ? state.steps.at(-1) : undefined;
  const steps = undone ? state.steps.slice(0, -1) : [...state.steps, step];
  const system = { ...fields, steps, revision: state.revision + 1, plan: newPlan(envelope.id, changes) };
  await updateCard(card, structuredClone({ system, rolls: undone?.before ? rolls.slice(0, undone.rollCount) : rolls }));
}

/** Writes the card with its plan, and returns it. Null if the outcome has no card. */
export async function recordOutcome(
  outcome: Outcome,
  envelope: Envelope,
  table: Table,
): Promise<ChatMessage.Implementation | null> {
  if (outcome.post) {
    await postCard(outcome.post, outcome, envelope, table);
    return game.messages.get(table.newCardId) ?? null;
  }
  if (!outcome.update || !table.card) return null;
  await continueCard(table.card, outcome, envelope);
  return table.card;
}
