// What the attack dialog asks: only what can matter to this weapon and this target.
import { defenceObjection } from "../../actions/attack/order.ts";
import { signed } from "../../core/text.ts";
import { readCharacter } from "../../data/snapshot.ts";
import { findActor, requireActor } from "../../kit/documents.ts";
import type { FormValues } from "../../kit/form-dialog.ts";
import { say, t } from "../../kit/speech.ts";
import { carriedWeapons } from "../../rules/attack/arms.ts";
import { isBareHands, MANOEUVRES, reachOf } from "../../rules/attack/blow.ts";
import { WOODEN_DOOR } from "../../rules/attack/door.ts";
import { actionTable } from "../../rules/attack/monster-table.ts";
import { attackContext, attackRequest, maySnipe } from "../../rules/attack/pool.ts";
import { modifiersOf, SIGHTS, SIZES } from "../../rules/attack/situation.ts";
import { coverOf, COVERS } from "../../rules/combat/position.ts";
import { hasStatus, helplessness } from "../../rules/conditions.ts";
import { effectText } from "../../rules/effect-text.ts";
import { RANGES } from "../../rules/items.ts";
import { poolOptions } from "../../rules/pool.ts";
import { rollFieldsContext } from "../roll-dialog.ts";
import { DOOR, type Draft, draftOf, type Setting, SWITCHABLE } from "./draft.ts";
import { boxName, type Candidate } from "./targets.ts";

type Entry = readonly [value: string | number, label: string];

interface Select {
  readonly name: string;
  readonly label: string;
  readonly options: readonly object[];
}

export const optionsOf = (entries: readonly Entry[], chosen: unknown): object[] =>
  entries.map(([value, label]) => ({ value, label, selected: String(value) === String(chosen) }));

const named = (group: string, keys: readonly string[]): Entry[] => keys.map((key) => [key, t(`${group}.${key}`)]);

/** A question with one answer is left out. */
function select(name: string, label: string, entries: readonly Entry[], chosen: unknown): Select[] {
  return entries.length > 1 ? [{ name, label: t(label), options: optionsOf(entries, chosen) }] : [];
}

export function targetGroups(candidates: readonly Candidate[], chosen: unknown): object[] {
  const entries = (foes: boolean): Entry[] =>
    candidates.filter(({ foe }) => foe === foes).map(({ uuid, name }) => [uuid, name]);
  return [true, false]
    .map((foes) => ({
      label: t(foes ? "CYZE.Attack.Dialog.Foes" : "CYZE.Attack.Dialog.Others"),
      options: optionsOf(entries(foes), chosen),
    }))
    .filter(({ options }) => options.length);
}

function meansEntries({ plan: { attacker, means } }: Draft): Entry[] {
  const owned = [...actionTable(attacker).map(({ action }) => action), ...carriedWeapons(attacker)];
  const items = means && !owned.some(({ _id }) => _id === means._id) ? [...owned, means] : owned;
  const hands = attacker.type !== "monster" && (!means || !items.some(isBareHands));
  return [
    ...items.map(({ _id, name }): Entry => [_id, name]),
    ...(hands ? [["", t("CYZE.WeaponFamily.unarmed")] as const] : []),
  ];
}

function shotSelects({ order, plan: { means, blow, target, situation } }: Draft): Select[] {
  if (!blow.ranged || blow.dice === 0) return [];
  const weapon = means?.type === "weapon" ? means.system : null;
  const fire: Entry[] = [["", t("CYZE.Attack.Dialog.Snap")]];
  if (weapon) fire.push(["open", `${t("CYZE.Attack.Reason.aim")} (+2)`]);
  if (weapon?.scope) fire.push(["scope", `${t("CYZE.Attack.Reason.scope")} (+3)`]);
  if (weapon?.automatic) fire.push(["auto", `${t("CYZE.Attack.Reason.auto")} (+3)`]);
  const cover = order.cover ?? (target ? coverOf(target) : 0);
  const covers = new Map<number, string>([
    [cover, String(cover)],
    [0, t("CYZE.Attack.Dialog.NoCover")],
  ]);
  for (const [key, rating] of Object.entries(COVERS))
    covers.set(rating, `${t(`CYZE.Combat.Cover.${key}`)} (${rating})`);
  return [
    ...select("fire", "CYZE.Attack.Dialog.Fire", fire, situation.auto ? "auto" : situation.aim),
    ...select("size", "CYZE.Attack.Dialog.Size", named("CYZE.Attack.Size", SIZES), situation.size),
    ...select("cover", "CYZE.Attack.Cover", target && !blow.area ? [...covers].sort(([a], [b]) => a - b) : [], cover),
  ];
}

function selectsOf(draft: Draft): Select[] {
  const { order, kept, plan } = draft;
  const { attacker, means, blow, target, situation } = plan;
  const goals = [...MANOEUVRES, ...(hasStatus(attacker, "grappling") || blow.special === "choke" ? ["choke"] : [])];
  const answers = target && findActor(target.uuid)?.isOwner && !defenceObjection(target, blow);
  const sights = blow.dice === 0 ? [] : blow.ranged ? SIGHTS : ["clear", "total"];
  const wound: Entry = ["", t("CYZE.Attack.Dialog.Wound")];
  const standing: Entry = ["", t(`CYZE.Attack.Dialog.Standing`)];
  const yesOrNo: Entry[] = [
    ["always", t("CYZE.Attack.DoBlock")],
    ["never", t("CYZE.Attack.DoNotBlock")],
  ];
  return [
    ...select(
      "range",
      "CYZE.Attack.Dialog.Range",
      reachOf(means) === "engaged" || blow.area ? [] : named("CYZE.Range", RANGES),
      blow.range,
    ),
    ...select(
      "special",
      "CYZE.Attack.Dialog.Goal",
      blow.bare && !order.door ? [wound, ...named("CYZE.Attack.Special", goals)] : [],
      blow.special,
    ),
    ...shotSelects(draft),
    ...select("sight", "CYZE.Attack.Dialog.Sight", named("CYZE.Attack.Sight", sights), situation.sight),
    ...select("block", "CYZE.Attack.Dialog.Answer", answers ? [standing, ...yesOrNo] : [], kept.block),
  ];
}

function switchesOf({ plan: { attacker, blow, target, situation }, order }: Draft): object[] {
  const proposed = modifiersOf(attacker, blow, target, situation)
    .filter(({ key }) => SWITCHABLE.includes(key))
    .map(({ key, label, dice }) => ({
      name: `counts-${key}`,
      label: say(label),
      detail: signed(dice),
      on: !order.waived?.includes(key),
    }));
  const sneak = {
    name: "sneak",
    label: t("CYZE.Attack.Reason.sneak"),
    detail: t("CYZE.Attack.Dialog.SneakHint"),
    on: situation.sneak,
  };
  return blow.ranged || blow.area || order.door ? proposed : [...proposed, sneak];
}

function talentsOf({ plan }: Draft): object[] {
  return poolOptions(plan.attacker, attackRequest(plan), attackContext(plan))
    .filter(({ effect: { when } }) => when !== "blocking" && (when !== "sniping" || maySnipe(plan)))
    .map(({ id, item, effect, active }) => ({
      name: `choice-${id}`,
      label: item.name,
      detail: say(effectText(effect)),
      active,
    }));
}

function boxes(prefix: string, candidates: readonly Candidate[], ticked: readonly string[] = []): object[] {
  return candidates.map(({ uuid, name }) => ({ name: boxName(prefix, uuid), label: name, on: ticked.includes(uuid) }));
}

export function fieldsContext(setting: Setting, values: FormValues): object {
  const draft = draftOf(setting, values, false);
  const { order, plan, line, basis } = draft;
  const { candidates } = setting;
  const allies = candidates.filter(({ uuid, foe, present }) => {
    const ally = !foe && present && !order.targets?.includes(uuid) && findActor(uuid);
    return ally && !helplessness(readCharacter(ally));
  });
  const question = {
    title: "",
    actors: [requireActor(setting.actor)],
    request: attackRequest(plan),
    roll: () => Promise.resolve(),
  };
  return {
    ...rollFieldsContext(question, values),
    ...{ basis, objection: null, neverPassive: true, mayForce: game.user.isGM },
    rolls: plan.blow.dice !== 0,
    choices: talentsOf(draft),
    rolled: order.face && t("CYZE.Monster.Rolled", { face: order.face }),
    meansLabel: t(plan.attacker.type === "monster" ? "CYZE.Attack.Dialog.Action" : "CYZE.Attack.Dialog.Weapon"),
    means: optionsOf(meansEntries(draft), order.item),
    area: plan.blow.area,
    victims: boxes("victim", candidates, order.targets),
    groups: targetGroups(candidates, order.targets?.[0]),
    doorOption: { value: DOOR, selected: Boolean(order.door) },
    door: order.door && {
      health: values.doorHealth ?? WOODEN_DOOR.health,
      armor: values.doorArmor ?? WOODEN_DOOR.armor,
    },
    measured: line && t("CYZE.Attack.Dialog.Measured", { metres: line.metres, range: t(`CYZE.Range.${line.range}`) }),
    selects: selectsOf(draft),
    switches: switchesOf(draft),
    allies: boxes("ally", allies, order.allies),
    helped: Boolean(order.allies?.length),
  };
}
