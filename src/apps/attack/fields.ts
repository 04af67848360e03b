// What the attack dialog asks: only what can matter to this weapon and this target.
import { defenceObjection } from "../../actions/attack/order.ts";
import { signed } from "../../core/text.ts";
import { findActor, requireActor } from "../../kit/documents.ts";
import type { FormValues } from "../../kit/form-dialog.ts";
import { say, t } from "../../kit/speech.ts";
import { carriedWeapons } from "../../rules/attack/arms.ts";
import { isBareHands, MANOEUVRES, reachOf, SPECIALS } from "../../rules/attack/blow.ts";
import { WOODEN_DOOR } from "../../rules/attack/door.ts";
import { actionTable } from "../../rules/attack/monster-table.ts";
import { attackContext, attackRequest, maySnipe } from "../../rules/attack/pool.ts";
import { modifiersOf, SIGHTS, SIZES } from "../../rules/attack/situation.ts";
import { coverOf } from "../../rules/combat/position.ts";
import { hasStatus } from "../../rules/conditions.ts";
import { effectText } from "../../rules/effect-text.ts";
import { RANGES } from "../../rules/items.ts";
import { poolOptions } from "../../rules/pool.ts";
import { boxesFor, type Candidate, isDown } from "../combat/people.ts";
import { type Control, controlsContext, coverOptions, type Option, textOf, withSelected } from "../combat/questions.ts";
import { optionsOf } from "../options.ts";
import { rollFieldsContext } from "../roll-dialog.ts";
import { DOOR, type Draft, draftOf, type Setting, SWITCHABLE } from "./draft.ts";

const word = (key: string): string => t(`CYZE.Attack.${key}`);
const option = (value: string | number, key: string): Option => ({ value, label: word(key) });

/** A question with one answer is left out. */
function select(name: string, key: string, options: readonly Option[], value: string | number = ""): Control[] {
  return options.length > 1 ? [{ name, label: word(key), options, value }] : [];
}

function targetGroups(candidates: readonly Candidate[], chosen: unknown): object[] {
  const groupOf = ({ foe, value }: Candidate): string => (isDown(value) ? "Down" : foe ? "Foes" : "Others");
  return ["Foes", "Others", "Down"]
    .map((group) => ({
      label: word(`Dialog.${group}`),
      options: withSelected(
        candidates.filter((candidate) => groupOf(candidate) === group),
        chosen,
      ),
    }))
    .filter(({ options }) => options.length);
}

function meansOptions({ plan: { attacker, means } }: Draft): Option[] {
  const owned = [...actionTable(attacker).map(({ action }) => action), ...carriedWeapons(attacker)];
  const items = means && !owned.some(({ _id }) => _id === means._id) ? [...owned, means] : owned;
  const hands = attacker.type !== "monster" && (!means || !items.some(isBareHands));
  return [
    ...items.map(({ _id, name }) => ({ value: _id, label: name })),
    ...(hands ? [{ value: "", label: t("CYZE.WeaponFamily.unarmed") }] : []),
  ];
}

function shotSelects({ order, plan: { means, blow, target, situation } }: Draft): Control[] {
  if (!blow.ranged || blow.dice === 0) return [];
  const weapon = means?.type === "weapon" ? means.system : null;
  const fire = [option("", "Dialog.Snap")];
  if (weapon) fire.push({ value: "open", label: `${word("Reason.aim")} (+2)` });
  if (weapon?.scope) fire.push({ value: "scope", label: `${word("Reason.scope")} (+3)` });
  if (weapon?.automatic) fire.push({ value: "auto", label: `${word("Reason.auto")} (+3)` });
  const cover = order.cover ?? (target ? coverOf(target) : 0);
  const covers = [option(0, "Dialog.NoCover"), ...coverOptions()];
  if (!covers.some(({ value }) => value === cover)) covers.push({ value: cover, label: String(cover) });
  return [
    ...select("fire", "Dialog.Fire", fire, situation.auto ? "auto" : situation.aim),
    ...select("size", "Dialog.Size", optionsOf(SIZES, "CYZE.Attack.Size", ""), situation.size),
    ...select("cover", "Cover", target && !blow.area ? covers : [], cover),
  ];
}

function selectsOf(draft: Draft): Control[] {
  const { order, plan } = draft;
  const { attacker, means, blow, target, situation } = plan;
  const ranges = reachOf(means) === "engaged" || blow.area ? [] : RANGES;
  const specials = hasStatus(attacker, "grappling") || blow.special === "choke" ? SPECIALS : MANOEUVRES;
  const goals = [option("", "Dialog.Wound"), ...optionsOf(specials, "CYZE.Attack.Special", "")];
  const sights = blow.dice === 0 ? [] : blow.ranged ? SIGHTS : ["clear", "total"];
  const answers = [option("", "Dialog.Standing"), option("always", "DoBlock"), option("never", "DoNotBlock")];
  const mayAnswer = target && findActor(target.uuid)?.isOwner && !defenceObjection(target, blow);
  return [
    ...select("range", "Dialog.Range", optionsOf(ranges, "CYZE.Range", ""), blow.range),
    ...select("special", "Dialog.Goal", blow.bare && !order.door ? goals : [], blow.special),
    ...shotSelects(draft),
    ...select("sight", "Dialog.Sight", optionsOf(sights, "CYZE.Attack.Sight", ""), situation.sight),
    ...select("block", "Dialog.Answer", mayAnswer ? answers : [], textOf(draft.kept.block)),
  ];
}

function switchesOf({ plan: { attacker, blow, target, situation }, order }: Draft): Control[] {
  const proposed = modifiersOf(attacker, blow, target, situation)
    .filter(({ key }) => SWITCHABLE.includes(key))
    .map(({ key, label, dice }) => ({
      name: `counts-${key}`,
      label: say(label),
      hint: signed(dice),
      value: !order.waived?.includes(key),
    }));
  const sneak = {
    name: "sneak",
    label: word("Reason.sneak"),
    hint: word("Dialog.SneakHint"),
    value: situation.sneak === true,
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

const doorControls = (): Control[] => [
  { name: "doorHealth", label: word("Door.Health"), value: WOODEN_DOOR.health },
  { name: "doorArmor", label: word("Door.Armor"), value: WOODEN_DOOR.armor },
];

export function fieldsContext(setting: Setting, values: FormValues): object {
  const draft = draftOf(setting, values, false);
  const { order, plan, line, basis } = draft;
  const { candidates } = setting;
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
    meansLabel: word(plan.attacker.type === "monster" ? "Dialog.Action" : "Dialog.Weapon"),
    means: withSelected(meansOptions(draft), order.item),
    area: plan.blow.area,
    victims: controlsContext(boxesFor("victim", candidates, order.targets ?? [])),
    groups: targetGroups(candidates, order.targets?.[0]),
    doorOption: { value: DOOR, selected: Boolean(order.door) },
    measured: line && t("CYZE.Attack.Dialog.Measured", { metres: line.metres, range: t(`CYZE.Range.${line.range}`) }),
    selects: [...controlsContext(order.door ? doorControls() : [], values), ...controlsContext(selectsOf(draft))],
    switches: controlsContext(switchesOf(draft)),
  };
}
