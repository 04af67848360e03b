CYZE:
  Combat:
    Contest:
      Window: { fr: "Opposition : {name}", en: "Opposed roll: {name}" }
      Kind:
        opposed: { fr: "Jet en opposition", en: "Opposed roll" }
        persuade: { fr: "Persuader", en: "Persuade" }
        interrogate: { fr: "Interroger", en: "Interrogate" }
        sneak: { fr: "Attaque furtive", en: "Sneak attack" }
        chase: { fr: "Poursuite", en: "Chase" }
      Title:
        opposed: { fr: "{skill} contre {against} ({name})", en: "{skill} against {against} ({name})" }
        persuade: { fr: "Persuader {name}", en: "Persuading {name}" }
        interrogate: { fr: "Interroger {name}", en: "Interrogating {name}" }
        sneak: { fr: "Surprendre {name}", en: "Sneaking up on {name}" }
        chase: { fr: "Course-poursuite avec {name}", en: "Chase with {name}" }
      What: { fr: "Situation", en: "Situation" }
      Opponent: { fr: "Adversaire", en: "Opponent" }
      Skill: { fr: "Compétence", en: "Skill" }
      Against: { fr: "Compétence adverse", en: "Opposing skill" }
      OpponentModifier: { fr: "Modificateur adverse", en: "Opponent’s modifier" }
      YourRoll: { fr: "Votre jet", en: "Your roll" }
      Resists: { fr: "L’adversaire résiste", en: "The opponent resists" }
      ResistsHint:
        fr: "Il répond avec Psychologie. Il doit vous entendre."
        en: "They answer with Insight. They must be able to hear you."
      Captive: { fr: "Adversaire captif", en: "Opponent held captive" }
      CaptiveHint:
        fr: "+1. Captif ou non, il répond avec Endurance."
        en: "+1. Captive or not, they answer with Stamina."
      Close: { fr: "Jusqu’au contact", en: "All the way to Engaged" }
      CloseHint: { fr: "−2, pour frapper au corps à corps.", en: "−2, to strike in close combat." }
      Watchful: { fr: "La cible est aux aguets", en: "The target is keeping watch" }
      WatchfulHint: { fr: "Elle répond avec Observation.", en: "They answer with Observation." }
      Role: { fr: "Votre rôle", en: "Your part" }
      Gap: { fr: "Distance", en: "Gap" }
      vehicle: { fr: "Votre véhicule", en: "Your vehicle" }
      opponentVehicle: { fr: "Véhicule adverse", en: "Opponent’s vehicle" }
      OnFoot: { fr: "À pied", en: "On foot" }
      Dice:
        one: { fr: "{name} répond avec {count} dé.", en: "{name} answers with {count} die." }
        other: { fr: "{name} répond avec {count} dés.", en: "{name} answers with {count} dice." }
      OddsHint:
        { fr: "Ces chances ne tiennent pas compte du jet adverse.", en: "These odds leave out the opponent’s roll." }
      Nobody:
        fr: "Aucun adversaire en vue : ciblez un jeton, ou demandez au MJ de l’ajouter au combat."
        en: "No opponent in sight: target a token, or ask the GM to add them to the fight."
      Oneself: { fr: "Il faut un autre personnage pour adversaire.", en: "The opponent must be another character." }
      Waiting: { fr: "{name} n’a pas encore répondu.", en: "{name} has not answered yet." }
      Offer:
        answer: { fr: "Répondre : {skill}", en: "Answer: {skill}" }
        pride: { fr: "Utiliser sa Fierté", en: "Use Pride" }
        stand: { fr: "En rester là", en: "Let it stand" }
      Answer:
        one: { fr: "{name} répond ({skill}) : {count} Succès.", en: "{name} answers ({skill}): {count} success." }
        other: { fr: "{name} répond ({skill}) : {count} Succès.", en: "{name} answers ({skill}): {count} successes." }
      Pool: { fr: "Ses dés : {reasons}.", en: "Their dice: {reasons}." }
      Source: { fr: "{label} {dice}", en: "{label} {dice}" }
      Pride: { fr: "{name} utilise sa Fierté : un Succès de plus.", en: "{name} uses Pride: one more success." }
      Gone: { fr: "{name} n’existe plus : personne ne répond.", en: "{name} no longer exists: nobody answers." }
      Tie: { fr: "Égalité : la partie active échoue.", en: "A tie: the active side fails." }
      Ordeal: { fr: "Infliger le stress de l’interrogatoire", en: "Deal the interrogation’s stress" }
      BreakTie: { fr: "Rejouer pour départager", en: "Roll again to break the tie" }
      Won:
        opposed: { fr: "{name} l’emporte sur {other}.", en: "{name} gets the better of {other}." }
        persuade:
          fr: "{name} convainc {other}, si la demande est raisonnable."
          en: "{name} wins {other} over, if the request is reasonable."
        interrogate:
          fr: "{other} doit révéler ce que veut savoir {name}."
          en: "{other} has to tell {name} what they want to know."
        sneak:
          fr: "{other} n’a rien remarqué. {name} choisit sa carte d’initiative ; au corps à corps, sa prochaine attaque a +3 et ne peut être parée."
          en: "{other} has noticed nothing. {name} chooses an initiative card; in close combat, the next attack has +3 and cannot be blocked."
        sneakFromAfar:
          fr: "{other} n’a rien remarqué. {name} choisit sa carte d’initiative, mais reste à distance."
          en: "{other} has noticed nothing. {name} chooses an initiative card, but is still at a distance."
      Lost:
        opposed: { fr: "{other} tient tête à {name}.", en: "{other} holds out against {name}." }
        persuade: { fr: "{name} ne convainc pas {other}.", en: "{name} fails to convince {other}." }
        interrogate: { fr: "{other} ne dit rien à {name}.", en: "{other} tells {name} nothing." }
        sneak: { fr: "{other} repère {name} : tirez l’initiative.", en: "{other} spots {name}: draw initiative." }
    Chase:
      Role:
        pursuer: { fr: "Vous poursuivez", en: "You give chase" }
        quarry: { fr: "Vous fuyez", en: "You flee" }
      Next: { fr: "Round suivant", en: "Next Round" }
      caught:
        fr: "{pursuer} rattrape {quarry} : les voilà au contact."
        en: "{pursuer} catches up with {quarry}: they are Engaged."
      escaped: { fr: "{quarry} sème {pursuer}.", en: "{quarry} shakes off {pursuer}." }
      closed:
        fr: "{pursuer} gagne du terrain sur {quarry}. Portée : {range}."
        en: "{pursuer} gains on {quarry}. Range: {range}."
      widened:
        fr: "{quarry} distance {pursuer}. Portée : {range}."
        en: "{quarry} pulls away from {pursuer}. Range: {range}."
      held:
        fr: "{pursuer} et {quarry} vont du même train. Portée : {range}."
        en: "{pursuer} and {quarry} keep pace. Range: {range}."
