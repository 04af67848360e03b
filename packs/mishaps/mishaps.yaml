key: mishaps
icon: pentacle
name: { fr: Accidents de magie, en: Magical Mishaps }
description:
  $markdown:
    fr: "Un D12, quand un dé lancé après un rituel montre un 1. Importez cette table dans votre monde pour la modifier : votre copie sert alors à sa place."
    en: "A D12, when a die thrown after a ritual shows a 1. Import this table into your world to edit it: your copy is then used in its place."
formula: 1d12
replacement: true
displayRoll: true
flags:
  cthulhu-yze: { mishaps: true }
results:
  - type: text
    range: [1, 1]
    weight: 1
    icon: tired-eye
    flags: { cthulhu-yze: { mishap: sleepless } }
    name: { fr: Nuits blanches, en: Sleepless nights }
    description:
      fr: "Le sommeil vous fuit pendant D6 jours."
      en: "Sleep will not come for D6 days."
  - type: text
    range: [2, 2]
    weight: 1
    icon: screaming
    flags: { cthulhu-yze: { mishap: stress } }
    name: { fr: Esprit vidé, en: Drained }
    description:
      fr: "Le rituel vous vide de vos forces : 1 point de stress."
      en: "The rite feeds on you: 1 stress."
  - type: text
    range: [3, 3]
    weight: 1
    icon: bleeding-wound
    flags: { cthulhu-yze: { mishap: damage } }
    name: { fr: Chair meurtrie, en: Torn flesh }
    description:
      fr: "Votre corps paie le passage : 1 point de dégâts."
      en: "Your body pays the toll: 1 damage."
  - type: text
    range: [4, 4]
    weight: 1
    icon: virus
    flags: { cthulhu-yze: { mishap: disease } }
    name: { fr: Mal surnaturel, en: Unnatural sickness }
    description:
      fr: "Une maladie de virulence 2D6 vous gagne, ainsi que quiconque vous touche avant un Quart."
      en: "A disease of virulence 2D6 reaches you, and anyone who touches you within a Shift."
  - type: text
    range: [5, 5]
    weight: 1
    icon: duality-mask
    flags: { cthulhu-yze: { mishap: altered } }
    name: { fr: Stigmate, en: Marked }
    description:
      fr: "Votre aspect change pour toujours, au gré du MJ."
      en: "Your looks change for ever, as the GM sees fit."
  - type: text
    range: [6, 6]
    weight: 1
    icon: blindfold
    flags: { cthulhu-yze: { mishap: blind } }
    name: { fr: Yeux éteints, en: Sightless }
    description:
      fr: "Pendant un jour, tout est pour vous obscurité totale."
      en: "For one day, all is total darkness to you."
  - type: text
    range: [7, 7]
    weight: 1
    icon: brain
    flags: { cthulhu-yze: { mishap: mentalInjury } }
    name: { fr: Raison saccagée, en: Ravaged mind }
    description:
      fr: "Tirez sur-le-champ une blessure critique mentale."
      en: "Roll a mental critical injury at once."
  - type: text
    range: [8, 8]
    weight: 1
    icon: broken-bone
    flags: { cthulhu-yze: { mishap: physicalInjury } }
    name: { fr: Os rompus, en: Shattered bones }
    description:
      fr: "Tirez sur-le-champ une blessure critique physique."
      en: "Roll a physical critical injury at once."
  - type: text
    range: [9, 9]
    weight: 1
    icon: brain-leak
    flags: { cthulhu-yze: { mishap: wits } }
    name: { fr: Pensée déformée, en: Warped thought }
    description:
      fr: "Votre Esprit baisse de 1, sans retour."
      en: "Your Wits drop by 1, for good."
  - type: text
    range: [10, 10]
    weight: 1
    icon: tentacles-skull
    flags: { cthulhu-yze: { mishap: visitor } }
    name: { fr: Visiteur, en: A visitor }
    description:
      fr: "Un être d’ailleurs vous a senti. Il sera là dans le Quart, et ne vient pas en ami."
      en: "A being from elsewhere has scented you. It will be here within the Shift, and not as a friend."
  - type: text
    range: [11, 11]
    weight: 1
    icon: all-seeing-eye
    flags: { cthulhu-yze: { mishap: revelation } }
    name: { fr: Révélation, en: Revelation }
    description:
      fr: "Vous en avez trop vu : votre rang du Mythe monte de 1, si haut soit-il."
      en: "You have seen too much: your Mythos rank rises by 1, however high it is."
  - type: text
    range: [12, 12]
    weight: 1
    icon: magic-portal
    flags: { cthulhu-yze: { mishap: taken } }
    name: { fr: Emporté, en: Taken }
    description:
      fr: "Quelque chose vous tire hors du monde. Créez un autre personnage : celui-ci reparaît dans D66 jours, en PNJ, et n’est plus le même."
      en: "Something pulls you out of the world. Make another character: this one is back in D66 days, as an NPC, and not the same."
