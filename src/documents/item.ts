import { valueAt } from "../core/json.ts";

const ICONS: Readonly<Record<string, string>> = {
  weapon: "systems/cthulhu-yze/assets/icons/revolver.svg",
  armor: "systems/cthulhu-yze/assets/icons/kevlar-vest.svg",
  gear: "systems/cthulhu-yze/assets/icons/suitcase.svg",
  talent: "systems/cthulhu-yze/assets/icons/star-medal.svg",
  injury: "systems/cthulhu-yze/assets/icons/bleeding-wound.svg",
  archetype: "systems/cthulhu-yze/assets/icons/id-card.svg",
  hazard: "systems/cthulhu-yze/assets/icons/hazard-sign.svg",
  tome: "systems/cthulhu-yze/assets/icons/evil-book.svg",
  ritual: "systems/cthulhu-yze/assets/icons/pentacle.svg",
  monsterAction: "systems/cthulhu-yze/assets/icons/claw-slashes.svg",
};

export class GameItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): ReturnType<Item["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    const img = ICONS[this.type];
    if (img && !valueAt(args[0], "img")) this.updateSource({ img });
    return undefined;
  }
}
