TYPES:
  ChatMessage:
    ritual: { fr: Rituel accompli, en: Ritual cast }
CYZE:
  Mythos:
    Rank: { fr: "Rang du Mythe", en: "Mythos rank" }
    OfRank: { fr: "Rang {rank}", en: "Rank {rank}" }
    Gap: { fr: "Écart de rang", en: "Gap in rank" }
    Rituals: { fr: "Rituels", en: "Rituals" }
    Ingredients: { fr: "Ingrédients", en: "Ingredients" }
    Duration: { fr: "Durée", en: "Casting time" }
    Unit: { fr: "Unité", en: "Unit" }
    Instant: { fr: "Instantané", en: "Instant" }
    Fright: { fr: "Frayeur", en: "Fright" }
    FrightHint: { fr: "Le stress infligé aux témoins.", en: "The stress dealt to onlookers." }
    LooseLeaves: { fr: "Feuillets isolés", en: "Loose leaves" }
    Read: { fr: "Lire", en: "Read" }
    Reading: { fr: "Lecture", en: "Reading" }
    ReadingOf: { fr: "Lecture : {tome}", en: "Reading: {tome}" }
    ReadingTakes: { fr: "Temps de lecture : {time}.", en: "Reading time: {time}." }
    Understood: { fr: "{name} a compris « {tome} ».", en: "{name} has understood “{tome}”." }
    NotUnderstood:
      fr: "{name} referme « {tome} » sans l’avoir compris."
      en: "{name} closes “{tome}” none the wiser."
    Unmasked:
      fr: "Ce livre n’était pas ce qu’il semblait : {name} connaît maintenant son vrai titre."
      en: "This book was not what it seemed: {name} now knows its true title."
    NothingNew:
      fr: "{name} en savait déjà autant : son rang ne change pas."
      en: "{name} already knew as much, and gains no rank."
    Holds:
      one: { fr: "L’ouvrage renferme {count} rituel.", en: "The tome holds {count} ritual." }
      other: { fr: "L’ouvrage renferme {count} rituels.", en: "The tome holds {count} rituals." }
    NoRituals: { fr: "Cet ouvrage ne renferme aucun rituel.", en: "This tome holds no rituals." }
    Learn: { fr: "Apprendre", en: "Learn" }
    LearnNamed: { fr: "Apprendre : {ritual}", en: "Learn: {ritual}" }
    LearningOf: { fr: "Étude : {ritual}", en: "Study: {ritual}" }
    Learned: { fr: "{name} sait désormais accomplir « {ritual} ».", en: "{name} can now perform “{ritual}”." }
    NotLearned:
      fr: "Le rituel échappe à {name}, qui pourra réessayer quand son rang aura monté."
      en: "The ritual eludes {name}, who may try again after a rise in rank."
    Rises:
      fr: "{name} passe au rang {rank} du Mythe. Sa Santé Mentale maximale tombe à {max}, pour toujours."
      en: "{name} rises to Mythos rank {rank}. Maximum Sanity falls to {max}, for good."
    Lost:
      fr: "{name} a perdu la raison, sans retour. Son destin appartient au MJ."
      en: "{name} is lost to madness, beyond recall, and now belongs to the GM."
    Change:
      Understood: { fr: "Ouvrage compris", en: "Tome understood" }
      Learned: { fr: "Rituel appris", en: "Ritual learned" }
    Warning:
      Point:
        fr: "Une réussite coûte à {name} un point de Santé Mentale maximale (sur {max}), pour toujours."
        en: "A success costs {name} one point of maximum Sanity (out of {max}), for good."
      Last:
        fr: "Une réussite coûte à {name} son dernier point de Santé Mentale : ce sera la folie, sans retour."
        en: "A success costs {name} the last point of Sanity: madness, beyond recall."
      Mishap:
        one:
          fr: "Le rituel réussit toujours, mais on lance {count} dé : {chance} de risque d’accident. Certains coûtent de la Santé Mentale pour toujours, ou le personnage lui-même."
          en: "The ritual always works, but {count} die is thrown: a {chance} risk of a mishap. Some cost Sanity for good, or the character."
        other:
          fr: "Le rituel réussit toujours, mais on lance {count} dés : {chance} de risque d’accident. Certains coûtent de la Santé Mentale pour toujours, ou le personnage lui-même."
          en: "The ritual always works, but {count} dice are thrown: a {chance} risk of a mishap. Some cost Sanity for good, or the character."
      OneLeft:
        fr: "Il ne reste qu’un point de Santé Mentale maximale."
        en: "Only one point of maximum Sanity is left."
    State:
      Read:
        one: { fr: "Lu une fois, en vain", en: "Read once, in vain" }
        other: { fr: "Lu {count} fois, en vain", en: "Read {count} times, in vain" }
      Understood: { fr: "Compris", en: "Understood" }
      Rose:
        one: { fr: "Compris : +{count} rang", en: "Understood: +{count} rank" }
        other: { fr: "Compris : +{count} rangs", en: "Understood: +{count} ranks" }
      Copy: { fr: "Copié d’un ouvrage", en: "Copied from a tome" }
      learned: { fr: "Appris", en: "Learned" }
      noBook: { fr: "Appris, sans l’ouvrage", en: "Learned, book not at hand" }
      hidden: { fr: "Ouvrage à comprendre d’abord", en: "Tome not yet understood" }
      tooHigh: { fr: "Exige le rang {rank}", en: "Needs rank {rank}" }
      tried: { fr: "Raté : à retenter au rang {rank}", en: "Failed: try again at rank {rank}" }
      open: { fr: "À étudier", en: "Can be studied" }
    Panel:
      Title: { fr: "Lectures et rituels", en: "Readings and rituals" }
      Empty: { fr: "Aucune lecture impie. Pourvu que cela dure.", en: "No unholy reading so far. Long may it last." }
    Tome:
      Cover: { fr: "Un vieux livre", en: "An old book" }
      Disguise: { fr: "Déguiser", en: "Disguise" }
      DisguiseHint:
        fr: "Ce titre, cette image, ce texte et le rang restent cachés aux joueurs qui n’ont pas compris l’ouvrage, et rien ne les avertit avant la lecture. Ôtez le déguisement pour les modifier."
        en: "This title, picture and text, and the rank, are hidden from players who have not understood the tome, and nothing warns them before they read. Take the disguise off to edit them."
      Sealed:
        fr: "Il faut comprendre cet ouvrage pour savoir ce qu’il enseigne."
        en: "This tome must be understood before it shows what it teaches."
      Drop:
        fr: "Déposez un rituel ici pour le copier dans l’ouvrage."
        en: "Drop a ritual here to copy it into the tome."
      Readers: { fr: "Lecteurs", en: "Readers" }
      Edit: { fr: "Modifier l’original", en: "Edit the original" }
      EditHint:
        fr: "Modifiez ce rituel, puis cliquez sur « Recopier l’original » dans l’ouvrage."
        en: "Edit this ritual, then click “Copy the original again” in the tome."
      Refresh: { fr: "Recopier l’original", en: "Copy the original again" }
      Refreshed: { fr: "« {name} » est à jour dans l’ouvrage.", en: "“{name}” is up to date in the tome." }
      Remove: { fr: "Retirer le rituel", en: "Remove the ritual" }
      RemoveAsk:
        fr: "Retirer « {name} » de l’ouvrage ? Ceux qui l’ont appris s’en souviendront."
        en: "Remove “{name}” from the tome? Those who have learned it will remember it."
    Link:
      creature: { fr: "Créature", en: "Creature" }
      hazard: { fr: "Danger", en: "Hazard" }
      Remove: { fr: "Retirer le lien", en: "Remove the link" }
      Drop:
        fr: "Déposez ici la créature ou le danger que le rituel fait venir."
        en: "If the ritual brings a creature or a hazard, drop it here."
    Cast:
      Button: { fr: "Accomplir", en: "Cast" }
      Title: { fr: "Rituel : {ritual}", en: "Ritual: {ritual}" }
      Submit: { fr: "Accomplir le rituel", en: "Cast the ritual" }
      Needs: { fr: "Ce qu’il faut", en: "What it takes" }
      BookAtHand: { fr: "L’ouvrage, ou sa copie, est à portée de main.", en: "The book, or its copy, is at hand." }
      Copy: { fr: "J’ai une copie, ou l’on me prête l’ouvrage", en: "I have a copy, or the loan of the book" }
      CopyHint: { fr: "L’ouvrage n’est pas dans vos affaires.", en: "The book is not among the things you carry." }
      HasIngredients: { fr: "J’ai les ingrédients", en: "I have the ingredients" }
      HasTime: { fr: "J’ai le temps", en: "I have the time" }
      Works: { fr: "Le rituel opère", en: "The ritual takes effect" }
      FromCopy:
        fr: "{name} officie d’après une copie, ou un volume d’emprunt."
        en: "{name} works from a copy, or a borrowed volume."
      Creature: { fr: "Créature attirée", en: "Creature drawn" }
      Summon: { fr: "Faire venir : {name}", en: "Bring in: {name}" }
      Summoned: { fr: "La créature a rejoint vos acteurs.", en: "It is now among your actors." }
      Frighten: { fr: "Effrayer les témoins", en: "Frighten the onlookers" }
      Unleash: { fr: "Exposer au danger", en: "Expose to the hazard" }
    TakeOver:
      Title: { fr: "Reprendre en PNJ", en: "Take over as an NPC" }
      Label: { fr: "Reprendre {name} en PNJ", en: "Take {name} over as an NPC" }
      Detail:
        fr: "Le joueur garde l’ancienne fiche, en lecture seule."
        en: "The player keeps the old sheet, read-only."
      Done:
        fr: "{name} passe aux mains du MJ. Il est temps de créer un nouvel investigateur."
        en: "{name} passes into the GM’s hands. It is time to make a new investigator."
    Scenario:
      Title: { fr: "Fin du scénario : le Mythe", en: "Scenario’s end: the Mythos" }
      Rank: { fr: "Rang du Mythe du scénario", en: "The scenario’s Mythos rank" }
      Met: { fr: "D’après ce qu’ils ont rencontré :", en: "Based on what they encountered:" }
      NothingMet:
        fr: "Aucun monstre ni rituel dans le chat depuis le dernier scénario. Comptez 1 pour un prodige entrevu, 2 pour un culte et ses créatures, 5 pour un Grand Ancien."
        en: "No monster or ritual in the chat since the last scenario. Reckon 1 for a wonder glimpsed, 2 for a cult and its creatures, 5 for a Great Old One."
      Witnesses: { fr: "Les témoins", en: "The witnesses" }
      Standing: { fr: "Rang {rank}, Santé Mentale maximale {max}", en: "Rank {rank}, maximum Sanity {max}" }
      Throws:
        one: { fr: "{name} lance {count} dé.", en: "{name} throws {count} die." }
        other: { fr: "{name} lance {count} dés.", en: "{name} throws {count} dice." }
      Submit: { fr: "Demander les jets", en: "Ask for the rolls" }
      Intro:
        fr: "L’affaire est close, mais on n’oublie pas ce qu’on a vu. Rang du Mythe : {count}. Un 6 fait monter d’un rang, et noircit une case de Santé Mentale, pour toujours."
        en: "The case is closed, but what was seen stays seen. Mythos rank: {count}. A 6 brings one more rank, and blackens a Sanity box for good."
      RollFor:
        one: { fr: "Lancer {count} dé", en: "Throw {count} die" }
        other: { fr: "Lancer {count} dés", en: "Throw {count} dice" }
      Haunted: { fr: "Le Mythe s’impose", en: "The Mythos sinks in" }
      Unscathed: { fr: "Indemne", en: "Unscathed" }
      Roll: { fr: "Ce que l’on a vu", en: "What was seen" }
      Spared:
        fr: "{name} parvient à ne pas comprendre. Son rang ne change pas."
        en: "{name} manages not to understand, and gains no rank."
