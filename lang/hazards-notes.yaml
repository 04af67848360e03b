CYZE:
  Hazard:
    Note:
      Rolls: { fr: "{name}, {skill} : {result}", en: "{name}, {skill}: {result}" }
      NoDice: { fr: "{name} n’a aucun dé en {skill}.", en: "{name} has no dice for {skill}." }
      Throws: { fr: "{figure} {dice} : {result}", en: "{figure} {dice}: {result}" }
      Already: { fr: "Rien de neuf pour {name} ({hazard}).", en: "Nothing new for {name} ({hazard})." }
      Unscathed: { fr: "{name} s’en tire indemne.", en: "{name} is unscathed." }
      Resists: { fr: "{name} résiste ({hazard}).", en: "{name} resists ({hazard})." }
      Ends: { fr: "{hazard} : c’est fini.", en: "{hazard}: it is over." }
      InTheDark: { fr: "{name} ne voit plus rien.", en: "{name} can see nothing." }
      InTheDarkFor: { fr: "{name} ne voit plus rien pendant {span}.", en: "{name} can see nothing for {span}." }
      RunsClear: { fr: "{name} file sans trébucher.", en: "{name} runs without a stumble." }
      Stumbles: { fr: "{name} heurte quelque chose dans le noir.", en: "{name} runs into something in the dark." }
      CatchesFire: { fr: "{name} prend feu.", en: "{name} catches fire." }
      FireOut: { fr: "{name} ne brûle plus.", en: "{name} is no longer burning." }
      MortalBurns:
        fr: "Brûlures mortelles : un Test de Trépas par Round, jusqu’à un jet de Soins réussi."
        en: "Mortal burns: a death save each Round, until a Healing roll succeeds."
      BurnsTreated: { fr: "{name} survivra à ces brûlures.", en: "{name} will survive these burns." }
      AtRange: { fr: "{name} · portée : {range}", en: "{name} · range: {range}" }
      OutOfReach: { fr: "Le souffle n’atteint pas {name}.", en: "The blast does not reach {name}." }
      Blast:
        one: { fr: "Le souffle porte {count} dégât.", en: "The blast carries {count} damage." }
        other: { fr: "Le souffle porte {count} dégâts.", en: "The blast carries {count} damage." }
      MustJump: { fr: "{name} doit sauter.", en: "{name} has to jump." }
      JumpAtStake:
        one:
          {
            fr: "Saut de {metres} m : {count} dégât, moins 1 par Succès.",
            en: "A jump of {metres} m: {count} damage, less 1 a success.",
          }
        other:
          {
            fr: "Saut de {metres} m : {count} dégâts, moins 1 par Succès.",
            en: "A jump of {metres} m: {count} damage, less 1 a success.",
          }
      Afloat: { fr: "{name} se maintient à flot.", en: "{name} stays afloat." }
      Sinks: { fr: "{name} coule.", en: "{name} goes under." }
      ArmourSinks: { fr: "Son armure entraîne {name} vers le fond.", en: "Metal armour drags {name} down." }
      UnderWater:
        {
          fr: "{name} est sous l’eau : un jet d’Endurance par Round.",
          en: "{name} is under water: a Stamina roll each Round.",
        }
      HoldsBreath: { fr: Retient son souffle., en: Holds their breath. }
      StartsDrowning: { fr: "{name} se noie.", en: "{name} starts to drown." }
      Poisoned:
        lethal:
          { fr: "Le poison ronge {name} : 1 dégât par Round.", en: "The poison eats at {name}: 1 damage a Round." }
        paralysing: { fr: "{name} ne peut plus bouger pendant {span}.", en: "{name} cannot move for {span}." }
        sleeping: { fr: "{name} s’endort pour {span}.", en: "{name} falls asleep for {span}." }
      FallsSick: { fr: "{name} tombe malade ({hazard}).", en: "{name} falls sick ({hazard})." }
      Cured: { fr: "{name} guérit ({hazard}).", en: "{name} recovers ({hazard})." }
      Nursed: { fr: "{carer} veille sur {name}.", en: "{carer} looks after {name}." }
      NotNursed: { fr: "Plus personne ne veille sur {name}.", en: "Nobody looks after {name} now." }
      InTheCold:
        { fr: "{name} a froid : un jet d’Endurance par {every}.", en: "{name} is cold: a Stamina roll each {every}." }
      Endures: { fr: Tient bon dans le froid., en: Bears the cold. }
      Hypothermia: { fr: "{name} est en hypothermie.", en: "{name} is hypothermic." }
      Warmed:
        {
          fr: "{name} se réchauffe, mais le froid guette toujours.",
          en: "{name} warms up, but the cold is still out there.",
        }
      Fasts: { fr: "{name} ne mange plus.", en: "{name} stops eating." }
      Starving:
        {
          fr: "La faim tenaille {name}, dont la Santé ne remonte plus.",
          en: "{name} is starving, and no longer heals damage.",
        }
      StaysAwake: { fr: "{name} ne dort plus.", en: "{name} stops sleeping." }
      Insomnia: { fr: "{name} ne peut plus dormir pendant {span}.", en: "{name} cannot sleep for {span}." }
      Sleepless:
        {
          fr: "{name} manque de sommeil, et son stress ne guérit plus.",
          en: "{name} lacks sleep, and no longer heals stress.",
        }
      SleepsWell: { fr: Sommeil réparateur., en: A sound sleep. }
      Rested: { fr: "{name} a rattrapé son sommeil.", en: "{name} has caught up on sleep." }
      Remedied:
        light: { fr: "{name} y voit de nouveau.", en: "{name} can see again." }
        rescue: { fr: "{name} est hors de l’eau.", en: "{name} is out of the water." }
        antidote: { fr: "L’antidote agit sur {name} ({hazard}).", en: "The antidote works on {name} ({hazard})." }
        shelter: { fr: "{name} est au chaud.", en: "{name} is somewhere warm." }
        eat: { fr: "{name} mange à sa faim.", en: "{name} eats their fill." }
        sleep: { fr: "{name} passe un Quart au lit.", en: "{name} spends a Shift in bed." }
    Broken:
      drowning: { fr: "Sans secours, {name} mourra dans un Tour.", en: "Unless rescued, {name} will die in a Stretch." }
      disease:
        {
          fr: "Sans aide, la maladie emportera {name} dans un jour.",
          en: "Without help, the disease will take {name} in a day.",
        }
      cold:
        {
          fr: "Sans chaleur, {name} mourra à l’heure du prochain jet.",
          en: "Without warmth, {name} will die when the next roll is due.",
        }
      hunger: { fr: "Sans nourriture, {name} mourra dans une semaine.", en: "Without food, {name} will die in a week." }
      sleep:
        {
          fr: "À bout de fatigue, {name} sombre pour un Quart.",
          en: "Worn out, {name} sleeps like a stone for a Shift.",
        }
    Dies:
      fire: { fr: "{name} succombe à ses brûlures.", en: "{name} dies of the burns." }
      drowning: { fr: "{name} meurt par noyade.", en: "{name} drowns." }
      poison: { fr: "{name} succombe au poison.", en: "{name} dies of the poison." }
      disease: { fr: "{name} succombe à la maladie.", en: "{name} dies of the disease." }
      cold: { fr: "{name} meurt de froid.", en: "{name} freezes to death." }
      hunger: { fr: "{name} meurt de faim.", en: "{name} starves to death." }
