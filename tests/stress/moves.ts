// What people do at the table, and what goes wrong around them. Each move reads only what its own seat knows.
import { SEATS, USER_IDS } from "../../practice-table/store/protocol.ts";
import { KNIFE, monsterAction, PISTOL, VEST } from "../support/fight.ts";
import type { Seat } from "../support/headless.ts";
import type { Ledger } from "./ledger.ts";
import type { Room } from "./room.ts";

export interface Play {
  room: Room;
  ledger: Ledger;
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** By card id, the mode in which it was rolled and by whom, until someone reveals it. */
  modes: Map<string, { mode: string; user: string }>;
  jumpCount: number;
}

const RECENT_CARDS = 6;
const SKILLS = ["melee", "mobility", "observation", "insight"];

const person = (name, type, owner?) => ({
  name,
  type,
  items: [KNIFE, PISTOL, VEST],
  ownership: owner ? { [USER_IDS[owner]]: 3 } : {},
  system: { skills: { melee: { value: 2 } } },
});

const GHOUL = {
  name: "Ghoul",
  type: "monster",
  items: [monsterAction("Claws", { dice: 6, damage: 1 })],
  system: { health: { max: 12 }, speed: 2, protection: 2, skills: { mobility: { value: 7 } } },
};

/** Two investigators each, an NPC, a hidden monster and an unlinked token, all in one fight. */
export async function setStage(gm: Seat): Promise<void> {
  const players = ["player1", "player1", "player2", "player2"];
  const cast = players.map((owner, index) => person(`Investigator ${index}`, "investigator", owner));
  const actors = await gm.Actor.createDocuments([...cast, person("Thug", "npc"), GHOUL]);
  const [model] = await gm.Actor.createDocuments([person("Model", "npc"), person("Bystander", "npc")]);
  await gm.Scene.create({ name: "Cellar", tokens: [{ name: "Cultist", actorId: model.id, actorLink: false }] });
  const combat = await gm.Combat.create({ active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    actors.map(({ id }) => ({ actorId: id })),
  );
}

export const castOf = ({ game }: Seat) => [
  ...game.actors.filter(({ name }) => !["Model", "Bystander"].includes(name)),
  ...game.scenes.contents[0].tokens.map(({ actor }) => actor),
];

const api = (seat: Seat) => seat.game.system.api;
const own = (seat: Seat, { pick }: Play) => pick(castOf(seat).filter(({ isOwner }) => isOwner));
const fight = (seat: Seat) => seat.game.combats.contents[0];
const isOpen = ({ system }) => system.phase === "open";

/** A move on one of the latest cards that suit it, so that seats often reach for the same one. */
const onCard = (suits, act) => (seat: Seat, play: Play) => {
  const mine = ({ system }) => seat.game.user.isGM || system.offers.length || seat.fromUuidSync(system.actor)?.isOwner;
  const cards = seat.game.messages.filter((card) => !card.system.undone && suits(card) && mine(card));
  const card = play.pick(cards.slice(-RECENT_CARDS));
  return card && act(seat, card, play);
};

async function roll(seat: Seat, play: Play) {
  const mode = play.pick(["public", "public", "gm", "blind", "self"]);
  const actor = own(seat, play);
  const card = await api(seat).roll(actor, { skill: actor.type === "monster" ? "mobility" : play.pick(SKILLS), mode });
  if (!play.modes.has(card.id)) play.modes.set(card.id, { mode, user: seat.game.userId });
}

function attack(seat: Seat, play: Play) {
  const actor = own(seat, play);
  const target = play.pick(castOf(seat).filter((other) => other !== actor));
  const weapon = play.pick(actor.items.filter(({ type }) => type === "weapon")) ?? null;
  return api(seat).attack(actor, weapon, { target, block: play.pick([undefined, false]) });
}

function passTime(seat: Seat, play: Play) {
  const rounds = ++play.jumpCount + play.pick([0, 0, 3000]);
  play.ledger.jumps.add(rounds * seat.CONFIG.time.roundTime);
  return api(seat).advanceTime({ rounds });
}

function editGauge(seat: Seat, play: Play) {
  const actor = own(seat, play);
  const gauge = actor.type === "monster" ? "health" : play.pick(["health", "sanity"]);
  return actor.update({ [`system.${gauge}.value`]: play.pick([0, 1, 4, 4, 20]) });
}

/** Brings someone back into play, as a GM would. */
async function restore(seat: Seat, { pick }: Play) {
  const actor = pick(castOf(seat).filter(({ statuses }) => statuses.size));
  if (!actor) return;
  await actor.update({ system: { health: { value: 20 }, ...(actor.type !== "monster" && { sanity: { value: 20 } }) } });
  await actor.deleteEmbeddedDocuments("ActiveEffect", [...actor.effects.keys()]);
}

async function replaceThug(seat: Seat) {
  await seat.game.actors.getName("Thug")?.delete();
  await seat.Actor.create(person("Thug", "npc"));
}

function reveal(_seat: Seat, card, { modes }: Play) {
  modes.set(card.id, { mode: "revealed", user: "" });
  return card.update({ whisper: [], blind: false });
}

function drawInitiative(seat: Seat, { pick }: Play) {
  const combatant = pick(fight(seat).combatants.filter(({ isOwner }) => isOwner));
  return combatant && fight(seat).rollInitiative([combatant.id]);
}

function drawCritical(seat: Seat, play: Play) {
  const actor = play.pick(
    castOf(seat).filter(({ isOwner, system }) => isOwner && system.owed?.physical + system.owed?.mental),
  );
  return actor && api(seat).drawCritical(actor, actor.system.owed.physical ? "physical" : "mental");
}

function drop(seat: Seat, { room, below }: Play) {
  room.table.store.disconnect(seat.seat, below(4));
  return true;
}

/** Each has its weight and who may make it, and returns nothing when it finds nothing to act on. */
export const MOVES = {
  roll: [28, "anyone", roll],
  push: [
    26,
    "anyone",
    onCard(
      (card) => isOpen(card) && !card.system.pushes,
      (seat, card) => api(seat).push(card),
    ),
  ],
  pride: [2, "anyone", onCard(isOpen, (seat, card) => api(seat).usePride(card))],
  attack: [14, "anyone", attack],
  resolve: [
    10,
    "anyone",
    onCard(
      (card) => isOpen(card) && card.system.stake,
      (seat, card) => api(seat).resolve(card),
    ),
  ],
  choose: [
    10,
    "anyone",
    onCard(
      ({ system }) => system.offers.length,
      (seat, card, { pick }) => api(seat).choose(card, pick(card.system.offers).option),
    ),
  ],
  harm: [
    10,
    "anyone",
    (seat, play) => api(seat).harm(own(seat, play), { damage: 1 + play.below(2), stress: play.below(2) }),
  ],
  critical: [4, "anyone", drawCritical],
  apply: [
    6,
    "anyone",
    onCard(
      ({ system }) => system.held.length,
      (seat, card) => api(seat).apply(card),
    ),
  ],
  initiative: [8, "anyone", drawInitiative],
  edit: [6, "anyone", editGauge],
  deleteItem: [
    4,
    "anyone",
    (seat, play) =>
      own(seat, play)
        .items.find(({ type }) => type === "injury")
        ?.delete(),
  ],
  undo: [22, "gm", onCard(Boolean, (seat, card) => api(seat).undo(card))],
  time: [6, "gm", passTime],
  reveal: [4, "gm", onCard(({ whisper }) => whisper.length, reveal)],
  restore: [8, "gm", restore],
  deleteCard: [4, "gm", onCard(Boolean, (_seat, card) => card.delete())],
  deleteActor: [1, "gm", replaceThug],
  resetDeck: [1, "gm", (seat) => fight(seat).resetAll()],
  automaticHarm: [1, "gm", ({ game }, { below }) => game.settings.set("cthulhu-yze", "automaticHarm", below(4) > 0)],
  delay: [4, "nobody", (_seat, { room, pick }) => room.table.store.delay(pick([0, 3, 10, 40]), pick(SEATS)) ?? true],
  refuse: [6, "nobody", (_seat, { room, below }) => room.table.store.refuse({}, { skip: below(3) }) ?? true],
  drop: [2, "anyone", drop],
  return: [6, "nobody", (_seat, { room, pick }) => room.absent.length && (room.join(pick(room.absent)) ?? true)],
} satisfies Record<string, [number, "anyone" | "gm" | "nobody", (seat: Seat, play: Play) => unknown]>;

export type MoveName = keyof typeof MOVES;
