CYZE:
  Hazard:
    Expose: { fr: Exposer à un danger, en: Expose to a hazard }
    Submit: { fr: Exposer, en: Expose }
    Victims: { fr: Qui est touché, en: Who is struck }
    Running: { fr: Dangers en cours, en: Running hazards }
    More: { fr: "{count} de plus", en: "{count} more" }
    Timers: { fr: Échéances, en: Timers }
    RunMark: { fr: "{status} : lancer le décompte", en: "{status}: start its timer" }
    Fast: { fr: Ne plus manger, en: Stop eating }
    StayAwake: { fr: Ne plus dormir, en: Stop sleeping }
    Jump: { fr: Sauter (Mobilité), en: Jump (Mobility) }
    Night: { fr: Sommeil, en: Sleep }
    Carer: { fr: Soignant, en: Carer }
    NursedBy: { fr: "Aux soins de {name}", en: "Nursed by {name}" }
    SleptByDay: { fr: A dormi un Quart de jour, en: Slept a Shift by day }
    RemedyTitle: { fr: "{remedy} · {name}", en: "{remedy} · {name}" }
    CarerHint:
      fr: Chaque jour, le soignant fait le jet d’infection à la place du malade, en Soins +2.
      en: Each day, the carer makes the infection roll for the patient, with Healing +2.
    NobodyAround:
      fr: Le groupe est vide, et la scène aussi. Passez par la fiche d’un personnage.
      en: The party is empty, and so is the scene. Start from a character’s sheet.
    RunTakesRoll:
      fr: "Il fait trop noir : choisissez « Courir dans le noir »."
      en: "It is too dark: choose “Run in the dark”."
    NoVictim: { fr: Désignez au moins un personnage., en: Name at least one character. }
    NoHelper: { fr: Aucun de vos personnages n’est en état d’aider., en: None of your characters is fit to help. }
    NoAntidote:
      fr: Aucun de vos personnages ne porte d’antidote. Le MJ peut s’en passer.
      en: None of your characters carries an antidote. The GM can do without one.
    UnfitCarer: { fr: "{name} ne peut pas soigner ce malade.", en: "{name} cannot nurse this patient." }
    CannotSleep: { fr: "{name} ne peut pas dormir : {hazard}.", en: "{name} cannot sleep: {hazard}." }
    TooLate:
      { fr: "Cela ne sert plus à rien contre « {hazard} ».", en: "That is no longer any use against “{hazard}”." }
    Gone: { fr: Ce danger est introuvable., en: This hazard cannot be found. }
    NotAHazard:
      fr: Il faut un objet de type Danger, ou un danger décrit par sa nature (kind).
      en: This needs a Hazard item, or a hazard described by its kind.
    NotAHeight:
      fr: "{field} : « {value} » n’est pas une hauteur entre 0 et {max} mètres."
      en: "{field}: “{value}” is not a height from 0 to {max} metres."
    Setting:
      trackHunger:
        Name: { fr: Suivre la faim, en: Track hunger }
        Hint:
          fr: Les fiches et les temps morts permettent de dire qui ne mange plus. Les autres mangent sans rien noter.
          en: Sheets and downtimes let you say who stops eating. Everyone else eats, with nothing to note.
      trackSleep:
        Name: { fr: Suivre le sommeil, en: Track sleep }
        Hint:
          fr: Les fiches et les temps morts permettent de dire qui ne dort plus. Un traumatisme ou un contrecoup qui trouble le sommeil agit dans tous les cas.
          en: Sheets and downtimes let you say who stops sleeping. A trauma or a mishap that troubles sleep works either way.
    Kind:
      darkness: { fr: Obscurité, en: Darkness }
      fire: { fr: Feu, en: Fire }
      explosion: { fr: Explosion, en: Explosion }
      fall: { fr: Chute, en: Fall }
      drowning: { fr: Noyade, en: Drowning }
      poison: { fr: Poison, en: Poison }
      disease: { fr: Maladie, en: Disease }
      cold: { fr: Froid, en: Cold }
      hunger: { fr: Faim, en: Hunger }
      sleep: { fr: Manque de sommeil, en: Lack of sleep }
    Field:
      kind: { fr: Nature, en: Kind }
      intensity: { fr: Intensité, en: Intensity }
      power: { fr: Puissance, en: Power }
      range: { fr: Portée, en: Range }
      cover: { fr: Couverture, en: Cover }
      metres: { fr: Hauteur (m), en: Height (m) }
      controlled: { fr: Saut contrôlé, en: Controlled jump }
      submerged: { fr: Sous l’eau, en: Under water }
      toxicity: { fr: Toxicité, en: Toxicity }
      type: { fr: Effet, en: Effect }
      virulence: { fr: Virulence, en: Virulence }
      airborne: { fr: Dans l’air, en: Airborne }
      every: { fr: Un jet par, en: One roll each }
      duration: { fr: Durée, en: Duration }
      unit: { fr: Unité, en: Unit }
      modifier: { fr: Modificateur d’Endurance, en: Stamina modifier }
      atOnce: { fr: Effet immédiat, en: Takes hold at once }
    Hint:
      cover: { fr: "0 : celle de chacun.", en: "0: each victim’s own." }
      duration: { fr: "0 : selon la règle.", en: "0: as the rules say." }
      controlled: { fr: Chaque Succès en Mobilité ôte 1 dégât., en: Each Mobility success saves 1 damage. }
      submerged: { fr: "Sinon, la victime nage en surface.", en: "Otherwise, the victim swims at the surface." }
      airborne: { fr: Un masque à gaz aide à y résister., en: A gas mask helps. }
      atOnce: { fr: Sans jet ni délai., en: With no roll and no delay. }
    Choice:
      type:
        lethal: { fr: létal, en: lethal }
        paralysing: { fr: paralysant, en: paralysing }
        sleeping: { fr: soporifique, en: sleeping }
    Summary:
      darkness: { fr: Obscurité totale, en: Total darkness }
      fire: { fr: "Feu d’intensité {intensity}", en: "Fire of intensity {intensity}" }
      explosion: { fr: "Explosion de puissance {power}", en: "Explosion of power {power}" }
      fall: { fr: "Chute de {metres} m", en: "Fall of {metres} m" }
      drowning: { fr: "{place}", en: "{place}" }
      poison: { fr: "Poison {type} de toxicité {toxicity}", en: "Poison ({type}) of toxicity {toxicity}" }
      disease: { fr: "Maladie de virulence {virulence}", en: "Disease of virulence {virulence}" }
      cold: { fr: "Froid, un jet par {every}", en: "Cold, one roll each {every}" }
      hunger: { fr: Sans nourriture, en: Without food }
      sleep: { fr: Sans sommeil, en: Without sleep }
      Under: { fr: Sous l’eau, en: Under water }
      Afloat: { fr: En eau profonde, en: In deep water }
      Modifier: { fr: "Endurance {amount}", en: "Stamina {amount}" }
      And: { fr: "{text} · {detail}", en: "{text} · {detail}" }
    Rule:
      darkness:
        fr: Courir demande un jet de Mobilité. Attaques à −2, et pas au-delà de la portée Courte.
        en: Running takes a Mobility roll. Attacks are at −2, and reach no further than Short range.
      fire:
        fr: 1 dégât par Succès. Qui est touché brûle, plus fort à chaque Round.
        en: 1 damage a success. Whoever is hurt burns, more fiercely each Round.
      explosion:
        fr: "Dégâts de base : {count}, et +1 au Contact. Puissance −6 à portée Moyenne. Couverture et armure comptent."
        en: "Base damage: {count}, and +1 when Engaged. Power −6 at Medium range. Cover and armour count."
      fall: { fr: "Dégâts : {count}. L’armure n’y fait rien.", en: "Damage: {count}. Armour is no help." }
      drowning:
        fr: Endurance à chaque Tour pour flotter, à chaque Round sous l’eau, puis 1 dégât par Round.
        en: Stamina each Stretch to float, each Round under water, then 1 damage a Round.
      lethal:
        fr: Endurance contre la toxicité, sinon 1 dégât par Round. À 0, un second jet décide de la vie.
        en: Stamina against toxicity, or 1 damage a Round. At 0, a second roll means life or death.
      paralysing:
        fr: Endurance contre la toxicité, sinon la paralysie, un Tour par défaut.
        en: Stamina against toxicity, or paralysis, for a Stretch by default.
      sleeping:
        fr: Endurance contre la toxicité, sinon le sommeil, un Quart par défaut.
        en: Stamina against toxicity, or sleep, for a Shift by default.
      disease:
        fr: Endurance contre la virulence, chaque jour jusqu’à la réussite. 1 dégât par échec.
        en: Stamina against virulence, each day until it succeeds. 1 damage a failure.
      cold:
        fr: "Chaque échec en Endurance : 1 dégât, 1 stress, et plus de guérison."
        en: "Each failed Stamina roll: 1 damage, 1 stress, and no more healing."
      hunger:
        fr: Après un jour, la Santé ne remonte plus. Puis 1 dégât par semaine.
        en: After a day, Health stops healing. Then 1 damage a week.
      sleep:
        fr: Après un jour, le stress ne guérit plus. Avec une durée, c’est une insomnie.
        en: After a day, stress stops healing. With a duration, it is an insomnia.
    Remedy:
      putOut: { fr: Éteindre, en: Put out }
      treatBurns: { fr: Stabiliser, en: Stabilise }
      runBlind: { fr: Courir dans le noir, en: Run in the dark }
      light: { fr: Retrouver la lumière, en: Find light }
      surface: { fr: Refaire surface, en: Surface }
      rescue: { fr: Sortir de l’eau, en: Rescue }
      antidote: { fr: Antidote, en: Antidote }
      carer: { fr: Désigner un soignant, en: Name a carer }
      warmUp: { fr: Se réchauffer, en: Warm up }
      shelter: { fr: Quitter le froid, en: Leave the cold }
      eat: { fr: Manger, en: Eat }
      sleep: { fr: A dormi un Quart, en: Slept a Shift }
    Save:
      fire: { fr: "Test de Trépas · {hazard}", en: "Death save · {hazard}" }
      poison: { fr: "Dernier jet · {hazard}", en: "Last roll · {hazard}" }
    Next:
      death: { fr: "Mort {when}", en: "Death {when}" }
      deathSave: { fr: "Test de Trépas {when}", en: "Death save {when}" }
      lastRoll: { fr: "Dernier jet {when}", en: "Last roll {when}" }
      burn: { fr: "Brûle {when}", en: "Burns {when}" }
      infection: { fr: "Jet d’infection {when}", en: "Infection roll {when}" }
      stamina: { fr: "Jet d’Endurance {when}", en: "Stamina roll {when}" }
      breath: { fr: "Jet d’apnée {when}", en: "Roll to hold breath {when}" }
      damage: { fr: "1 dégât {when}", en: "1 damage {when}" }
      starving: { fr: "Faim {when}", en: "Starving {when}" }
      sleepless: { fr: "Manque de sommeil {when}", en: "Sleep-deprived {when}" }
      wakes: { fr: "Réveil {when}", en: "Wakes {when}" }
      ends: { fr: "Cesse {when}", en: "Ends {when}" }
      insomniaEnds: { fr: "Fin de l’insomnie {when}", en: "Insomnia ends {when}" }
      bedtime: { fr: "Coucher {when}", en: "Bedtime {when}" }
