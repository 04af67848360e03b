// The two actions that start it all: a fright, and an exposure.
import { oneOf, wholeNumber } from "../../core/input.ts";
import { type KeyedPhrase, note, phrase } from "../../core/phrase.ts";
import { refuse, refuseIf } from "../../core/refusal.ts";
import { loadItem } from "../../data/load-item.ts";
import { readItem } from "../../data/snapshot.ts";
import type { Outcome } from "../../kit/table/action.ts";
import { type Character, requireHuman } from "../../rules/character.ts";
import { helplessness, isDead } from "../../rules/conditions.ts";
import { exposureObjection } from "../../rules/hazards/exposure.ts";
import { checkedFigures, hazardSummary, kindName } from "../../rules/hazards/figures.ts";
import { canBeFrightened, type Fright, insightPool, withPrideAgainstFright } from "../../rules/hazards/frights.ts";
import { fallDamage, land } from "../../rules/hazards/impacts.ts";
import {
  type Hazard,
  HAZARD_BOUNDS,
  HAZARD_FIELDS,
  STRESS_BOUNDS,
  STRESSFUL_EVENT_NAMES,
  STRESSFUL_EVENTS,
} from "../../rules/hazards/state.ts";
import { RANGES } from "../../rules/items.ts";
import { buildPool } from "../../rules/pool.ts";
import { isPlayed } from "../clock/party.ts";
import { defineStake, newPlay, postPlay, throwPlay } from "../roll-flow.ts";
import { defineAction, type Stage } from "../stage.ts";
import {
  canJump,
  exposeOn,
  frightenOn,
  JUMP,
  type JumpRequest,
  modelOf,
  offerCritical,
  PRIDE,
  rollOffer,
} from "./on-stage.ts";
import { EXPOSE, type ExposureRequest, FRIGHTEN, type FrightOptions, type FrightRequest } from "./requests.ts";

function victimsOf({ actors }: { readonly actors: readonly string[] }, stage: Stage): [Character, ...Character[]] {
  const [first, ...others] = [...new Set(actors)].map((uuid) => stage.own(uuid));
  return first ? [first, ...others] : refuse("CYZE.Hazard.NoVictim");
}

function post(stage: Stage, victims: readonly Character[], title: KeyedPhrase): Outcome {
  return stage.post({ title, actor: victims.length === 1 ? victims[0]?.uuid : "" });
}

/** The figure, or else the event's. */
function stressOf({ stress, event }: FrightOptions): number {
  const listed = event ? STRESSFUL_EVENTS[oneOf(STRESSFUL_EVENT_NAMES, event, "event")] : undefined;
  return wholeNumber(stress ?? listed, "stress", STRESS_BOUNDS);
}

const frightStake = defineStake<Fright>("hazards.fright", {
  decided: ({ data, roll }) => roll.successes >= data.stress,
  settle: ({ actor, data, roll }, stage) =>
    frightenOn(stage, actor, { stress: data.stress - roll.successes, resist: false }),
});

const RESIST = defineAction("hazards.resist", async ({ actor, ...fright }: Fright & { actor: string }, stage) => {
  const victim = stage.own(actor);
  const title = phrase("CYZE.Fright.Title");
  stage.note(note("CYZE.Fright.Figure", { count: fright.stress }));
  if (!helplessness(victim)) {
    const play = newPlay(victim, insightPool(victim, fright), frightStake(fright));
    return postPlay(await throwPlay(play, stage), stage, title);
  }
  await frightenOn(stage, actor, fright);
  return post(stage, [victim], title);
});

defineAction(FRIGHTEN, async (request: FrightRequest, stage) => {
  const victims = victimsOf(request, stage);
  const stress = stressOf(request);
  const modifier = wholeNumber(request.modifier, "modifier", HAZARD_BOUNDS.modifier);
  if (!victims.some(canBeFrightened)) {
    refuse(
      isDead(victims[0])
        ? "CYZE.Refusal.Dead"
        : victims[0].type === "monster"
          ? "CYZE.Refusal.MonsterNoSanity"
          : "CYZE.Fright.Fearless",
      { name: victims[0].name },
    );
  }
  const event = request.event && phrase(`CYZE.Fright.Event.${oneOf(STRESSFUL_EVENT_NAMES, request.event, "event")}`);
  const cause = (typeof request.label === "string" && request.label.trim()) || event;
  stage.note(
    cause ? note("CYZE.Fright.Cause", { cause, count: stress }) : note("CYZE.Fright.Figure", { count: stress }),
  );
  const fright = { stress, modifier, resist: request.resist !== false };
  for (const victim of victims.filter(canBeFrightened)) {
    if (request.askPlayers && fright.resist && isPlayed(victim) && !helplessness(victim)) {
      stage.offer(rollOffer(victim, RESIST, phrase("CYZE.Fright.Resist"), fright));
    } else await frightenOn(stage, victim.uuid, fright);
  }
  return post(stage, victims, phrase("CYZE.Fright.Title"));
});

defineAction(PRIDE, ({ actor }: { actor: string }, stage) => {
  stage.record(withPrideAgainstFright(requireHuman(stage.own(actor))));
  return stage.update();
});

export async function loadHazard(uuid: string): Promise<Hazard> {
  const item = readItem((await loadItem(uuid)) ?? refuse("CYZE.Hazard.Gone"));
  return item.type === "hazard" ? item : refuse("CYZE.Hazard.NotAHazard");
}

const jumpStake = defineStake<JumpRequest>("hazards.jump", {
  decided: ({ data, roll }) => fallDamage(data.metres, roll.successes) === 0,
  settle({ actor, data, roll }, stage) {
    const jumper = stage.character(actor);
    stage.record(land(jumper, modelOf({ kind: "fall", ...data }), roll.successes));
    // A push that broke the jumper already owes its injury.
    if (fallDamage(data.metres, roll.successes) && !roll.pushes) offerCritical(stage, jumper, "health");
  },
});

async function jump(request: JumpRequest, stage: Stage): Promise<Outcome> {
  const jumper = stage.own(request.actor);
  const { name, metres } = request;
  stage.note(note("CYZE.Hazard.Note.JumpAtStake", { metres, count: fallDamage(metres) }));
  const play = newPlay(jumper, buildPool(jumper, { skill: "mobility" }), jumpStake(request));
  return postPlay(await throwPlay(play, stage), stage, phrase("CYZE.Text", { text: name }));
}

defineAction(JUMP, jump);

/** Each victim of a blast stands at a range of their own. */
function placed(hazard: Hazard, { uuid, name }: Character, { ranges }: ExposureRequest, stage: Stage): Hazard {
  if (hazard.system.kind !== "explosion") return hazard;
  const range = oneOf(RANGES, ranges?.[uuid] ?? hazard.system.range, "range");
  stage.note(note("CYZE.Hazard.Note.AtRange", { name, range: phrase(`CYZE.Range.${range}`) }));
  return { ...hazard, system: { ...hazard.system, range } };
}

defineAction(EXPOSE, async (request: ExposureRequest, stage) => {
  const victims = victimsOf(request, stage);
  const source = request.hazard;
  const given = typeof source === "string" ? await loadHazard(source) : modelOf(source);
  const hazard = {
    ...given,
    system: { ...given.system, ...checkedFigures({ ...given.system, ...request.overrides }) },
  };
  // A misspelt figure would silently leave its default in force.
  const asked = { ...(typeof source === "string" ? {} : source), ...request.overrides };
  for (const key of Object.keys(asked)) {
    if (!(key in hazard.system || key in hazard)) oneOf(HAZARD_FIELDS[hazard.system.kind], key, hazard.system.kind);
  }
  const [first] = victims;
  if (victims.every((victim) => exposureObjection(victim, hazard))) refuseIf(exposureObjection(first, hazard));
  const { name, img, system } = hazard;
  if (victims.length === 1 && canJump(first, hazard))
    return jump({ actor: first.uuid, name, metres: system.metres }, stage);
  const text = hazardSummary(system);
  stage.note(typeof source === "string" ? { text, subject: { uuid: source, name, img } } : { text });
  for (const victim of victims) await exposeOn(stage, victim.uuid, placed(hazard, victim, request, stage));
  const named = typeof source !== "string" && source.name;
  return post(stage, victims, named ? phrase("CYZE.Text", { text: name }) : kindName(system.kind));
});
