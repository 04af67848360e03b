import { choice, flag, group, integer, text, textList } from "../kit/fields.ts";
import { BLOCK_POLICIES, INFLICTED } from "../rules/attack/state.ts";
import { RANGES } from "../rules/items.ts";
import { itemSchema, rating } from "./item-schemas.ts";

const face = () => integer(0, { min: 0, max: 6 });

export function attackFields() {
  return {
    blocks: choice(BLOCK_POLICIES, "ask"),
    aim: group({ weapon: text(), scoped: flag() }),
    heldBy: text(),
    holding: textList(),
  };
}

export function monsterActionSchema() {
  return {
    ...itemSchema(),
    faces: group({ from: face(), to: face() }),
    dice: rating(),
    damage: rating(),
    range: choice(RANGES, "engaged"),
    area: flag(),
    unblockable: flag(),
    ignoresArmor: flag(),
    stress: rating(),
    grabs: flag(),
    condition: choice(INFLICTED, ""),
    potency: rating(6),
  };
}
