import { signed } from "../../core/text.ts";
import { paragraphsOf } from "../../kit/prose.ts";
import { say, t } from "../../kit/speech.ts";
import { type Human, itemsOf, TRAITS } from "../../rules/character.ts";
import { effectsSummary } from "../../rules/effect-text.ts";
import { threatensLife } from "../../rules/injuries.ts";
import type { AnyItem } from "../../rules/items.ts";
import { linesOf } from "../../rules/life/draft.ts";
import { boxCount, loadOf, maximumOf } from "../../rules/maxima.ts";
import {
  attributeName,
  ATTRIBUTES,
  gaugeName,
  GAUGES,
  SKILL_ATTRIBUTE,
  skillName,
  SKILLS,
} from "../../rules/skills.ts";

/** Two attributes at 5, and a talent taken three times. */
const BLANK_BOXES = 9;
const WEAPON_ROWS = { filled: 2, blank: 3 };

/** Boxes to tick with a pencil. Those past `kept` are struck through, and those past `max` blackened. */
export function boxes(count: number, kept = count, max = count): string[] {
  return Array.from({ length: count }, (_, index) => (index >= max ? "is-black" : index >= kept ? "is-struck" : ""));
}

function figures(who: Human | null): object {
  const gauges = GAUGES.map((key) => ({
    key,
    name: say(gaugeName(key)),
    boxes: who ? boxes(boxCount(who, key), who.system[key].value, maximumOf(who, key)) : boxes(BLANK_BOXES),
  }));
  const attributes = ATTRIBUTES.map((attribute) => ({
    name: say(attributeName(attribute)),
    value: who?.system.attributes[attribute].value,
    skills: SKILLS.filter((key) => SKILL_ATTRIBUTE[key] === attribute).map((key) => ({
      name: say(skillName(key)),
      ...who?.system.skills[key],
    })),
  }));
  return { gauges, attributes, mythos: who?.system.mythos.value, xp: who?.system.xp.value };
}

function line(item: AnyItem, ...details: (string | false)[]): object {
  const count = "quantity" in item.system && item.system.quantity !== 1 ? ` ×${item.system.quantity}` : "";
  const effects = item.system.effects.length > 0 && say(effectsSummary(item.system.effects));
  return { name: item.name + count, detail: [...details, effects].filter(Boolean).join(" · ") };
}

function lists(who: Human | null): object[] {
  const owner = who ?? { items: [] };
  const learnt = Object.values(who?.system.studies ?? {}).flatMap((study) => (study?.learned ? study.ritual.name : []));
  const rituals = new Set([...learnt, ...itemsOf(owner, "ritual").map(({ name }) => name)]);
  const talents = itemsOf(owner, "talent").map((item) =>
    line(item, !item.system.effects.length && paragraphsOf(item.system.description).join(" ")),
  );
  const gear = [
    ...itemsOf(owner, "armor").map((item) => line(item, t("CYZE.Life.Print.Armor", { rating: item.system.rating }))),
    ...[...itemsOf(owner, "gear"), ...itemsOf(owner, "tome")].map((item) => line(item)),
  ];
  const injuries = [
    ...itemsOf(owner, "injury").map((item) => line(item, threatensLife(item) && t("CYZE.Life.Print.Lethal"))),
    ...itemsOf(owner, "hazard").map((item) => line(item)),
  ];
  const purse = {
    load: who && t("CYZE.Life.Print.LoadOf", { ...loadOf(who) }),
    money: who?.system.money.toLocaleString(game.i18n.lang),
  };
  return [
    { key: "talents", name: t("CYZE.Life.Spend.Talents"), rows: talents },
    { key: "gear", name: t("TYPES.Item.gear"), rows: gear, purse },
    { key: "injuries", name: t("CYZE.Life.Print.Injuries"), rows: injuries },
    { key: "rituals", name: t("CYZE.Life.Print.Rituals"), rows: [...rituals].map((name) => ({ name })) },
  ];
}

/** Null gives the blank sheet. */
export function personPage(who: Human | null): object {
  const investigator = who?.type === "investigator" ? who.system : null;
  const weapons = (who ? itemsOf(who, "weapon") : []).map(({ name, system }) => ({
    name: system.quantity > 1 ? `${name} ×${system.quantity}` : name,
    bonus: signed(system.bonus),
    damage: system.damage,
    range: t(`CYZE.Range.${system.range}`),
    grip: system.grip,
  }));
  const spare = Math.max(0, (who ? WEAPON_ROWS.filled : WEAPON_ROWS.blank) - weapons.length);
  const traits = TRAITS.map((key) => ({
    key,
    name: t(`CYZE.Trait.${key}`),
    lines: linesOf(investigator?.traits[key] ?? ""),
    box: key === "pride" && boxes(1, Number(!investigator?.prideUsed)),
  }));
  return {
    ...figures(who),
    blank: !who,
    kind: t(`CYZE.Life.Print.${who?.type ?? "investigator"}`),
    name: who?.name,
    occupation: who?.system.occupation,
    age: investigator?.age,
    traits: who?.type !== "npc" && traits,
    description: paragraphsOf(who?.system.description ?? ""),
    weapons: [...weapons, ...Array.from({ length: spare }, () => ({}))],
    lists: lists(who),
  };
}
