- key: mental-11
  type: injury
  icon: hand
  name: { fr: Tremblement, en: Trembling }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -1, attribute: agility }
    description:
      $markdown:
        fr: La tasse tinte sans fin contre la soucoupe. **−1 aux jets d’Agilité.**
        en: The cup rattles on and on against its saucer. **−1 to Agility rolls.**

- key: mental-21
  type: injury
  icon: mirror-mirror
  name: { fr: Cheveux blancs, en: White Hair }
  system:
    kind: mental
    lethal: false
    ending: never
    description:
      $markdown:
        fr: Une nuit a suffi. Vous n’en souffrez pas, mais chaque miroir s’en souvient.
        en: One night was enough. It does you no harm, but every mirror remembers.

- key: mental-22
  type: injury
  icon: worried-eyes
  name: { fr: Anxieux, en: Anxious }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -1, attribute: wits }
    description:
      $markdown:
        fr: Vous relisez trois fois la même ligne, en guettant l’escalier. **−1 aux jets d’Esprit.**
        en: You read the same line three times, listening for the stairs. **−1 to Wits rolls.**

- key: mental-25
  type: injury
  icon: despair
  name: { fr: Maussade, en: Sullen }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -1, attribute: empathy }
    description:
      $markdown:
        fr: Les soucis des autres vous semblent dérisoires. **−1 aux jets d’Empathie.**
        en: Other people’s cares seem paltry to you. **−1 to Empathy rolls.**

- key: mental-32
  type: injury
  icon: evil-moon
  name: { fr: Cauchemars, en: Nightmares }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: periodic, every: shift, trigger: asleep, skill: insight, outcome: sleepless }
    description:
      $markdown:
        fr: Cela vous attend derrière vos paupières. **Un Quart de sommeil ne vous repose que sur un jet de Psychologie
          réussi.**
        en: It waits behind your eyelids. **A Shift of sleep rests you only on a successful Insight roll.**

- key: mental-36
  type: injury
  icon: night-sleep
  name: { fr: Nocturne, en: Nocturnal }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: capability, capability: nocturnal }
    description:
      $markdown:
        fr: Quelqu’un doit veiller tant qu’il fait noir, et c’est vous. **Le sommeil ne vient que de jour.**
        en: Someone must keep watch while it is dark, and that is you. **Sleep comes only by day.**

- key: mental-42
  type: injury
  icon: terror
  name: { fr: Phobique, en: Phobic }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: periodic, every: round, trigger: exposed, outcome: harm, gauge: sanity, amount: 1 }
    description:
      $markdown:
        fr:
          Un détail de ce moment, choisi par le MJ, vous est devenu insoutenable. **1 stress par Round** tant qu’il est à
          portée Courte.
        en:
          One detail of that moment, chosen by the GM, has become unbearable. **1 stress each Round** while it is within
          Short range.

- key: mental-44
  type: injury
  icon: wine-bottle
  name: { fr: Alcoolique, en: Alcoholic }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 3
    effects:
      - { kind: periodic, every: day, trigger: sober, outcome: harm, gauge: health, amount: 1 }
    description:
      $markdown:
        fr: Seule la bouteille fait taire le souvenir. **1 dégât pour chaque jour sans boire.**
        en: Only the bottle quiets the memory. **1 damage for each day without a drink.**

- key: mental-46
  type: injury
  icon: window-bars
  name: { fr: Claustrophobie, en: Claustrophobia }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: periodic, every: stretch, trigger: exposed, outcome: harm, gauge: sanity, amount: 1 }
    description:
      $markdown:
        fr: Les murs se rapprochent dès que vous cessez de les surveiller. **1 stress par Tour** dans un espace confiné.
        en: The walls close in as soon as you stop watching them. **1 stress each Stretch** in a confined space.

- key: mental-52
  type: injury
  icon: liar
  name: { fr: Mythomane, en: Compulsive Liar }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 2
    description:
      $markdown:
        fr: "La vérité vous a fait trop de mal : vous mentez désormais sur tout, même sur l’heure. **À vous de le jouer.**"
        en: "The truth hurt you too much: now you lie about everything, even the time. **Yours to play.**"

- key: mental-53
  type: injury
  icon: paranoia
  name: { fr: Paranoïa, en: Paranoia }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 2
    description:
      $markdown:
        fr: Cet homme au journal était déjà là hier. On vous traque, vous le savez. **À vous de le jouer.**
        en: That man with the newspaper was there yesterday too. You are being hunted, and you know it. **Yours to play.**

- key: mental-55
  type: injury
  icon: oily-spiral
  name: { fr: Délire, en: Delusion }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 3
    description:
      $markdown:
        fr:
          "Vous tenez une absurdité pour évidente : la mer n’existe pas, ou votre reflet a du retard. **Choisissez-la avec
          le MJ.**"
        en: "You hold some absurdity to be obvious: there is no sea, or your reflection runs late. **Choose it with the GM.**"

- key: mental-56
  type: injury
  icon: psychic-waves
  name: { fr: Hallucinations, en: Hallucinations }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 3
    effects:
      - { kind: periodic, every: shift, trigger: always, skill: insight, outcome: prompt }
    description:
      $markdown:
        fr: "Le papier peint respire. **Un jet de Psychologie par Quart** : raté, le MJ vous décrit ce que vous seul voyez."
        en: "The wallpaper breathes. **One Insight roll each Shift**: fail it, and the GM describes what you alone can see."

- key: mental-61
  type: injury
  icon: duality-mask
  name: { fr: Personnalité altérée, en: Altered Personality }
  system:
    kind: mental
    lethal: false
    ending: never
    description:
      $markdown:
        fr:
          Quelqu’un est revenu de là-bas sous votre nom. Convenez avec le MJ de ce qui a changé en vous. **À vous de le
          jouer.**
        en: Someone came back from there under your name. Agree with the GM on what has changed in you. **Yours to play.**

- key: mental-63
  type: injury
  icon: brain-leak
  name: { fr: Amnésie, en: Amnesia }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    description:
      $markdown:
        fr: Ces inconnus se disent vos amis, et vous appellent d’un nom qui ne vous dit rien. **À vous de le jouer.**
        en: These strangers say they are your friends, and call you by a name that means nothing to you. **Yours to play.**

- key: mental-64
  type: injury
  icon: sunken-eye
  name: { fr: Catatonie, en: Catatonia }
  system:
    kind: mental
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: helpless }
    description:
      $markdown:
        fr: Vos yeux sont ouverts, mais il n’y a personne derrière. **Vous ne pouvez ni agir ni réagir.**
        en: Your eyes are open, but nobody is behind them. **You can neither act nor react.**

- key: mental-66
  type: injury
  icon: heart-beats
  name: { fr: Crise cardiaque, en: Heart Attack }
  system:
    kind: mental
    lethal: true
    instantDeath: true
    ending: never
    description:
      $markdown:
        fr: Le médecin conclura à une cause naturelle, sans regarder votre visage. **Vous êtes mort.**
        en: The doctor will record natural causes, without looking at your face. **You are dead.**
