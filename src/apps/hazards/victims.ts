// The part that the fright and exposure dialogs share: who is struck, and who sees the card.
import { party } from "../../actions/clock/party.ts";
import { isGameActor } from "../../data/snapshot.ts";
import { actorName, findActor } from "../../kit/documents.ts";
import type { FormValues } from "../../kit/form-dialog.ts";
import { shownScene } from "../../kit/tokens.ts";

/** Those of the viewed scene, then of the fights going on. */
export function bystanders(): Actor.Implementation[] {
  const combatants = [...game.combats].flatMap(({ combatants: { contents } }) => contents);
  const present = [...(shownScene()?.tokens ?? []), ...combatants];
  return present.flatMap(({ actor, hidden }) => (isGameActor(actor) && (game.user.isGM || !hidden) ? [actor] : []));
}

export class VictimList {
  readonly #proposed: readonly string[];
  readonly actors: readonly Actor.Implementation[];

  constructor(
    proposed: readonly string[] | undefined,
    concerns: (actor: Actor.Implementation) => boolean = () => true,
  ) {
    this.#proposed = proposed ?? party().map(({ uuid }) => uuid);
    const known = [...this.#proposed.flatMap((uuid) => findActor(uuid) ?? []), ...party(), ...bystanders()];
    this.actors = [...new Set(known)].filter(
      (actor) => actor.isOwner && !actor.statuses.has("dead") && concerns(actor),
    );
  }

  #isTicked(uuid: string, index: number, values: FormValues): boolean {
    const ticked = values[`victim${index}`];
    return ticked === undefined ? this.#proposed.includes(uuid) : ticked === true;
  }

  rows(values: FormValues): { index: number; name: string; img: string | null; ticked: boolean }[] {
    return this.actors.map((actor, index) => ({
      index,
      name: actorName(actor),
      img: actor.img,
      ticked: this.#isTicked(actor.uuid, index, values),
    }));
  }

  ticked(values: FormValues): string[] {
    return this.actors.flatMap(({ uuid }, index) => (this.#isTicked(uuid, index, values) ? [uuid] : []));
  }
}
