import { host } from "./host.ts";

/** The table's own texts, in English then French. They stay out of `game.i18n`, so no system can lean on them. */
const WORDS = {
  activate: ["Make active", "Rendre active"],
  addBehavior: ["Add a behaviour", "Ajouter un comportement"],
  addPage: ["Add a page", "Ajouter une page"],
  addRegion: ["Add a region", "Ajouter une région"],
  addToCombat: ["Add to or remove from combat", "Ajouter au combat ou l’en retirer"],
  Actor: ["Actors", "Acteurs"],
  blind: ["Blind roll", "Jet aveugle"],
  chat: ["Chat", "Discussion"],
  chatPrompt: ["Message, or /r 2d6", "Message, ou /r 2d6"],
  close: ["Close", "Fermer"],
  colon: [": {name}", " : {name}"],
  combat: ["Combat", "Combat"],
  compendium: ["Compendia", "Compendiums"],
  configure: ["Configure settings", "Configurer les options"],
  confirm: ["Confirm", "Confirmer"],
  controls: ["More controls", "Autres commandes"],
  create: ["Create", "Créer"],
  createCombat: ["Create a combat", "Créer un combat"],
  defeated: ["Mark defeated", "Marquer vaincu"],
  delete: ["Delete", "Supprimer"],
  deleteQuestion: ["Delete “{name}” for good?", "Supprimer « {name} » définitivement ?"],
  draw: ["Draw a result", "Tirer un résultat"],
  dropActor: ["Drop an actor here to place a token.", "Déposez un acteur ici pour placer un token."],
  duplicate: ["Duplicate", "Dupliquer"],
  edit: ["Edit", "Modifier"],
  empty: ["Nothing here yet.", "Rien pour l’instant."],
  endCombat: ["End combat", "Fin du combat"],
  endTurn: ["End turn", "Finir le tour"],
  gm: ["Roll to the GM", "Jet privé au MJ"],
  hide: ["Hide or show", "Cacher ou montrer"],
  hotbar: ["Macro bar", "Barre de macros"],
  image: ["Image address", "Adresse de l’image"],
  import: ["Import", "Importer"],
  imported: ["“{name}” is imported.", "Import de « {name} » terminé."],
  initiative: ["Initiative", "Initiative"],
  Item: ["Items", "Objets"],
  JournalEntry: ["Journal", "Journaux"],
  keyBindings: ["Keyboard shortcuts", "Raccourcis clavier"],
  LIMITED: ["Limited", "Limité"],
  name: ["Name", "Nom"],
  nextRound: ["Next round", "Round suivant"],
  nextTurn: ["Next turn", "Tour suivant"],
  no: ["No", "Non"],
  noCombat: ["No combat", "Aucun combat"],
  NONE: ["None", "Aucun"],
  noRegion: ["In no region", "Hors de toute région"],
  notStarted: ["Not started", "Pas commencé"],
  notViewable: ["You may not view this document.", "Vous n’avez pas le droit de voir ce document."],
  OBSERVER: ["Observer", "Observateur"],
  OWNER: ["Owner", "Propriétaire"],
  ownership: ["Ownership", "Droits"],
  previousRound: ["Previous round", "Round précédent"],
  previousTurn: ["Previous turn", "Tour précédent"],
  public: ["Public roll", "Jet public"],
  region: ["Region", "Région"],
  remove: ["Remove", "Retirer"],
  resetAll: ["Reset initiative", "Réinitialiser l’initiative"],
  reveal: ["Reveal to everyone", "Révéler à tous"],
  rollAll: ["Roll for all", "Lancer pour tous"],
  rolledPrivately: ["{name} rolled in private", "{name} a lancé les dés en privé"],
  rollInitiative: ["Roll initiative", "Lancer l’initiative"],
  rollNPC: ["Roll for NPCs", "Lancer pour les PNJ"],
  RollTable: ["Roll tables", "Tables aléatoires"],
  round: ["Round {name}", "Round {name}"],
  save: ["Save", "Enregistrer"],
  Scene: ["Scenes", "Scènes"],
  self: ["Roll to yourself", "Jet pour soi"],
  settings: ["Settings", "Paramètres"],
  sidebar: ["Sidebar", "Barre latérale"],
  slot: ["Empty slot {name}", "Emplacement {name}, vide"],
  startCombat: ["Begin combat", "Commencer le combat"],
  statuses: ["Statuses", "États"],
  target: ["Target", "Cibler"],
  text: ["Text", "Texte"],
  to: ["To: {name}", "À : {name}"],
  type: ["Type", "Type"],
  unknownCommand: ["{name} is not a chat command.", "{name} n’est pas une commande."],
  yes: ["Yes", "Oui"],
} as const;

export type Word = keyof typeof WORDS;

export function word(key: Word, name: string | number = ""): string {
  return WORDS[key][host.game.i18n.lang === "fr" ? 1 : 0].replace("{name}", () => String(name));
}

export function allWords(): Record<string, string> {
  return Object.fromEntries((Object.keys(WORDS) as Word[]).map((key) => [key, word(key)]));
}

export function timeSince(timestamp: number | string | Date): string {
  const minutes = Math.round((new Date(timestamp).getTime() - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat(host.game.i18n.lang, { numeric: "auto", style: "short" });
  if (minutes > -60) return minutes < 0 ? format.format(minutes, "minute") : format.format(0, "second");
  return minutes > -1440
    ? format.format(Math.round(minutes / 60), "hour")
    : format.format(Math.round(minutes / 1440), "day");
}
