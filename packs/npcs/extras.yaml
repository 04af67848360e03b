- key: cultist
  icon: cultist
  type: npc
  name: { fr: "Cultiste", en: "Cultist" }
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Fidèle", en: "Devotee" }
    attributes:
      strength: { value: 3 }
      agility: { value: 3 }
      wits: { value: 2 }
      empathy: { value: 2 }
    skills:
      melee: { value: 2 }
      stealth: { value: 2 }
      stamina: { value: 1 }
    description:
      $markdown:
        fr: "Le jour, il tient la quincaillerie. Il a vu un miracle et ne craint plus rien, sinon de décevoir. Les cultistes attaquent en groupe."
        en: "By day he runs the ironmonger’s. He has seen a miracle and fears nothing now, except being a disappointment. Cultists attack as a group."
  items:
    - { $copy: weapons/knife }

- key: thug
  icon: bandit
  type: npc
  name: { fr: "Homme de main", en: "Hired Thug" }
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Voyou", en: "Hoodlum" }
    attributes:
      strength: { value: 4 }
      agility: { value: 3 }
      wits: { value: 2 }
      empathy: { value: 2 }
    skills:
      melee: { value: 2 }
      marksmanship: { value: 1 }
      force: { value: 2 }
      stealth: { value: 1 }
    description:
      $markdown:
        fr: "Casquette, foulard, cinquante francs la soirée. Il s’en va dès que le travail vaut plus que cela."
        en: "Cap, neckerchief, fifty francs a night. He leaves as soon as the job is worth more than that."
  items:
    - { $copy: weapons/club }
    - { $copy: weapons/pocket-pistol, system: { ready: false } }

- key: gendarme
  icon: police-officer-head
  type: npc
  name: "Gendarme"
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Gendarme", en: "Gendarme" }
    attributes:
      strength: { value: 3 }
      agility: { value: 3 }
      wits: { value: 3 }
      empathy: { value: 2 }
    skills:
      melee: { value: 2 }
      marksmanship: { value: 2 }
      observation: { value: 2 }
      stamina: { value: 1 }
    description:
      $markdown:
        fr: "Il connaît tout le canton, va toujours par deux, et n’a pas de formulaire pour ce que vous lui racontez."
        en: "He knows the whole district, never goes out alone, and has no form for what you are telling him."
  items:
    - { $copy: weapons/revolver }
    - { $copy: gear/handcuffs }
    - { $copy: gear/bicycle }

- key: sailor
  icon: captain-hat-profile
  type: npc
  name: { fr: "Marin", en: "Sailor" }
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Matelot", en: "Deckhand" }
    attributes:
      strength: { value: 4 }
      agility: { value: 3 }
      wits: { value: 2 }
      empathy: { value: 2 }
    skills:
      force: { value: 2 }
      melee: { value: 1 }
      stamina: { value: 2 }
      survival: { value: 2 }
      mobility: { value: 1 }
    description:
      $markdown:
        fr: "Il a vu quelque chose au large, une fois. Il en parle au quatrième verre et le nie au cinquième."
        en: "He saw something out at sea, once. He tells of it at the fourth glass and denies it at the fifth."
  items:
    - { $copy: weapons/knife }
    - { $copy: gear/rope }
    - { $copy: gear/hip-flask }

- key: poacher
  icon: farmer
  type: npc
  name: { fr: "Braconnier", en: "Poacher" }
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Braconnier", en: "Poacher" }
    attributes:
      strength: { value: 3 }
      agility: { value: 4 }
      wits: { value: 3 }
      empathy: { value: 2 }
    skills:
      marksmanship: { value: 2 }
      stealth: { value: 3 }
      survival: { value: 3 }
      observation: { value: 2 }
    description:
      $markdown:
        fr: "Dehors toutes les nuits, il sait quel bois le gibier a quitté. Témoigner l’obligerait à dire ce qu’il y faisait."
        en: "Out every night, he knows which wood the game has left. To testify, he would have to say what he was doing there."
  items:
    - { $copy: weapons/shotgun }
    - { $copy: weapons/knife, system: { ready: false } }
    - { $copy: gear/lantern }

- key: orderly
  icon: brute
  type: npc
  name: { fr: "Gardien d’asile", en: "Asylum Orderly" }
  prototypeToken: { appendNumber: true }
  system:
    extra: true
    occupation: { fr: "Infirmier", en: "Orderly" }
    attributes:
      strength: { value: 4 }
      agility: { value: 2 }
      wits: { value: 2 }
      empathy: { value: 3 }
    skills:
      melee: { value: 3 }
      force: { value: 2 }
      healing: { value: 1 }
      insight: { value: 1 }
    description:
      $markdown:
        fr: "Patient, massif, jamais surpris. Il a remarqué que tout le pavillon fait le même rêve, et personne ne le lui a demandé."
        en: "Patient, massive, never surprised. He has noticed that the whole ward has the same dream, and nobody has asked him."
  items:
    - { $copy: gear/sedatives }
