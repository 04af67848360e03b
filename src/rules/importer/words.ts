// The labels of a stat block as people type them, in both languages at once.
import { fold } from "../../core/text.ts";
import type { WeaponFamily } from "../effects.ts";
import { ATTRIBUTE_WORDS, SKILL_WORDS, type Vocabulary } from "../keeper/vocabulary.ts";

export interface Lexicon {
  /** Matches any spelling in flattened text, the longest first. */
  readonly pattern: string;
  /** Blank for an unknown word. */
  keyOf(word?: string): string;
}

export function lexicon(vocabulary: Vocabulary<string>): Lexicon {
  const keys = new Map<string | undefined, string>();
  for (const [key, words] of Object.entries(vocabulary)) {
    for (const word of [key.toLowerCase(), ...words.split(",")]) if (word) keys.set(word, key);
  }
  const words = [...keys.keys()].map(String).sort((a, b) => b.length - a.length);
  return { pattern: `(?:${words.join("|")})`, keyOf: (word) => keys.get(word) ?? "" };
}

/** Folds letter for letter, so that a place in the result is the same place in the text. */
export function flatten(text: string): string {
  return text.replace(/[^ -~]/g, (letter) => ("−–—‐‑".includes(letter) ? "-" : (fold(letter)[0] ?? " "))).toLowerCase();
}

/** "Force" is an attribute in French and a skill in English: its neighbours settle which. */
export const EITHER_FORCE = "force?";

/** Labels followed by a number. */
export const FIGURES = lexicon({
  ...SKILL_WORDS,
  strength: "for,str",
  agility: `${ATTRIBUTE_WORDS.agility},agi`,
  wits: `${ATTRIBUTE_WORDS.wits},esp,wit`,
  empathy: `${ATTRIBUTE_WORDS.empathy},emp`,
  speed: "vitesse",
  health: "sante,pv,hp,points de vie",
  sanity: "sante mentale",
  protection: "armure,armour,armor",
  fright: "effroi,frayeur",
  rank: "rang,rang du mythe,rang de mythe,mythos rank",
  duration: "duree",
  xp: "experience",
  money: "argent",
});

/** What a weapon talent's brackets may hold. */
export const FAMILIES = lexicon({
  unarmed: "mains nues,bare hands",
  blunt: "armes contondantes,blunt weapons",
  knife: "couteaux,knives",
  sword: "epees,swords",
  axe: "haches,axes",
  spear: "lances,spears",
  thrown: "armes de jet,thrown weapons",
  sling: "frondes,slings",
  bow: "arcs,bows",
  crossbow: "arbaletes,crossbows",
  pistol: "armes de poing,handguns,pistolet",
  rifle: "fusils,rifles",
  shotgun: "fusils de chasse,shotguns",
  automatic: "armes automatiques,automatic weapons",
} satisfies Vocabulary<WeaponFamily>);

export const TYPE_WORDS = {
  npc: "pnj",
  monster: "monstre,creature,animal",
  investigator: "investigateur,investigatrice,pj",
  tome: "ouvrage,ouvrage impie,livre",
  ritual: "rituel",
};

/** By item type. */
export const LIST_WORDS = {
  weapon: "arme,armes,weapons",
  armor: "armure,armures,armour",
  talent: "talents",
  gear: "equipement,equipment,materiel,possessions",
  injury: "blessures,injuries",
};

/** Free text, which may hold any label. */
export const PROSE_WORDS = {
  description: "",
  notes: "note",
  gmNotes: "notes du mj,gm notes,gm's notes",
  bigDream: "grand reve,big dream",
  pride: "fierte",
  weakness: "faiblesse",
  darkSecret: "sombre secret,dark secret",
  relationships: "relations",
};

/** They announce what follows, and hold nothing themselves. */
export const HEADER_WORDS = {
  attributes: "attributs,caracteristiques",
  skills: "competences,competence",
  actions: "attaques,attacks",
  rituals: "rituels,sorts,spells",
};

/** Labels followed by words. */
export const FIELDS = lexicon({
  ...TYPE_WORDS,
  ...LIST_WORDS,
  ...PROSE_WORDS,
  ...HEADER_WORDS,
  name: "nom,titre,title",
  type: "",
  occupation: "profession,metier",
  age: "",
  ingredients: "ingredient",
});
