// The ways in which a hold ends.
import { note } from "../../core/phrase.ts";
import { findActor } from "../../kit/documents.ts";
import { freed, holds, lettingGo } from "../../rules/attack/grapple.ts";
import { hasStatus, helplessness, isDead } from "../../rules/conditions.ts";
import type { Stage } from "../stage.ts";

/** Ends the hold on a character, on both sides. */
export function release(stage: Stage, uuid: string): void {
  const { heldBy } = stage.peek(uuid).system;
  stage.put(freed(stage.character(uuid)));
  if (findActor(heldBy)) stage.put(lettingGo(stage.character(heldBy), uuid));
}

/** The same, told on the card. */
export function setFree(stage: Stage, uuid: string): void {
  stage.note(note("CYZE.Attack.Freed", { name: stage.peek(uuid).name }, { tone: "good" }));
  release(stage, uuid);
}

/** Lets go of everyone whom a character holds. */
export function releaseAll(stage: Stage, uuid: string): void {
  const holder = stage.character(uuid);
  for (const held of holder.system.holding) {
    if (findActor(held) && holds(holder, stage.peek(held))) setFree(stage, held);
  }
  stage.put(lettingGo(stage.peek(uuid)));
}

/** Nobody holds on once they are down, nor to the dead. */
export function loosenHolds(stage: Stage, uuid: string): void {
  const character = stage.peek(uuid);
  if (helplessness(character)) releaseAll(stage, uuid);
  if (isDead(character) && hasStatus(character, "grappled")) release(stage, uuid);
}
