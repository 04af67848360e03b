// The menu's lines for moving, cover and vehicles.
import { type DeedRequest, DO, MAX_COVER } from "../../actions/combat/deeds.ts";
import type { ActionEntry } from "../../actions/combat/menu.ts";
import { wholeNumber } from "../../core/input.ts";
import { phrase } from "../../core/phrase.ts";
import { tokenOf } from "../../data/fight.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { surroundingsOf } from "../../data/surroundings.ts";
import { zonesOf } from "../../data/zone.ts";
import { t } from "../../kit/speech.ts";
import { perform } from "../../kit/table/relay.ts";
import { sourcesOf } from "../../rules/active-effects.ts";
import { type Character, itemsOf } from "../../rules/character.ts";
import {
  costOf,
  DEEDS,
  type PlainDeed,
  prerequisiteOf,
  type Surroundings,
  vehicleAboard,
  vehicleDice,
} from "../../rules/combat/deeds.ts";
import { COVERS } from "../../rules/combat/position.ts";
import { skillName } from "../../rules/skills.ts";
import { askRoll } from "../roll-dialog.ts";
import { ask, coverOptions, type Option, textOf, withPicked } from "./questions.ts";

const ICONS: Readonly<Record<PlainDeed, string>> = {
  crawl: "fa-solid fa-worm",
  run: "fa-solid fa-person-running",
  door: "fa-solid fa-door-open",
  stand: "fa-solid fa-person-arrow-up-from-line",
  cover: "fa-solid fa-person-shelter",
  board: "fa-solid fa-car-side",
  alight: "fa-solid fa-person-walking-arrow-right",
  engine: "fa-solid fa-key",
  wheel: "fa-solid fa-dharmachakra",
  drive: "fa-solid fa-road",
  useItem: "fa-solid fa-hand",
  dropProne: "fa-solid fa-person-falling",
  leaveCover: "fa-solid fa-person-walking",
};

type Act = (particulars?: Partial<DeedRequest>) => Promise<unknown>;

interface Doer {
  readonly actor: Actor.Implementation;
  readonly character: Character;
  readonly around: Surroundings;
}

function askCover(act: Act): Promise<unknown> {
  const other = t("CYZE.Combat.Cover.Other");
  return ask({
    title: t("CYZE.Combat.Deed.cover"),
    submit: t("CYZE.Combat.Deed.cover"),
    intro: t("CYZE.Combat.Cover.Intro"),
    controls: [
      { name: "cover", label: t("CYZE.Combat.Cover.Behind"), value: COVERS.furniture, options: coverOptions() },
      { name: "rating", label: other, value: "" },
    ],
    read: ({ cover, rating }) =>
      act({ rating: wholeNumber(textOf(rating).trim() || cover, other, { min: 1, max: MAX_COVER }) }),
  });
}

function askMobility({ actor, character, around }: Doer, deed: "drive" | "cluttered", act: Act): Promise<unknown> {
  const { choices, sources } = vehicleDice(
    character,
    deed === "drive" ? vehicleAboard(character, around.vehicles) : undefined,
  );
  return askRoll({
    title: t(`CYZE.Combat.Deed.${deed}`),
    actors: [actor],
    request: { skill: "mobility", choices },
    context: { sources },
    roll: (_actor, options) => act({ ...options, cluttered: deed === "cluttered" }),
  });
}

function start(deed: PlainDeed, doer: Doer, act: Act): Promise<unknown> {
  const which = (options: readonly Option[], then: (value: string) => Promise<unknown>): Promise<unknown> =>
    withPicked({ title: t(`CYZE.Combat.Deed.${deed}`), label: t("CYZE.Combat.Deed.Which"), options }, then);
  if (deed === "cover") return askCover(act);
  if (deed === "drive") return askMobility(doer, deed, act);
  if (deed === "board") {
    const vehicles = doer.around.vehicles.map(({ uuid, item }) => ({ value: uuid, label: item.name }));
    return which(vehicles, (vehicle) => act({ vehicle }));
  }
  if (deed !== "useItem") return act();
  const gear = itemsOf(doer.character, "gear").filter(
    ({ system }) => system.carried && system.quantity > 0 && !system.vehicle,
  );
  const things = [
    ...gear.map(({ name }) => ({ value: name, label: name })),
    { value: "", label: t("CYZE.Combat.Deed.Other") },
  ];
  return which(things, (item) => act(item ? { item } : {}));
}

export function deedEntries(actor: Actor.Implementation): ActionEntry[] {
  const character = readCharacter(actor);
  const around = surroundingsOf(actor.uuid);
  const doer = { actor, character, around };
  const actWith =
    (deed: PlainDeed, force: boolean): Act =>
    (particulars) => {
      const request = { ...particulars, actor: actor.uuid, deed, force: force || particulars?.force };
      return perform(DO, request, { mode: particulars?.mode });
    };
  const entryOf = (deed: PlainDeed): ActionEntry => {
    const detail =
      deed === "run" ? sourcesOf(character, "slowMovement")[0]?.name : deed === "drive" && skillName("mobility");
    return {
      name: deed,
      cost: costOf(deed, character),
      label: phrase(`CYZE.Combat.Deed.${deed}`),
      icon: ICONS[deed],
      ...(detail ? { detail } : {}),
      objection: prerequisiteOf(deed, character, around),
      run: (force) => start(deed, doer, actWith(deed, force)),
    };
  };
  const throughClutter: ActionEntry = {
    ...entryOf("run"),
    label: phrase("CYZE.Combat.Deed.cluttered"),
    detail: skillName("mobility"),
    run: (force) => askMobility(doer, "cluttered", actWith("run", force)),
  };
  // On a map with zones, it is the token's move that calls for the roll.
  const mapped = zonesOf(tokenOf(actor.uuid)?.parent ?? null).length > 0;
  const unlisted = vehicleAboard(character, around.vehicles) ? "board" : "alight";
  return DEEDS.filter((deed) => deed !== unlisted).flatMap((deed) => [
    entryOf(deed),
    ...(deed === "run" && !mapped ? [throughClutter] : []),
  ]);
}
