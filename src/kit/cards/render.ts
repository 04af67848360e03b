import { actorOf } from "../../core/actor-state.ts";
import { loadFeature } from "../features.ts";
import { attempt } from "../speech.ts";
import { templatePath } from "../system.ts";
import { maySee } from "./audience.ts";
import { readCard } from "./state.ts";
import { buttonsOf, type CardButton, type CardKind, madeChanges, viewOf } from "./view.ts";

type Card = ChatMessage.Implementation;

const CARDS_WATCHED_PER_ACTOR = 12;

const kinds = new Map<string, CardKind>();
/** By actor UUID: the cards drawn lately that are about this actor, with the buttons that they showed. */
const watched = new Map<string, Map<string, string>>();

export function registerCardKind(type: string, kind: CardKind): void {
  kinds.set(type, kind);
}

const kindOf = (card: Card): CardKind => kinds.get(card.type) ?? {};

/** Functions are left out, so this changes exactly when what the user reads does. */
const signature = (buttons: readonly CardButton[]): string => JSON.stringify(buttons);

function watch(card: Card, buttons: readonly CardButton[]): void {
  const state = readCard(card);
  for (const uuid of new Set([
    state.actor,
    ...madeChanges(state).map(actorOf),
    ...(kindOf(card).about?.(card) ?? []),
  ])) {
    if (!uuid || !card.id) continue;
    const cards = watched.get(uuid) ?? new Map<string, string>();
    watched.set(uuid, cards.set(card.id, signature(buttons)));
    if (cards.size <= CARDS_WATCHED_PER_ACTOR) continue;
    const age = (id: string): number => game.messages.get(id)?.timestamp ?? 0;
    cards.delete([...cards.keys()].reduce((oldest, id) => (age(id) < age(oldest) ? id : oldest)));
  }
}

/** Draws again the cards whose buttons no longer fit an actor's state. */
export function refreshCardsAbout(uuid: string): void {
  // The types leave the chat log's methods out.
  const chatLog = ui.chat as unknown as { updateMessage(message: Card): Promise<void> };
  for (const [id, shown] of watched.get(uuid) ?? []) {
    const card = game.messages.get(id);
    if (card && maySee(card) && signature(buttonsOf(card, kindOf(card))) !== shown) void chatLog.updateMessage(card);
  }
}

function bindButton(element: HTMLElement, button: CardButton | undefined): void {
  element.addEventListener("click", (event) => {
    // Not `disabled`, which would drop the keyboard focus.
    if (element.getAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    void attempt(() => button?.run(event)).finally(() => {
      element.removeAttribute("aria-disabled");
    });
  });
}

function bindButtons(content: HTMLElement, buttons: readonly CardButton[]): void {
  const listed = buttons.filter(({ inBody }) => !inBody);
  content.querySelectorAll<HTMLElement>("button[data-card-action]").forEach((element, index) => {
    bindButton(element, listed[index]);
  });
  for (const element of content.querySelectorAll<HTMLElement>("button[data-body-action]")) {
    bindButton(
      element,
      buttons.find(({ name }) => name === element.dataset.bodyAction),
    );
  }
}

function bindSubjects(content: HTMLElement): void {
  for (const element of content.querySelectorAll<HTMLElement>("[data-subject]")) {
    element.addEventListener("dragstart", (event) => {
      const uuid = element.dataset.subject ?? "";
      event.dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
    });
  }
}

/** Replaces a rendered message's content with the card as this user may see it. */
export async function drawCard(card: Card, content: HTMLElement): Promise<void> {
  const { renderTemplate } = foundry.applications.handlebars;
  if (!maySee(card)) {
    content.innerHTML = await renderTemplate(templatePath("chat/secret"), {});
    return;
  }
  await loadFeature(readCard(card).feature);
  const kind = kindOf(card);
  const view = viewOf(card, kind);
  const body = kind.body?.(card);
  watch(card, view.buttons);
  content.innerHTML = await renderTemplate(templatePath("chat/card"), {
    ...view,
    buttons: view.buttons.filter(({ inBody }) => !inBody),
    type: card.type,
    body: body ? await renderTemplate(body.template, { ...body.context }) : "",
  });
  bindButtons(content, view.buttons);
  bindSubjects(content);
}
