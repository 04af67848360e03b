- key: notebook
  type: gear
  icon: notebook
  name: { fr: Carnet de notes, en: Notebook }
  system:
    weight: 0
    description:
      $markdown:
        fr: Couverture de moleskine, élastique fatigué, et des noms soulignés deux fois.
        en: An oilcloth cover, a tired elastic, and names underlined twice.

- key: fountain-pen
  type: gear
  icon: fountain-pen
  name: { fr: Stylo-plume, en: Fountain Pen }
  system:
    weight: 0
    description:
      $markdown:
        fr: Il fuit un peu, surtout quand la main tremble.
        en: It leaks a little, above all when the hand shakes.

- key: camera
  type: gear
  icon: photo-camera
  name: { fr: Appareil photo, en: Camera }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr: Un appareil à soufflet, huit poses par bobine. **+1 en Observation** pour étudier une scène sur ses clichés
          développés.
        en: A folding camera, eight exposures to the roll. **+1 to Observation** to study a scene from its developed prints.

- key: magnifying-glass
  type: gear
  icon: magnifying-glass
  name: { fr: Loupe, en: Magnifying Glass }
  system:
    weight: 0.25
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr: Une lentille cerclée de laiton. **+1 en Observation** pour examiner un objet ou une trace de près.
        en: A lens ringed in brass. **+1 to Observation** to examine an object or a trace closely.

- key: binoculars
  type: gear
  icon: binoculars
  name: { fr: Jumelles, en: Binoculars }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 2, skill: observation, when: chosen }
    description:
      $markdown:
        fr: Grossissement huit fois, étui de cuir. **+2 en Observation** pour regarder au loin.
        en: Eight-power, in a leather case. **+2 to Observation** to look into the distance.

- key: lockpicks
  type: gear
  icon: lockpicks
  name: { fr: Outils de crochetage, en: Lockpicks }
  system:
    weight: 0.25
    effects:
      - { kind: dice, amount: 2, skill: crafting, when: chosen }
    description:
      $markdown:
        fr: Des rossignols roulés dans un chiffon. **+2 en Bricolage** pour ouvrir une serrure sans sa clé.
        en: Picks rolled up in a rag. **+2 to Crafting** to open a lock without its key.

- key: press-card
  type: gear
  icon: newspaper
  name: { fr: Carte de presse, en: Press Card }
  system:
    weight: 0
    effects:
      - { kind: dice, amount: 1, skill: persuasion, when: chosen }
    description:
      $markdown:
        fr: Un carton tamponné qui écarte les cordons de police. **+1 en Persuasion** pour obtenir une entrée ou un entretien.
        en: A stamped card that parts police cordons. **+1 to Persuasion** to get through a door or obtain an interview.

- key: handcuffs
  type: gear
  icon: handcuffs
  name: { fr: Menottes, en: Handcuffs }
  system:
    weight: 0.25
    description:
      $markdown: { fr: "Prévues pour deux poignets, de taille humaine.", en: "Meant for two wrists, of human size." }

- key: disguise-kit
  type: gear
  icon: domino-mask
  name: { fr: Trousse de déguisement, en: Disguise Kit }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 2, skill: stealth, when: chosen }
    description:
      $markdown:
        fr: Fards, postiches et lunettes à verres neutres. **+2 en Discrétion** pour ne pas être reconnu.
        en: Greasepaint, false hair and plain-glass spectacles. **+2 to Stealth** to go unrecognised.

- key: violin
  type: gear
  icon: violin
  name: { fr: Violon, en: Violin }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 1, skill: persuasion, when: chosen }
    description:
      $markdown:
        fr: Son étui inquiète les douaniers. **+1 en Persuasion** pour gagner un auditoire en jouant.
        en: Its case worries customs officers. **+1 to Persuasion** to win over an audience by playing.
