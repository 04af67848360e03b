// Opens the dialogs of frights and hazards, whose code loads then.
import { expose, type FrightOptions } from "../../actions/hazards/requests.ts";
import { valueAt } from "../../core/json.ts";
import type { Remedy } from "../../rules/hazards/remedies.ts";
import type { HazardSpec } from "../../rules/hazards/state.ts";

export const loadHazards = () => import("../../apps/hazards/index.ts");

export interface VictimQuestion {
  /** The UUIDs of those who are ticked at first. By default, the party. */
  readonly actors?: readonly string[];
  /** The card whose button was used, and whose audience the new card keeps. */
  readonly card?: ChatMessage.Implementation;
}

export type FrightQuestion = VictimQuestion & FrightOptions;
export type ExposureQuestion = VictimQuestion & { readonly hazard?: string | HazardSpec };

export async function openFright(question: FrightQuestion = {}): Promise<unknown> {
  return (await loadHazards()).askFright(question);
}

export async function openExposure(question: ExposureQuestion = {}): Promise<unknown> {
  return (await loadHazards()).askExposure(question);
}

/** Only an explosion leaves a question open: how far each victim stands. */
export function dropHazard(actors: readonly string[], item: Item.Implementation): Promise<unknown> {
  const request = { actors, hazard: item.uuid };
  return valueAt(item, "system.kind") === "explosion" ? openExposure(request) : expose(request);
}

export async function openRemedy(
  actor: Actor.Implementation,
  course: string,
  remedy: Remedy,
  card?: ChatMessage.Implementation,
): Promise<unknown> {
  return (await loadHazards()).askRemedy(actor, course, remedy, card);
}
