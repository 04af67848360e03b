// The steps that play this game, with temporary characters.
import { onStart } from "../../actions/combat/turns.ts";
import { dropOnCharacter } from "../../actions/drop.ts";
import { push, roll } from "../../actions/roll.ts";
import { valueAt } from "../../core/json.ts";
import { refuse } from "../../core/refusal.ts";
import { readRollCard } from "../../data/roll-card.ts";
import { readCard } from "../../kit/cards/state.ts";
import { type AnyDocument, requireActor, requireMessage } from "../../kit/documents.ts";
import { packEntry } from "../../kit/packs.ts";
import { expectSoon, type Steps } from "../../kit/self-check/run.ts";
import { createScratch, scratchOf } from "../../kit/self-check/scratch.ts";
import { apply } from "../../kit/table/card-actions.ts";

/** So many that some are all but sure to be left for a push. */
const BONUS_DICE = 12;
const CONCUSSION = "physical-16";

/** By fight, the Round and the actor of the turn that was last announced. */
const announced = new WeakMap<object, string>();
onStart("turn", ({ combat, round, actor }) => announced.set(combat, `${round} ${actor}`));

function scratch(kind: "Actor" | "ChatMessage", type: string): string {
  const found = scratchOf(kind).find((document) => valueAt(document, "type") === type);
  return found?.uuid ?? refuse("CYZE.SelfCheck.Fault.unprepared");
}

async function expectDice(card: ChatMessage.Implementation): Promise<void> {
  const dice = (await card.renderHTML()).querySelectorAll(".cyze-die").length;
  if (dice < readRollCard(card).faces.length) refuse("CYZE.SelfCheck.Fault.undrawn");
}

async function dropInjury(): Promise<void> {
  const actor = requireActor(scratch("Actor", "investigator"));
  await dropOnCharacter(actor, { type: "Item", uuid: valueAt(await packEntry("injuries", CONCUSSION), "uuid") });
  // With automatic harm off, or the chat set to blind rolls, the card waits.
  const card = requireMessage(scratch("ChatMessage", "report"));
  if (readCard(card).held.length) await apply(card);
  await expectSoon("unhurt", () => actor.items.some((item) => valueAt(item, "system.key") === CONCUSSION));
}

/** The turn is written by hand: Foundry's buttons would also move the world's time, and so run everyone's timers. */
async function playRound(): Promise<void> {
  const fighters = ["investigator", "npc"].map((type) => requireActor(scratch("Actor", type)));
  // It is the kind of document that was asked for.
  const combat = (await createScratch("Combat", { active: false })) as Combat.Stored & AnyDocument;
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map(({ id }) => ({ actorId: id, hidden: true })),
  );
  await combat.rollInitiative(combat.combatants.map(({ id }) => id ?? ""));
  await expectSoon("undealt", () => (combat.turns[0]?.initiative ?? 99) < (combat.turns[1]?.initiative ?? 0));
  for (const [round, turn] of [
    [1, 0],
    [1, 1],
    [2, 0],
  ] as const) {
    await combat.update({ round, turn });
    await expectSoon("unplayed", () => announced.get(combat) === `${round} ${String(combat.turns[turn]?.actor?.uuid)}`);
  }
}

export const PLAY: Steps = {
  roll: async () =>
    expectDice(await roll(scratch("Actor", "investigator"), { skill: "force", modifier: BONUS_DICE, mode: "self" })),
  async push() {
    const card = await push(requireMessage(scratch("ChatMessage", "roll")));
    await expectSoon("unpushed", () => readRollCard(card).pushes === 1);
    await expectDice(card);
  },
  injury: dropInjury,
  round: playRound,
};
