// The deeds around an attack, each from a click to its action.
import { COUP } from "../../actions/attack/coup.ts";
import { BREAK_FREE, RETREAT } from "../../actions/attack/escape.ts";
import { type Gesture, GESTURE_RULES, HANDLE, unsuited } from "../../actions/attack/handling.ts";
import { checkedMode } from "../../actions/roll-options.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import { lineOfFire } from "../../data/line-of-fire.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { findActor, requireActor } from "../../kit/documents.ts";
import { t } from "../../kit/speech.ts";
import { perform } from "../../kit/table/relay.ts";
import { carriedWeapons } from "../../rules/attack/arms.ts";
import type { Character } from "../../rules/character.ts";
import { helplessness } from "../../rules/conditions.ts";
import type { Weapon } from "../../rules/items.ts";
import { ask } from "../combat/questions.ts";
import { askRoll } from "../roll-dialog.ts";
import { withPicked } from "./pick.ts";
import { boxName, type Candidate, candidatesFor, nearest, targetedActors } from "./targets.ts";

type Someone = Actor.Implementation;

const isDown = (uuid: string): boolean => helplessness(readCharacter(requireActor(uuid))) !== null;

/** The user's targets, if any of them is among the candidates. */
function preferTargeted(candidates: readonly Candidate[]): readonly Candidate[] {
  const targeted = candidates.filter(({ uuid }) => targetedActors().includes(uuid));
  return targeted.length ? targeted : candidates;
}

export function targetPick(candidates: readonly Candidate[]): {
  label: string;
  options: { value: string; label: string }[];
} {
  const options = preferTargeted(candidates).map(({ uuid, name }) => ({ value: uuid, label: name }));
  return options.length ? { label: t("CYZE.Attack.Dialog.Target"), options } : refuse("CYZE.Attack.Cannot.Nobody");
}

export function weaponsFor(character: Character, gesture: Gesture): Weapon[] {
  return carriedWeapons(character).filter((weapon) => GESTURE_RULES[gesture].suits(weapon, character));
}

export function handle(actor: string, gesture: Gesture, weapon: string, force = false): Promise<unknown> {
  return perform(HANDLE, { actor, gesture, weapon, force });
}

export function askHandle(character: Character, gesture: Gesture, force: boolean): Promise<unknown> {
  const options = weaponsFor(character, gesture).map(({ _id, name }) => ({ value: _id, label: name }));
  if (!options.length) throw new Refusal(unsuited(gesture, character));
  const pick = { title: t(`CYZE.Attack.Deed.${gesture}`), label: t("CYZE.Attack.Dialog.Weapon"), options };
  return withPicked(pick, (weapon) => handle(character.uuid, gesture, weapon, force));
}

export const defencelessAround = (actor: Someone): Candidate[] =>
  nearest(candidatesFor(actor)).filter(({ uuid }) => isDown(uuid));

export function askCoup(actor: Someone, force: boolean): Promise<unknown> {
  const pick = targetPick(force ? candidatesFor(actor) : defencelessAround(actor));
  return withPicked(
    { ...pick, title: t("CYZE.Attack.Deed.coup"), hint: t("CYZE.Attack.Coup.Hint"), confirm: true },
    (target) => perform(COUP, { actor: actor.uuid, target, force }),
  );
}

export function askBreakFree(actor: Someone, force: boolean): Promise<unknown> {
  const { heldBy } = readCharacter(actor).system;
  const request = { actor: actor.uuid, force };
  if (heldBy && (!findActor(heldBy) || isDown(heldBy))) return perform(BREAK_FREE, request);
  return askRoll({
    title: t("CYZE.Attack.Deed.breakFree"),
    actors: [actor],
    request: { skill: "melee" },
    context: { unarmed: true },
    neverPassive: true,
    roll: (_actor, options) =>
      perform(BREAK_FREE, { ...options, ...request, force: force || options.force }, { mode: checkedMode(options) }),
  });
}

/** The foes who can act: those next to the actor on a map, and with no map all who might be. */
export function enemiesOf(actor: Someone): { readonly enemies: readonly Candidate[]; readonly sure: boolean } {
  const foes = nearest(candidatesFor(actor)).filter(({ uuid, foe }) => foe && !isDown(uuid));
  const ranges = foes.map(({ uuid }) => lineOfFire(actor.uuid, uuid)?.range);
  return {
    enemies: foes.filter((_, index) => (ranges[index] ?? "engaged") === "engaged"),
    sure: ranges.every(Boolean),
  };
}

async function chooseEnemies(actor: Someone): Promise<readonly string[] | null> {
  const { enemies, sure } = enemiesOf(actor);
  if (sure || enemies.length < 2) return enemies.map(({ uuid }) => uuid);
  const targeted = targetedActors();
  return ask({
    title: t("CYZE.Attack.Deed.retreat"),
    intro: t("CYZE.Attack.Retreat.From"),
    submit: t("CYZE.Attack.Dialog.Choose"),
    controls: enemies.map(({ uuid, name }) => ({
      name: boxName("enemy", uuid),
      label: name,
      value: targeted.includes(uuid),
    })),
    read: (values) => {
      const ticked = enemies.map(({ uuid }) => uuid).filter((uuid) => values[boxName("enemy", uuid)] === true);
      return ticked.length ? Promise.resolve(ticked) : refuse("CYZE.Attack.Cannot.NoEnemy");
    },
  });
}

export async function askRetreat(actor: Someone, force: boolean): Promise<unknown> {
  const enemies = await chooseEnemies(actor);
  if (!enemies) return null;
  return askRoll({
    title: t("CYZE.Attack.Deed.retreat"),
    actors: [actor],
    request: { skill: "mobility" },
    context: {},
    neverPassive: true,
    roll: (uuid, options) =>
      perform(
        RETREAT,
        { ...options, actor: uuid, enemies, force: force || options.force },
        { mode: checkedMode(options) },
      ),
  });
}
