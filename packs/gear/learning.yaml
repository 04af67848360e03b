- key: medical-bag
  type: gear
  icon: first-aid-kit
  name: { fr: Sacoche de médecin, en: Medical Bag }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 2, skill: healing, when: treating }
    description:
      $markdown:
        fr: Stéthoscope, pinces, catgut et morphine. **+2 en Soins** pour traiter un patient.
        en: Stethoscope, forceps, catgut and morphine. **+2 to Healing** to treat a patient.

- key: first-aid-kit
  type: gear
  icon: bandage-roll
  name: { fr: Trousse de secours, en: First Aid Kit }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: healing, when: chosen }
    description:
      $markdown:
        fr:
          Gaze, teinture d’iode et épingles dans une boîte de fer-blanc. **+1 en Soins** pour panser une plaie, faute de
          sacoche de médecin.
        en: Gauze, iodine and pins in a tin box. **+1 to Healing** to dress a wound, for want of a medical bag.

- key: sedatives
  type: gear
  icon: medicines
  name: { fr: Sédatifs, en: Sedatives }
  system:
    weight: 0.25
    effects:
      - { kind: dice, amount: 1, skill: healing, when: chosen }
    description:
      $markdown:
        fr: Du véronal, dans un flacon brun. **+1 en Soins** pour apaiser une personne brisée par le stress.
        en: Veronal, in a brown bottle. **+1 to Healing** to calm someone Broken by stress.

- key: case-notes
  type: gear
  icon: papers
  name: { fr: Dossiers de patients, en: Case Notes }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: insight, when: chosen }
    description:
      $markdown:
        fr:
          Des années d’entretiens, où certains rêves reviennent trop souvent. **+1 en Psychologie** pour reconnaître un
          trouble de l’esprit.
        en:
          Years of interviews, in which certain dreams recur too often. **+1 to Insight** to recognise a disorder of the
          mind.

- key: reference-book
  type: gear
  icon: book-cover
  name: { fr: Ouvrage de référence, en: Reference Book }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr:
          Le traité qui fait autorité dans une discipline, annoté de votre main. **+1 en Observation** pour identifier ce
          qui relève de cette discipline.
        en:
          The standard work in one field, annotated in your hand. **+1 to Observation** to identify something within that
          field.

- key: scientific-instruments
  type: gear
  icon: microscope
  name: { fr: Instruments scientifiques, en: Scientific Instruments }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 2, skill: crafting, when: chosen }
    description:
      $markdown:
        fr:
          Microscope, galvanomètre et réactifs, calés dans un coffret d’acajou. **+2 en Bricolage** pour mener une mesure ou
          une analyse.
        en: A microscope, a galvanometer and reagents, packed in a mahogany case. **+2 to Crafting** to carry out a
          measurement or an analysis.

- key: sample-kit
  type: gear
  icon: test-tubes
  name: { fr: Trousse de prélèvement, en: Sample Kit }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr: Tubes, pinces et étiquettes. Vérifiez les bouchons. **+1 en Observation** pour relever des résidus.
        en: Tubes, tweezers and labels. Check the stoppers. **+1 to Observation** to collect residues.

- key: pendulum
  type: gear
  icon: gem-pendant
  name: { fr: Pendule, en: Pendulum }
  system:
    weight: 0
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr:
          Un cristal au bout d’une chaînette, qui aide surtout à se concentrer. **+1 en Observation** pour sonder un lieu
          réputé hanté.
        en:
          A crystal on a fine chain, which mostly helps you concentrate. **+1 to Observation** to sound out a place said to
          be haunted.

- key: occult-notes
  type: gear
  icon: secret-book
  name: { fr: Notes occultes, en: Occult Notes }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: observation, when: chosen }
    description:
      $markdown:
        fr:
          Comptes rendus de séances, symboles recopiés et coupures jaunies. **+1 en Observation** pour reconnaître un signe
          ou une pratique ésotérique.
        en: Séance records, copied symbols and yellowed cuttings. **+1 to Observation** to recognise an esoteric sign or
          practice.

- key: scripture
  type: gear
  icon: open-book
  name: { fr: Textes sacrés, en: Scripture }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: healing, when: chosen }
    description:
      $markdown:
        fr: Un volume usé, qui s’ouvre tout seul aux bonnes pages. **+1 en Soins** pour réconforter un croyant.
        en: A worn volume that falls open at the right pages. **+1 to Healing** to comfort a believer.

- key: holy-symbol
  type: gear
  icon: crucifix
  name: { fr: Symbole sacré, en: Holy Symbol }
  system:
    weight: 0
    effects:
      - { kind: dice, amount: 1, skill: persuasion, when: chosen }
    description:
      $markdown:
        fr: Il rassure les hommes ; rien ne dit qu’il arrête autre chose. **+1 en Persuasion** auprès des fidèles.
        en: It reassures people; nothing says that it stops anything else. **+1 to Persuasion** among the faithful.
