import { note, phrase } from "../core/phrase.ts";
import { refuse } from "../core/refusal.ts";
import { performOnCard } from "../kit/table/relay.ts";
import { requireItem } from "../rules/character.ts";
import { isDead } from "../rules/conditions.ts";
import { kill } from "../rules/harm.ts";
import { deathSavePool, threatensLife, withSaveMade } from "../rules/injuries.ts";
import { defineStake, newPlay, postPlay, throwPlay } from "./roll-flow.ts";
import { defineAction } from "./stage.ts";

type Card = ChatMessage.Implementation;

/** `injury` is the id of the actor's item. */
export interface DeathSaveRequest {
  readonly actor: string;
  readonly injury: string;
}

const deathSaveStake = defineStake<{ injury: string }>("deathSave", {
  decided: ({ roll }) => roll.successes > 0,
  settle({ actor, roll }, stage) {
    const victim = stage.character(actor);
    if (roll.successes) stage.note(note("CYZE.Care.HoldsOn", { name: victim.name }, { tone: "good" }));
    else stage.record(kill(victim));
  },
});

const DEATH_SAVE = defineAction("deathSave", async (request: DeathSaveRequest, stage) => {
  const victim = stage.own(request.actor);
  const injury = requireItem(victim, "injury", request.injury);
  if (isDead(victim)) refuse("CYZE.Refusal.Dead", { name: victim.name });
  if (!threatensLife(injury)) refuse("CYZE.Refusal.NotLethal", { injury: injury.name });
  stage.put(withSaveMade(victim, injury, stage.now));
  const play = await throwPlay(newPlay(victim, deathSavePool(victim), deathSaveStake({ injury: injury._id })), stage);
  return postPlay(play, stage, phrase("CYZE.Care.DeathSaveTitle", { injury: injury.name }));
});

export function rollDeathSave(request: DeathSaveRequest, card?: Card): Promise<Card> {
  return performOnCard(DEATH_SAVE, request, { card, revision: null });
}
