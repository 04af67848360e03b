CYZE:
  Mythos:
    Mishap:
      None: { fr: "Aucun Écueil : pas d’accident, cette fois.", en: "No bane: no mishap, this time." }
      Rolled: { fr: "Accident de magie ({result}) : {mishap}", en: "Magical mishap ({result}): {mishap}" }
      TableGap:
        fr: "Votre table des accidents ne couvre pas les douze résultats : celle du système a servi."
        en: "Your mishap table does not cover all twelve results, so the shipped one was used."
      WitsFloor: { fr: "L’Esprit ne descend pas sous 1.", en: "Wits cannot fall below 1." }
      Contagion: { fr: "Exposer à la contagion", en: "Expose to the contagion" }
      Describe: { fr: "Décrire le stigmate", en: "Describe the mark" }
      Look: { fr: "Ce qui a changé pour toujours", en: "What has changed for ever" }
      LookExample: { fr: "Des yeux qui ne cillent plus", en: "Eyes that no longer blink" }
      Mark: { fr: "Inscrire sur la fiche", en: "Write it on the sheet" }
      Name:
        sleepless: { fr: "Nuits blanches", en: "Sleepless nights" }
        stress: { fr: "Esprit vidé", en: "Drained" }
        damage: { fr: "Chair meurtrie", en: "Torn flesh" }
        disease: { fr: "Mal surnaturel", en: "Unnatural sickness" }
        altered: { fr: "Stigmate", en: "Marked" }
        blind: { fr: "Yeux éteints", en: "Sightless" }
        mentalInjury: { fr: "Raison saccagée", en: "Ravaged mind" }
        physicalInjury: { fr: "Os rompus", en: "Shattered bones" }
        wits: { fr: "Pensée déformée", en: "Warped thought" }
        visitor: { fr: "Visiteur", en: "A visitor" }
        revelation: { fr: "Révélation", en: "Revelation" }
        taken: { fr: "Emporté", en: "Taken" }
      Told:
        sleepless:
          one:
            fr: "Le sommeil fuit {name} pendant {count} jour."
            en: "Sleep will not come to {name} for {count} day."
          other:
            fr: "Le sommeil fuit {name} pendant {count} jours."
            en: "Sleep will not come to {name} for {count} days."
        stress:
          fr: "Le rituel vide {name} de ses forces : 1 point de stress."
          en: "The rite feeds on {name}: 1 stress."
        damage:
          fr: "{name} paie le passage dans sa chair : 1 point de dégâts."
          en: "{name}’s body pays the toll: 1 damage."
        disease:
          fr: "Une maladie de virulence {count} menace {name}, et quiconque entre à son contact d’ici un Quart."
          en: "A disease of virulence {count} threatens {name}, and anyone who makes contact within a Shift."
        altered:
          fr: "{name} change d’aspect pour toujours. Au MJ de dire en quoi."
          en: "{name}’s looks change for ever. The GM says how."
        blind:
          fr: "Pendant un jour, {name} vit dans le noir complet."
          en: "For one day, {name} lives in total darkness."
        mentalInjury:
          { fr: "{name} sent quelque chose céder dans sa tête.", en: "Something gives way in {name}’s mind." }
        physicalInjury:
          fr: "{name} sent quelque chose craquer dans son corps."
          en: "Something cracks in {name}’s body."
        wits:
          fr: "{name} ne pensera plus jamais tout à fait droit : Esprit −1."
          en: "{name} will never think quite straight again: Wits −1."
        visitor:
          fr: "Un être d’ailleurs a senti {name}. Il sera là dans le Quart, et ne vient pas en ami."
          en: "A being from elsewhere has scented {name}. It will be here within the Shift, and not as a friend."
        revelation:
          fr: "Le voile se déchire un instant, et {name} regarde."
          en: "The veil tears for an instant, and {name} looks."
        taken:
          fr: "Quelque chose tire {name} hors du monde : il faut un nouveau personnage. Ce qui reviendra dans {count} jours sera un PNJ."
          en: "Something pulls {name} out of the world: time for a new character. What comes back in {count} days will be an NPC."
      Due:
        visitor:
          fr: "{name} a attiré une créature par son rituel : elle est là."
          en: "The creature drawn by {name}’s ritual has arrived."
        taken:
          fr: "{name} revient de l’autre côté, et n’est plus la même personne."
          en: "{name} comes back from the other side, and is not the same."
