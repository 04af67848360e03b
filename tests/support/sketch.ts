// What a text is read into, on one line: `npc "Anne" agility=4 [weapon "Pistolet"]`.
import { parseText } from "../../src/rules/importer/parse.ts";
import { item, talent } from "./characters.ts";
import { catalogueOf } from "./stat-blocks.ts";

const named = (name, made) => ({ ...made, name });

export const KNOWN = {
  pistol: item("weapon", { bonus: 2, damage: 2, range: "medium" }, "Pistolet"),
  knife: item("weapon", {}, "Couteau"),
  vest: item("armor", { rating: 4 }, "Gilet"),
  rope: item("gear", {}, "Corde"),
  bottle: item("gear", {}, "Flacon (2 doses)"),
  book: item("tome", {}, "Grimoire"),
  gate: item("ritual", { rank: 4 }, "Porte close"),
  limp: item("injury", {}, "Entorse"),
  tough: named("Robuste", talent({ kind: "maximum", maximum: "health" })),
  expert: named("Expert", talent({ when: "weapon" }, { when: "cold" })),
};

export const catalogue = catalogueOf(Object.values(KNOWN));

function sketchOf({ type, name, fields, prose, parts }): string {
  const shown = (value) => (Array.isArray(value) ? value.map(({ family }) => family || "-").join() : value);
  const figures = Object.entries(fields).map(
    ([path, value]) => `${path.replace(/^(attributes|skills)\.|\.value$/g, "")}=${shown(value)}`,
  );
  const texts = Object.entries(prose).map(([path, lines]) => `${path}:${lines.join("¶")}`);
  return [type, `"${name}"`, ...figures, ...texts, ...parts.map((part) => `[${sketchOf(part)}]`)].join(" ");
}

/** The entries, then each part that was left, with the reason. */
export function sketch(text: string): string {
  const { entries, unread } = parseText(text, catalogue);
  return [...entries.map(sketchOf), ...unread.map(({ reason, part }) => `${reason}(${part})`)].join(" | ");
}
