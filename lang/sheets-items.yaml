CYZE:
  Field:
    Quantity: { fr: Quantité, en: Quantity }
    Weight: { fr: Poids, en: Weight }
    Carried: { fr: Sur soi, en: Carried }
    Ready: { fr: En main, en: In hand }
    Loaded: { fr: Chargée, en: Loaded }
    Worn: { fr: Revêtue, en: Worn }
    Bonus: { fr: Bonus, en: Bonus }
    Damage: { fr: Dégâts, en: Damage }
    Range: { fr: Portée, en: Range }
    Grip: { fr: Mains, en: Hands }
    Family: { fr: Type d’arme, en: Type of weapon }
    Handling: { fr: Maniement, en: Handling }
    Automatic: { fr: Tir automatique, en: Automatic fire }
    Scope: { fr: Lunette, en: Scope }
    Rating: { fr: Protection, en: Rating }
    Metal: { fr: Métallique, en: Metal }
    Vehicle: { fr: Véhicule, en: Vehicle }
    Cover: { fr: Couvert, en: Cover }
    Limit: { fr: Achats possibles, en: Times it can be taken }
    LimitHint: { fr: "0 : sans limite", en: 0 for no limit }
    Kind: { fr: Nature, en: Kind }
    Ending: { fr: Fin, en: Ends }
    HealingDice: { fr: D6 de jours, en: D6s of days }
    TimeLimit: { fr: Test de Trépas par, en: Death save each }
    StabiliseModifier: { fr: Modificateur aux Soins, en: Modifier to Healing }
    Lethal: { fr: Mortelle, en: Lethal }
    InstantDeath: { fr: Mort immédiate, en: Instant death }
    PermanentUnlessTreated: { fr: Permanente sans soins, en: Permanent unless treated }
    Treated: { fr: Soignée ou stabilisée, en: Treated or stabilised }
    Effect:
      kind: { fr: Effet, en: Effect }
      amount: { fr: Valeur, en: Amount }
      skill: { fr: Compétence, en: Skill }
      attribute: { fr: Attribut, en: Attribute }
      when: { fr: Quand, en: When }
      family: { fr: Type d’arme, en: Type of weapon }
      maximum: { fr: Maximum, en: Maximum }
      gauge: { fr: Jauge, en: Gauge }
      every: { fr: À chaque, en: Every }
      trigger: { fr: Condition, en: Condition }
      outcome: { fr: Conséquence, en: Outcome }
      capability: { fr: Particularité, en: Special trait }
  Choice:
    InjuryKind:
      physical: { fr: Physique, en: Physical }
      mental: { fr: Mentale, en: Mental }
    Handling:
      auto: { fr: Selon la portée, en: By range }
      melee: { fr: Mêlée, en: Melee }
      meleeOrThrown: { fr: Mêlée ou lancer, en: Melee or thrown }
      thrown: { fr: Lancer, en: Thrown }
      nocked: { fr: À encocher, en: Nocked }
      singleShot: { fr: À un coup, en: Single shot }
      magazine: { fr: À répétition, en: Repeating }
    Ending:
      healing: { fr: Après guérison, en: Once healed }
      shift: { fr: Un Quart, en: One Shift }
      treatment: { fr: Jusqu’aux Soins, en: Until treated }
      never: { fr: Permanente, en: Permanent }
    Effect:
      dice: { fr: Dés en plus ou en moins, en: More or fewer dice }
      swap: { fr: Autre attribut, en: Another attribute }
      push: { fr: Poussée en plus, en: Extra push }
      maximum: { fr: Maximum modifié, en: Changed maximum }
      harm: { fr: Jet douloureux, en: Harm on a roll }
      periodic: { fr: Mal récurrent, en: Recurring }
      capability: { fr: Particularité, en: Special trait }
    Maximum:
      health: { fr: Santé, en: Health }
      sanity: { fr: Santé Mentale, en: Sanity }
      load: { fr: Encombrement, en: Load }
    Trigger:
      always: { fr: Toujours, en: Always }
      asleep: { fr: En dormant, en: Asleep }
      sober: { fr: Sans alcool, en: Without a drink }
      exposed: { fr: Tant qu’on y est exposé, en: While exposed }
    Outcome:
      harm: { fr: Dégâts ou stress, en: Damage or stress }
      sleepless: { fr: Repos gâché, en: Rest spoilt }
      prompt: { fr: Une crise, en: An episode }
      infection: { fr: Infection, en: Infection }
