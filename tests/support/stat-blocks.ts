import { fold } from "../../src/core/text.ts";

export const GHOUL = `Goule
Vitesse : 2   Santé : 8   Protection : 2
Compétences : Mobilité 7, Observation 5
1-2. Griffes : 8 dés, dégâts 2
3. Hurlement : stress 2`;

export const MOREL = `Sergent Morel
Force 4, Agilité 3, Esprit 2, Empathie 2
Compétences : Mêlée 2, Tir 3
Armes : Pistolet`;

export const TOME = `Almanach des Marées noires. Copié par un gardien de phare d'Ouessant au XVIII siècle, ce recueil passe pour ôter le sommeil à ceux qui le feuillettent.
Rang : 3
Rituels :
- Appel d'un Rôdeur des Grèves
Rang : 2
Ingrédients : du sel d'une épave & une corne en os de seiche
Durée : 1 Quart
- Marche sous les eaux
Rang : 3
Ingrédients : le souffle d'un noyé & une ancre d'argent
Durée : 1 jour`;

export function catalogueOf(items) {
  const known = new Map(items.map((item) => [`${item.type} ${fold(item.name)}`, item]));
  return { find: (type, name) => known.get(`${type} ${fold(name)}`), isLocal: () => false };
}
