// Asks what a remedy leaves open, which is mostly who brings it.
import { party } from "../../actions/clock/party.ts";
import type { ActionEntry } from "../../actions/combat/menu.ts";
import { FIRE_REMEDIES, REMEDY, type RemedyRequest, remedyTitle } from "../../actions/hazards/remedy.ts";
import { RUN_BLIND, runObjection } from "../../actions/hazards/run-blind.ts";
import { checkedMode, type RollOptions } from "../../actions/roll-options.ts";
import { REMEDY_ICONS } from "../../chat/hazards/card-buttons.ts";
import { phrase } from "../../core/phrase.ts";
import { refuse } from "../../core/refusal.ts";
import { isGameActor, readCharacter } from "../../data/snapshot.ts";
import { actorName, mayKnow } from "../../kit/documents.ts";
import { askForm } from "../../kit/form-dialog.ts";
import { say, t } from "../../kit/speech.ts";
import { templatePath } from "../../kit/system.ts";
import { performOnCard } from "../../kit/table/relay.ts";
import { hasCapability } from "../../rules/active-effects.ts";
import { requireItem } from "../../rules/character.ts";
import { canNurse } from "../../rules/clock/nursing.ts";
import { movementCost } from "../../rules/combat/deeds.ts";
import { helplessness, isDead } from "../../rules/conditions.ts";
import { coursesOf } from "../../rules/hazards/course.ts";
import { inTotalDarkness } from "../../rules/hazards/darkness.ts";
import { carerPool } from "../../rules/hazards/disease.ts";
import { remediesFor, type Remedy } from "../../rules/hazards/remedies.ts";
import { skillName } from "../../rules/skills.ts";
import { askRoll } from "../roll-dialog.ts";
import { bystanders } from "./victims.ts";

type Card = ChatMessage.Implementation;
type Target = Pick<RemedyRequest, "actor" | "course">;

function bring(request: RemedyRequest, card?: Card): Promise<Card> {
  return performOnCard(REMEDY, request, { mode: checkedMode(request), card, revision: null });
}

/** The victim, then the party, then anyone else whom this user knows. */
function peopleAround(victim: Actor.Implementation): Actor.Implementation[] {
  const others = [...party(), ...bystanders(), ...game.actors].filter((actor) => actor.type !== "monster");
  return [...new Set([victim, ...others])].filter((actor) => isGameActor(actor) && mayKnow(actor));
}

function fitHelpers(victim: Actor.Implementation): Actor.Implementation[] {
  return peopleAround(victim).filter((actor) => actor.isOwner && !helplessness(readCharacter(actor)));
}

function askFireRoll(
  victim: Actor.Implementation,
  request: Target & { remedy: keyof typeof FIRE_REMEDIES; force?: boolean },
  actors: readonly Actor.Implementation[],
  card?: Card,
): Promise<unknown> {
  if (!actors.length) refuse("CYZE.Hazard.NoHelper");
  const { skill, context } = FIRE_REMEDIES[request.remedy];
  return askRoll({
    title: say(remedyTitle(request.remedy, { name: actorName(victim) })),
    actors,
    request: { skill },
    context,
    fixedAudience: card !== undefined,
    roll: (helper, options) => bring({ ...options, ...request, helper }, card),
  });
}

function askRun(runner: Actor.Implementation, force = false): Promise<unknown> {
  const roll = (actor: string, options: RollOptions): Promise<Card> =>
    performOnCard(RUN_BLIND, { ...options, actor, force: force || options.force }, { mode: checkedMode(options) });
  return askRoll({
    title: t("CYZE.Hazard.Remedy.runBlind"),
    actors: [runner],
    request: { skill: "mobility" },
    context: {},
    roll,
  });
}

function askCarer(actor: Actor.Implementation, target: Target, card?: Card): Promise<unknown> {
  const patient = readCharacter(actor);
  const present = requireItem(patient, "hazard", target.course).system.carer;
  const fit = peopleAround(actor)
    .map(readCharacter)
    .filter((carer) => canNurse(carer, patient));
  if (!fit.length && !present) refuse("CYZE.Hazard.NoHelper");
  const carers = fit
    .map((carer) => ({ uuid: carer.uuid, name: carer.name, count: carerPool(carer).size, hidden: carer.hidden }))
    .sort((a, b) => Number(a.hidden) - Number(b.hidden) || b.count - a.count)
    .map(({ uuid, name, count }, index) => ({
      uuid,
      label: t("CYZE.Clock.Downtime.NurseDice", { name, count }),
      selected: present ? uuid === present : index === 0,
    }));
  return askForm({
    title: say(remedyTitle("carer", patient)),
    submit: t("CYZE.Hazard.Remedy.carer"),
    icon: REMEDY_ICONS.carer,
    fields: { template: templatePath("hazards/carer"), context: () => ({ carers }) },
    read: ({ carer }) => bring({ ...target, remedy: "carer", helper: typeof carer === "string" ? carer : "" }, card),
  });
}

/** A player may spend a dose that any of their characters carries; a GM needs none, and takes only the victim's. */
function antidoteHolder(victim: Actor.Implementation): string | undefined {
  const holders = [victim, ...(game.user.isGM ? [] : fitHelpers(victim))];
  return holders.find((actor) => actor.isOwner && hasCapability(readCharacter(actor), "antidote"))?.uuid;
}

export function askRemedy(victim: Actor.Implementation, course: string, remedy: Remedy, card?: Card): Promise<unknown> {
  const target = { actor: victim.uuid, course };
  if (remedy === "putOut" || remedy === "treatBurns")
    return askFireRoll(victim, { ...target, remedy }, fitHelpers(victim), card);
  if (remedy === "runBlind") return askRun(victim);
  if (remedy === "carer") return askCarer(victim, target, card);
  if (remedy === "rescue" && !game.user.isGM && !fitHelpers(victim).some((actor) => actor !== victim)) {
    refuse("CYZE.Hazard.NoHelper");
  }
  return bring({ ...target, remedy, helper: remedy === "antidote" ? antidoteHolder(victim) : undefined }, card);
}

function fireEntries(helper: Actor.Implementation): ActionEntry[] {
  const burnt = [...new Set([...peopleAround(helper), ...bystanders()])].filter((actor) =>
    actor.items.some(({ type }) => type === "hazard"),
  );
  return burnt.flatMap((actor) => {
    const victim = readCharacter(actor);
    const [fire] = isDead(victim) ? [] : coursesOf(victim, "fire");
    if (!fire) return [];
    return (["putOut", "treatBurns"] as const)
      .filter((remedy) => remediesFor(fire).includes(remedy))
      .map((remedy): ActionEntry => ({
        name: remedy,
        cost: "slow",
        icon: REMEDY_ICONS[remedy],
        detail: skillName(FIRE_REMEDIES[remedy].skill),
        label: remedyTitle(remedy, victim),
        run: (force) =>
          askFireRoll(actor, { actor: actor.uuid, course: fire._id, remedy, ...(force ? { force } : {}) }, [helper]),
      }));
  });
}

export function menuEntries(actor: Actor.Implementation): ActionEntry[] {
  const character = readCharacter(actor);
  const run: ActionEntry = {
    name: "runBlind",
    cost: movementCost(character),
    objection: runObjection(character),
    label: phrase("CYZE.Hazard.Remedy.runBlind"),
    icon: REMEDY_ICONS.runBlind,
    detail: skillName("mobility"),
    run: (force) => askRun(actor, force),
  };
  return [...fireEntries(actor), ...(inTotalDarkness(character) ? [run] : [])];
}
