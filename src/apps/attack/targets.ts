// Whom a user can pick as a target, with a map or with none.
import { areAllies } from "../../actions/attack/bodyguard.ts";
import { fightOf } from "../../data/fight.ts";
import { isGameActor } from "../../data/snapshot.ts";
import { actorName, findActor, requireActor } from "../../kit/documents.ts";
import { shownScene } from "../../kit/tokens.ts";

type Someone = Actor.Implementation;

export interface Candidate {
  readonly uuid: string;
  /** Numbered when several share it. */
  readonly name: string;
  readonly foe: boolean;
  /** In the same fight or on the same map, and not just somewhere in the world. */
  readonly present: boolean;
}

export function targetedActors(): string[] {
  const actors = [...game.user.targets].map(({ document }) => document.actor).filter(isGameActor);
  return [...new Set(actors.map(({ uuid }) => uuid))];
}

function presentAround(actor: Someone): { actor: Someone | null; name: string | undefined }[] {
  const fighters = fightOf(actor.uuid)?.combatants.contents ?? [];
  const tokens = shownScene()?.tokens.contents ?? [];
  const targeted = [...game.user.targets].map(({ document }) => document);
  return [...fighters, ...tokens, ...targeted].filter(({ hidden }) => game.user.isGM || !hidden);
}

/** The living whom this user knows of: combatants, then tokens, then the actors in their sidebar. */
export function candidatesFor(attacker: Someone): Candidate[] {
  const present = presentAround(attacker);
  const placed = new Set(present.map(({ actor }) => actor?.id));
  const listed = game.actors.filter((actor) => (actor.visible || actor.hasPlayerOwner) && !placed.has(actor.id));
  const found = new Map<string, Candidate>();
  for (const entry of [...present, ...listed.map((actor) => ({ actor, name: actorName(actor) }))]) {
    const { actor, name } = entry;
    if (!isGameActor(actor) || found.has(actor.uuid)) continue;
    const foe = !areAllies(actor, attacker);
    found.set(actor.uuid, { uuid: actor.uuid, name: name ?? actorName(actor), foe, present: present.includes(entry) });
  }
  // Numbered before any is left out, so that each keeps one number for the whole fight.
  const all = [...found.values()];
  return all
    .map((candidate) => {
      const namesakes = all.filter(({ name }) => name === candidate.name);
      return namesakes.length > 1
        ? { ...candidate, name: `${candidate.name} (${namesakes.indexOf(candidate) + 1})` }
        : candidate;
    })
    .filter(({ uuid }) => uuid !== attacker.uuid && !findActor(uuid)?.statuses.has("dead"));
}

/** Those who are there, when anyone is. */
export function nearest(candidates: readonly Candidate[]): readonly Candidate[] {
  return candidates.some(({ present }) => present) ? candidates.filter(({ present }) => present) : candidates;
}

/** A checkbox's name for an actor. A dot would nest it. */
export const boxName = (prefix: string, uuid: string): string => `${prefix}-${uuid.replaceAll(".", "-")}`;

/** Adds those whom the caller has named, such as a targeted corpse, so that the list can show them. */
export function withNamed(candidates: readonly Candidate[], uuids: readonly string[]): Candidate[] {
  const missing = uuids.filter((uuid) => !candidates.some((known) => known.uuid === uuid));
  const named = missing.map((uuid) => ({ uuid, name: actorName(requireActor(uuid)), foe: true, present: true }));
  return [...named, ...candidates];
}
