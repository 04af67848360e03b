import { describe, expect, test } from "vitest";
import { documentsOf, effectsInShort, rows } from "./shipped.ts";

const SLOW = "capability slowMovement";
const ARM = "capability disabledArm";
const HURTS = "harm mobility health 1; harm melee health 1";

// The game's two tables: results | name | lethality, time limit and modifier | healing | effects
const TABLES = {
  physical: rows(`
    11 | Essoufflé | | shift |
    12 | Étourdi | | shift |
    13 | Douleur atroce | | shift |
    14 | Cheville foulée | | treatment | dice -2 mobility; ${SLOW}
    15 | Sang dans les yeux | | treatment | dice -2 observation; dice -2 marksmanship
    16 | Commotion cérébrale | | 1D6 | dice -2 mobility
    21 | Oreille coupée | | 1D6 | dice -2 observation
    22 | Orteils cassés | | 1D6 | ${SLOW}
    23 | Main cassée | | 1D6 | ${ARM}
    24 | Dents cassées | | 1D6 | dice -2 persuasion
    25 | Cuisse transpercée | | 2D6 | ${SLOW}
    26 | Épaule entaillée | | 1D6 | ${ARM}
    31 | Nez cassé | | 1D6 | dice -1 persuasion; dice -1 observation
    32 | Coup à l’entrejambe | | 1D6 | ${HURTS}
    33 | Côtes cassées | | 2D6 | dice -2 mobility; dice -2 observation
    34 | Œil crevé | | 2D6 | dice -2 marksmanship; dice -2 observation
    35 | Genou cassé | | 2D6 | ${SLOW}
    36 | Bras cassé | | 2D6 | ${ARM}
    41 | Jambe cassée | | 2D6 | ${SLOW}
    42 | Pied écrasé | | 3D6 | ${SLOW}
    43 | Coude fracassé | | 3D6 | ${ARM}
    44 | Poumon perforé | lethal shift | 1D6 | dice -2 stamina; dice -2 mobility
    45 | Hémorragie interne | lethal shift | 1D6 | ${HURTS}
    46 | Intestins percés | lethal shift | 2D6 | periodic day infection 6
    51 | Rein éclaté | lethal day | 2D6 | dice -2 mobility; ${SLOW}
    52 | Artère du bras sectionnée | lethal stretch -1 | 1D6 | ${ARM}
    53 | Artère de la jambe sectionnée | lethal stretch -1 | 1D6 | ${SLOW}
    54 | Bras sectionné | lethal shift -1 | never | ${ARM}
    55 | Jambe sectionnée | lethal shift -1 | never | ${SLOW}
    56 | Colonne vertébrale brisée | | 3D6 or permanent | capability helpless
    61 | Jugulaire sectionnée | lethal round -1 | 2D6 | dice -1 stamina
    62 | Aorte sectionnée | lethal round -2 | 3D6 | dice -2 stamina
    63 | Éventré | lethal instant | never |
    64 | Crâne écrasé | lethal instant | never |
    65 | Tête transpercée | lethal instant | never |
    66 | Cœur empalé | lethal instant | never |`),
  mental: rows(`
    11-16 | Tremblement | | 1D6 | dice -1 agility
    21 | Cheveux blancs | | never |
    22-24 | Anxieux | | 1D6 | dice -1 wits
    25-31 | Maussade | | 1D6 | dice -1 empathy
    32-35 | Cauchemars | | 1D6 | periodic shift asleep insight sleepless
    36-41 | Nocturne | | 2D6 | capability nocturnal
    42-43 | Phobique | | 2D6 | periodic round exposed harm sanity 1
    44-45 | Alcoolique | | 3D6 | periodic day sober harm health 1
    46-51 | Claustrophobie | | 2D6 | periodic stretch exposed harm sanity 1
    52 | Mythomane | | 2D6 |
    53-54 | Paranoïa | | 2D6 |
    55 | Délire | | 3D6 |
    56 | Hallucinations | | 3D6 | periodic shift always insight prompt
    61-62 | Personnalité altérée | | never |
    63 | Amnésie | | 1D6 |
    64-65 | Catatonie | | 1D6 | capability helpless
    66 | Crise cardiaque | lethal instant | never |`),
};

const FACES = [1, 2, 3, 4, 5, 6];
const D66 = FACES.flatMap((tens) => FACES.map((units) => tens * 10 + units));

function tableRows(kind: string, language: string) {
  const table = documentsOf(`critical-tables-${language}`).find(({ flags }) => flags["cthulhu-yze"].critical === kind);
  const injuryAt = (uuid: string) =>
    documentsOf(`injuries-${language}`).find(
      ({ _id }) => uuid === `Compendium.cthulhu-yze.injuries-${language}.Item.${_id}`,
    );
  return { table, results: table.results.map((row) => ({ ...row, injury: injuryAt(row.documentUuid) })) };
}

function asPrinted({ range, injury }) {
  const { lethal, instantDeath, timeLimit, stabiliseModifier, ending, healingDice } = injury.system;
  const danger = [lethal && "lethal", instantDeath && "instant", timeLimit, stabiliseModifier];
  const healing = ending === "healing" ? `${healingDice}D6` : ending;
  return [
    [...new Set(range)].join("-"),
    injury.name,
    danger.filter(Boolean).join(" "),
    injury.system.permanentUnlessTreated ? `${healing} or permanent` : healing,
    effectsInShort(injury),
  ];
}

test("there are 36 injuries and 17 traumas", () => {
  expect(documentsOf("injuries-fr")).toHaveLength(36 + 17);
});

describe.each(Object.entries(TABLES))("the %s table", (kind, printed) => {
  test("leads to the game's injuries, with their figures", () => {
    expect(tableRows(kind, "fr").results.map(asPrinted)).toEqual(printed);
  });

  test.each(["fr", "en"])("gives exactly one injury for each D66 result in %s", (language) => {
    const { table, results } = tableRows(kind, language);
    expect(table).toMatchObject({ formula: "1d6*10 + 1d6", replacement: true });
    const covered = ({ range: [low, high] }) => D66.filter((result) => low <= result && result <= high);
    expect(results.flatMap(covered)).toEqual(D66);
    for (const row of results) {
      expect(row).toMatchObject({ type: "document", name: row.injury.name, weight: covered(row).length });
      expect(row.injury.system).toMatchObject({ kind, key: `${kind}-${row.range[0]}` });
    }
  });
});
