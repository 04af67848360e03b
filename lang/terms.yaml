TYPES:
  Actor:
    investigator: { fr: Investigateur, en: Investigator }
    npc: { fr: PNJ, en: NPC }
    monster: { fr: Monstre, en: Monster }
  Item:
    weapon: { fr: Arme, en: Weapon }
    armor: { fr: Armure, en: Armour }
    gear: { fr: Équipement, en: Gear }
    talent: { fr: Talent, en: Talent }
    injury: { fr: Blessure critique, en: Critical injury }
    archetype: { fr: Archétype, en: Archetype }
    hazard: { fr: Danger, en: Hazard }
    tome: { fr: Ouvrage impie, en: Tome }
    ritual: { fr: Rituel, en: Ritual }
    monsterAction: { fr: Action de monstre, en: Monster action }
  JournalEntryPage:
    handout: { fr: Aide de jeu, en: Handout }
  RegionBehavior:
    cthulhu-yze:
      zone: { fr: Zone de combat, en: Combat zone }
  ChatMessage:
    request: { fr: Demande de jet, en: Roll request }
    roll: { fr: Jet de dés, en: Roll }
    report: { fr: Compte rendu, en: Report }
CYZE:
  Attribute:
    strength: { fr: Force, en: Strength }
    agility: { fr: Agilité, en: Agility }
    wits: { fr: Esprit, en: Wits }
    empathy: { fr: Empathie, en: Empathy }
  Skill:
    force: { fr: Vigueur, en: Force }
    melee: { fr: Mêlée, en: Melee }
    stamina: { fr: Endurance, en: Stamina }
    marksmanship: { fr: Tir, en: Marksmanship }
    mobility: { fr: Mobilité, en: Mobility }
    stealth: { fr: Discrétion, en: Stealth }
    crafting: { fr: Bricolage, en: Crafting }
    observation: { fr: Observation, en: Observation }
    survival: { fr: Survie, en: Survival }
    healing: { fr: Soins, en: Healing }
    insight: { fr: Psychologie, en: Insight }
    persuasion: { fr: Persuasion, en: Persuasion }
    mythos: { fr: Mythe de Cthulhu, en: Cthulhu Mythos }
  Gauge:
    health: { fr: Santé, en: Health }
    sanity: { fr: Santé Mentale, en: Sanity }
  Trait:
    bigDream: { fr: Grand rêve, en: Big Dream }
    pride: { fr: Fierté, en: Pride }
    weakness: { fr: Faiblesse, en: Weakness }
    darkSecret: { fr: Sombre secret, en: Dark Secret }
    relationships: { fr: Relations, en: Relationships }
  Difficulty:
    trivial: { fr: Trivial, en: Trivial }
    simple: { fr: Simple, en: Simple }
    easy: { fr: Facile, en: Easy }
    average: { fr: Moyen, en: Average }
    demanding: { fr: Exigeant, en: Demanding }
    hard: { fr: Difficile, en: Hard }
    formidable: { fr: Formidable, en: Formidable }
  Range:
    engaged: { fr: Contact, en: Engaged }
    short: { fr: Courte, en: Short }
    medium: { fr: Moyenne, en: Medium }
    long: { fr: Longue, en: Long }
    extreme: { fr: Extrême, en: Extreme }
  TimeUnit:
    round: { fr: Round, en: Round }
    stretch: { fr: Tour, en: Stretch }
    shift: { fr: Quart, en: Shift }
    day: { fr: jour, en: day }
  Status:
    broken: { fr: Brisé, en: Broken }
    dead: { fr: Mort, en: Dead }
    prone: { fr: À terre, en: Prone }
    cover: { fr: À couvert, en: In cover }
    aiming: { fr: En joue, en: Aiming }
    grappled: { fr: Agrippé, en: Grappled }
    grappling: { fr: Tient prise, en: Grappling }
    asleep: { fr: Endormi, en: Asleep }
    paralysed: { fr: Paralysé, en: Paralysed }
    burning: { fr: En feu, en: Burning }
    drowning: { fr: Noyade, en: Drowning }
    poisoned: { fr: Empoisonné, en: Poisoned }
    sick: { fr: Malade, en: Sick }
    hypothermic: { fr: Hypothermie, en: Hypothermic }
    starving: { fr: Affamé, en: Starving }
    sleepless: { fr: Privé de sommeil, en: Sleep-deprived }
    blind: { fr: Aveugle, en: Blind }
    insane: { fr: Folie définitive, en: Lost to madness }
  WeaponFamily:
    unarmed: { fr: Mains nues, en: Bare hands }
    blunt: { fr: Armes contondantes, en: Blunt weapons }
    knife: { fr: Couteaux, en: Knives }
    sword: { fr: Épées, en: Swords }
    axe: { fr: Haches, en: Axes }
    spear: { fr: Lances, en: Spears }
    thrown: { fr: Armes de jet, en: Thrown weapons }
    sling: { fr: Frondes, en: Slings }
    bow: { fr: Arcs, en: Bows }
    crossbow: { fr: Arbalètes, en: Crossbows }
    pistol: { fr: Armes de poing, en: Handguns }
    rifle: { fr: Fusils, en: Rifles }
    shotgun: { fr: Fusils de chasse, en: Shotguns }
    automatic: { fr: Armes automatiques, en: Automatic weapons }
