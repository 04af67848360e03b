- key: cult-leader
  icon: warlock-hood
  type: npc
  name: "Maître Anselme Vaugrenier"
  prototypeToken: { actorLink: true }
  system:
    occupation: { fr: "Notaire et grand prêtre", en: "Notary and high priest" }
    attributes:
      strength: { value: 2 }
      agility: { value: 3 }
      wits: { value: 5 }
      empathy: { value: 4 }
    skills:
      persuasion: { value: 4 }
      insight: { value: 3 }
      observation: { value: 2 }
      melee: { value: 2 }
    mythos: { value: 3 }
    gmNotes:
      $markdown:
        fr: "Il détient les testaments, les dettes et les secrets de toute la ville. Son fils est mort à Verdun ; on lui a promis de le lui rendre, et il paiera le prix avec les enfants des autres."
        en: "He holds the wills, the debts and the secrets of the whole town. His son died at Verdun; he has been promised him back, and will pay the price in other people’s children."
    description:
      $markdown:
        fr: "Un vieux monsieur en deuil, d’une courtoisie parfaite, qui ne retire jamais ses gants."
        en: "An old gentleman in mourning, perfectly courteous, who never takes off his gloves."
  items:
    - { $copy: talents/hardened }
    - { $copy: weapons/sword-cane }
    - { $copy: gear/occult-notes }

- key: inspector
  icon: police-badge
  type: npc
  name: "Commissaire Lucien Darrieux"
  prototypeToken: { actorLink: true }
  system:
    occupation: { fr: "Commissaire de la brigade mobile", en: "Flying squad superintendent" }
    attributes:
      strength: { value: 3 }
      agility: { value: 3 }
      wits: { value: 4 }
      empathy: { value: 4 }
    skills:
      observation: { value: 3 }
      insight: { value: 3 }
      persuasion: { value: 2 }
      marksmanship: { value: 2 }
      melee: { value: 1 }
    gmNotes:
      $markdown:
        fr: "Il garde dans un tiroir onze dossiers qu’on lui a ordonné de classer. Il aidera quiconque lui en explique un, et arrêtera quiconque lui ment."
        en: "He keeps a drawer of eleven files that he was ordered to close. He will help anyone who explains one of them, and arrest anyone who lies to him."
    description:
      $markdown:
        fr: "Un pardessus mouillé, une pipe éteinte, et de longs silences que les gens se sentent tenus de remplir."
        en: "A wet overcoat, a cold pipe, and long silences that people feel obliged to fill."
  items:
    - { $copy: talents/gut-feeling }
    - { $copy: weapons/pistol }
    - { $copy: armor/leather-coat }
    - { $copy: gear/handcuffs }

- key: bookseller
  icon: spectacles
  type: npc
  name: "Esther Lazare"
  prototypeToken: { actorLink: true }
  system:
    occupation: { fr: "Libraire d’ancien", en: "Antiquarian bookseller" }
    attributes:
      strength: { value: 2 }
      agility: { value: 2 }
      wits: { value: 5 }
      empathy: { value: 4 }
    skills:
      observation: { value: 4 }
      insight: { value: 2 }
      persuasion: { value: 3 }
      crafting: { value: 2 }
    mythos: { value: 1 }
    gmNotes:
      $markdown:
        fr: "Elle peut trouver n’importe quel livre et s’est fait une règle de ne lire que les pages de titre. Elle y a manqué une fois. Elle veut savoir qui achète, depuis un an, tout ce qui parle des marées."
        en: "She can find any book, and makes it a rule to read only title pages. She broke it once. She wants to know who has spent a year buying everything there is about the tides."
    description:
      $markdown:
        fr: "Minuscule, en mitaines, perchée sur une échelle au fond d’une boutique sans enseigne."
        en: "Tiny and mittened, perched on a ladder at the back of a shop with no sign."
  items:
    - { $copy: talents/inquisitive }
    - { $copy: gear/magnifying-glass }
    - { $copy: gear/reference-book }

- key: medium
  icon: crystal-ball
  type: npc
  name: "Madame Zéphyrine"
  prototypeToken: { actorLink: true }
  system:
    occupation: { fr: "Médium mondaine", en: "Society medium" }
    attributes:
      strength: { value: 2 }
      agility: { value: 3 }
      wits: { value: 3 }
      empathy: { value: 5 }
    skills:
      persuasion: { value: 4 }
      insight: { value: 4 }
      stealth: { value: 2 }
      crafting: { value: 1 }
    gmNotes:
      $markdown:
        fr: "Vingt ans de fils de soie et de mousseline, sans un remords. Depuis l’automne, quelque chose répond pour de bon, et elle donnerait tout pour redevenir une menteuse."
        en: "Twenty years of silk thread and muslin, without a qualm. Since the autumn something has really been answering, and she would give anything to be a fraud again."
    description:
      $markdown:
        fr: "Turban, sautoirs et accent slave, sous lequel perce parfois Ménilmontant."
        en: "Turban, long beads and a Slavic accent, through which a Paris back street sometimes shows."
  items:
    - { $copy: talents/compassion }
    - { $copy: gear/pendulum }
    - { $copy: gear/disguise-kit }

- key: gang-boss
  icon: fedora
  type: npc
  name: "Ange Santucci"
  prototypeToken: { actorLink: true }
  system:
    occupation: { fr: "Caïd du port", en: "Waterfront boss" }
    attributes:
      strength: { value: 4 }
      agility: { value: 4 }
      wits: { value: 3 }
      empathy: { value: 3 }
    skills:
      marksmanship: { value: 3 }
      melee: { value: 3 }
      persuasion: { value: 3 }
      insight: { value: 2 }
      stamina: { value: 2 }
    gmNotes:
      $markdown:
        fr: "Rien ne débarque sans sa permission, sauf ces caisses qui suintent. Il y a perdu deux hommes et ne peut pas aller à la police."
        en: "Nothing comes ashore without his say-so, except those crates that ooze. They have cost him two men, and he can hardly go to the police."
    description:
      $markdown:
        fr: "Costume crème, voix douce, médaille de baptême. Il reçoit au fond d’un bar où personne ne boit."
        en: "Cream suit, soft voice, christening medal. He holds court at the back of a bar where nobody drinks."
  items:
    - { $copy: talents/menacing }
    - { $copy: talents/quick-draw }
    - { $copy: weapons/pistol }
    - { $copy: weapons/thompson, system: { ready: false } }
