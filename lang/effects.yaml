CYZE:
  Effect:
    None: { fr: Aucun effet sur les dés, en: No effect on the dice }
    AnyRoll: { fr: tous les jets, en: all rolls }
    RollsOf: { fr: "jets en {attribute}", en: "{attribute} rolls" }
    Dice: { fr: "{rolls} {amount}", en: "{rolls} {amount}" }
    Swap: { fr: "{rolls} avec {attribute}", en: "{rolls} with {attribute}" }
    Push: { fr: "Une poussée de plus ({rolls})", en: "One more push ({rolls})" }
    Harm: { fr: "{harm} à chaque jet ({rolls})", en: "{harm} on each roll ({rolls})" }
    Limited: { fr: "{text} ({limit})", en: "{text} ({limit})" }
    Resisted: { fr: "{text}, sauf jet de {skill} réussi", en: "{text}, unless {skill} succeeds" }
    Maximum:
      health: { fr: "Santé maximale {amount}", en: "Maximum Health {amount}" }
      sanity: { fr: "Santé Mentale maximale {amount}", en: "Maximum Sanity {amount}" }
      load: { fr: "Limite d’encombrement {amount}", en: "Load limit {amount}" }
    Periodic:
      once: { fr: "{blow} au bout d’un {unit}", en: "{blow} after one {unit}" }
      always: { fr: "{blow} à chaque {unit}", en: "{blow} each {unit}" }
      asleep: { fr: "{blow} à chaque {unit} de sommeil", en: "{blow} each {unit} of sleep" }
      sober: { fr: "{blow} par {unit} sans alcool", en: "{blow} each {unit} without a drink" }
      exposed: { fr: "{blow} par {unit} d’exposition", en: "{blow} each {unit} of exposure" }
    Outcome:
      sleepless: { fr: Repos gâché, en: Rest spoilt }
      prompt: { fr: Une crise, en: An episode }
      infection: { fr: "Infection de virulence {count}", en: "Infection of virulence {count}" }
  Circumstance:
    always: { fr: toujours, en: always }
    chosen: { fr: quand la situation s’y prête, en: when it fits }
    weapon: { fr: avec le type d’arme choisi, en: with the chosen type of weapon }
    treating: { fr: auprès d’un patient, en: on a patient }
    stabilising: { fr: pour sauver un mourant, en: to save the dying }
    blocking: { fr: pour parer, en: to block }
    sniping: { fr: "coup unique, à longue portée, depuis une cachette", en: "single shot, at long range, from hiding" }
    allIn: { fr: en sacrifiant l’action rapide, en: giving up the fast action }
    sensingThreat: { fr: pour sentir venir une menace, en: to sense a threat }
    cold: { fr: contre le froid, en: against the cold }
    fumes: { fr: contre les gaz et les miasmes, en: against gas and foul air }
    smothering: { fr: pour étouffer des flammes, en: to smother flames }
  Capability:
    antidote: { fr: Arrête un poison, en: Stops a poison }
    food: { fr: Nourrit pour un jour, en: Feeds for a day }
    lucky: { fr: Choisit entre deux blessures critiques subies, en: Picks between two critical injuries suffered }
    killer: { fr: Choisit entre deux blessures critiques infligées, en: Picks between two critical injuries dealt }
    secondWind: { fr: Peut se relever une fois brisé, en: Can get back up once broken }
    fastHealing: { fr: Guérit deux fois plus vite, en: Heals twice as fast }
    bodyguard: { fr: Peut prendre le coup destiné à un proche, en: Can take the hit meant for someone near }
    merciless: { fr: Achève sans jet d’Empathie, en: Finishes a foe with no Empathy roll }
    quickDraw: { fr: Dégaine sans action, en: Draws with no action }
    fastReflexes: { fr: Tire deux cartes d’initiative, en: Draws two initiative cards }
    slowMovement: { fr: Se déplacer est une action lente, en: Moving is a slow action }
    disabledArm: { fr: Un bras inutilisable, en: One arm out of use }
    helpless: { fr: Incapable d’agir, en: Unable to act }
    nocturnal: { fr: Ne dort que le jour, en: Sleeps only by day }
    blind: { fr: Ne voit rien, en: Cannot see }
