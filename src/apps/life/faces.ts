import { t } from "../../kit/speech.ts";
import { SYSTEM_ID } from "../../kit/system.ts";

const FACES = [
  "headband",
  "bowler",
  "beret",
  "flat-cap",
  "scholar",
  "kepi",
  "waves",
  "monocle",
  "wide-brim",
  "elder",
  "turban",
  "cleric",
];

/** The portraits that the wizard offers to everyone. */
export function faces(): { readonly img: string; readonly name: string }[] {
  return FACES.map((key) => ({
    img: `systems/${SYSTEM_ID}/assets/portraits/faces/${key}.svg`,
    name: t(`CYZE.Life.Face.${key}`),
  }));
}
