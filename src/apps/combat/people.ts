import { fightOf } from "../../data/fight.ts";
import { isGameActor } from "../../data/snapshot.ts";
import { sideOf } from "../../data/surroundings.ts";
import { actorName } from "../../kit/documents.ts";
import { shownScene } from "../../kit/tokens.ts";
import type { Option } from "./questions.ts";

type Person = Actor.Implementation;

/** The others in an actor's fight whom this user can see, either the allies or the enemies first. */
export function fellowFighters(actor: Person, first: "allies" | "enemies"): Person[] {
  const seen = fightOf(actor.uuid)?.turns.filter(({ hidden, isOwner }) => isOwner || !hidden) ?? [];
  const others = [...new Set(seen.map((fighter) => fighter.actor))]
    .filter(isGameActor)
    .filter((other) => other !== actor);
  const rank = (other: Person): number => Number((sideOf(other) === sideOf(actor)) === (first === "enemies"));
  return others.sort((a, b) => rank(a) - rank(b));
}

/** Everyone else that this user knows of: their targets, then the fight, the scene and the world. */
export function peopleAround(actor: Person): Person[] {
  const targets = [...game.user.targets].map((token) => token.actor);
  const tokens = shownScene()?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const listed = game.actors.filter((other) => other.visible || other.hasPlayerOwner);
  const all = new Set([
    ...targets,
    ...fellowFighters(actor, "enemies"),
    ...tokens.map((token) => token.actor),
    ...listed,
  ]);
  return [...all].filter(isGameActor).filter((other) => other !== actor);
}

export const personOption = (person: Person): Option => ({ value: person.uuid, label: actorName(person) });
