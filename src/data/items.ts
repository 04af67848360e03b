import { armorSchema, gearSchema, injurySchema, talentSchema, weaponSchema } from "./item-schemas.ts";
import { itemModel } from "./model.ts";

export const ITEM_MODELS = {
  weapon: itemModel(weaponSchema),
  armor: itemModel(armorSchema),
  gear: itemModel(gearSchema),
  talent: itemModel(talentSchema),
  injury: itemModel(injurySchema),
};
