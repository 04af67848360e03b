import { candidatesFor, targetedActors, withNamed } from "../attack/targets.ts";

export interface Person {
  /** An actor's UUID. */
  readonly value: string;
  readonly label: string;
  readonly present: boolean;
}

/** The others whom this user knows of: their targets, then those who are there, allies or foes first. */
export function peopleAround(actor: Actor.Implementation, first: "allies" | "foes"): Person[] {
  const targets = targetedActors().filter((uuid) => uuid !== actor.uuid);
  return withNamed(candidatesFor(actor), targets)
    .map(({ uuid, name, foe, present }) => {
      const rank = 4 * Number(targets.includes(uuid)) + 2 * Number(present) + Number(foe === (first === "foes"));
      return { value: uuid, label: name, present, rank };
    })
    .sort((a, b) => b.rank - a.rank);
}
