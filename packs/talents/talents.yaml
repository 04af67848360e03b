- key: lucky
  type: talent
  icon: shamrock
  name: { fr: Chanceux, en: Lucky }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: lucky }
    description:
      $markdown:
        fr:
          La balle s’est logée dans votre étui à cigarettes. Pour chaque blessure critique ou traumatisme qui vous frappe,
          **deux résultats sont tirés** et vous gardez celui qui vous convient.
        en:
          The bullet lodged in your cigarette case. For each critical injury or trauma that strikes you, **two results are
          rolled** and you keep the one that suits you.

- key: field-surgeon
  type: talent
  icon: medical-drip
  name: { fr: Chirurgien de terrain, en: Field Surgeon }
  system:
    limit: 1
    effects:
      - { kind: dice, amount: 1, skill: healing, when: stabilising }
    description:
      $markdown:
        fr: Une table de cuisine et une lampe vous suffisent pour opérer. **+1 en Soins** pour stabiliser une blessure
          critique mortelle.
        en: A kitchen table and a lamp are all the theatre you need. **+1 to Healing** to stabilise a lethal critical injury.

- key: hard-hitter
  type: talent
  icon: punch-blast
  name: { fr: Cogneur, en: Hard Hitter }
  system:
    limit: 1
    effects:
      - { kind: dice, amount: 1, skill: melee, when: allIn }
    description:
      $markdown:
        fr: Vous mettez tout votre poids dans le coup. **+1 en Mêlée**, au prix de votre action rapide de ce Round.
        en: You put your whole weight behind the blow. **+1 to Melee**, at the price of this Round’s fast action.

- key: compassion
  type: talent
  icon: shining-heart
  name: { fr: Compassion, en: Compassion }
  system:
    limit: 1
    effects:
      - { kind: push, attribute: empathy }
    description:
      $markdown:
        fr: Vous ne renoncez jamais à personne. Vos jets de compétence d’**Empathie** peuvent être **poussés une seconde
          fois**.
        en: You never give up on anyone. Your **Empathy** skill rolls can be **pushed a second time**.

- key: true-grit
  type: talent
  icon: biceps
  name: { fr: Cran, en: True Grit }
  system:
    limit: 1
    effects:
      - { kind: push, attribute: strength }
    description:
      $markdown:
        fr:
          Quand le corps dit non, vous serrez les dents. Vos jets de compétence de **Force** peuvent être **poussés une
          seconde fois**.
        en: When your body says no, you set your jaw. Your **Strength** skill rolls can be **pushed a second time**.

- key: inquisitive
  type: talent
  icon: magnifying-glass
  name: { fr: Curieux, en: Inquisitive }
  system:
    limit: 1
    effects:
      - { kind: push, attribute: wits }
    description:
      $markdown:
        fr:
          Une question sans réponse vous empêche de dormir. Vos jets de compétence d’**Esprit** peuvent être **poussés une
          seconde fois**.
        en: An unanswered question keeps you up at night. Your **Wits** skill rolls can be **pushed a second time**.

- key: second-wind
  type: talent
  icon: windy-stripes
  name: { fr: Deuxième souffle, en: Second Wind }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: secondWind }
    description:
      $markdown:
        fr:
          "On vous a cru fini un peu trop tôt. Chaque fois que vous êtes brisé, vous avez droit à **un jet d’Endurance**,
          sans le pousser : chaque Succès vous rend 1 point de Santé ou de Santé Mentale. Vos blessures critiques
          demeurent."
        en:
          "They counted you out too soon. Each time you are Broken, you get **one Stamina roll**, with no push: each success
          gives back 1 Health or Sanity. Your critical injuries remain."

- key: healer
  type: talent
  icon: stitched-wound
  name: { fr: Dur à cuire, en: Healer }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: fastHealing }
    description:
      $markdown:
        fr:
          Les médecins n’en reviennent pas de vous voir déjà debout. Vos blessures critiques **guérissent en deux fois moins
          de temps**.
        en: Doctors are astonished to find you up already. Your critical injuries **heal in half the time**.

- key: hardened
  type: talent
  icon: stone-bust
  name: { fr: Endurci, en: Hardened }
  system:
    limit: 3
    effects:
      - { kind: maximum, maximum: sanity, amount: 1 }
    description:
      $markdown:
        fr: Vous en avez vu d’autres. **+1 à votre maximum de Santé Mentale**, cumulable trois fois.
        en: You have seen worse. **+1 to your maximum Sanity**, which stacks up to three times.

- key: weapon-specialist
  type: talent
  icon: saber-and-pistol
  name: { fr: Expert en armes, en: Weapon Specialist }
  system:
    limit: 0
    effects:
      - { kind: dice, amount: 1, when: weapon }
    description:
      $markdown:
        fr: "Une arme prolonge votre bras mieux que toute autre. Choisissez un type d’arme, ou les mains nues : **+1 aux
          jets** quand vous vous en servez. Chaque nouvelle prise de ce talent porte sur un autre type."
        en:
          "One weapon fits your hand like no other. Pick a type of weapon, or bare hands: **+1 to rolls** made with it.
          Each further copy of this talent covers another type."

- key: bodyguard
  type: talent
  icon: shield-impact
  name: { fr: Garde du corps, en: Bodyguard }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: bodyguard }
    description:
      $markdown:
        fr:
          "Il faudra d’abord vous passer dessus. Quand une attaque touche quelqu’un à portée Courte, tentez un **jet de
          Mobilité**, gratuit et que vous pouvez pousser : un Succès, et c’est vous qui êtes touché."
        en:
          "They will have to get through you first. When an attack hits someone within Short range, try a **Mobility roll**,
          which is free and may be pushed: one success, and the hit is yours instead."

- key: merciless
  type: talent
  icon: cold-heart
  name: { fr: Impitoyable, en: Merciless }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: merciless }
    description:
      $markdown:
        fr:
          Votre main ne tremble plus depuis longtemps. Le **coup de grâce** ne vous demande aucun jet d’Empathie ; il coûte
          toujours 1 point de stress.
        en: Your hand stopped shaking long ago. A **coup de grâce** needs no Empathy roll from you; it still costs 1 stress.

- key: menacing
  type: talent
  icon: angry-eyes
  name: { fr: Menaçant, en: Menacing }
  system:
    limit: 1
    effects:
      - { kind: swap, skill: persuasion, attribute: strength, when: chosen }
    description:
      $markdown:
        fr:
          Il vous suffit de vous lever pour que le ton baisse. Pour menacer, votre **Force remplace l’Empathie** au jet de
          Persuasion.
        en:
          You need only stand up for voices to drop. When you threaten, your **Strength replaces Empathy** on the Persuasion
          roll.

- key: pack-mule
  type: talent
  icon: donkey
  name: { fr: Mule, en: Pack Mule }
  system:
    limit: 1
    effects:
      - { kind: maximum, maximum: load, amount: 2 }
    description:
      $markdown:
        fr: C’est toujours vous qui portez les malles. **+2 à votre limite d’Encombrement.**
        en: It is always you who carries the trunks. **+2 to your load limit.**

- key: musician
  type: talent
  icon: musical-notes
  name: { fr: Musicien, en: Musician }
  system:
    limit: 1
    effects:
      - { kind: dice, amount: 1, skill: persuasion, when: chosen }
    description:
      $markdown:
        fr: Trois mesures, et les visages s’ouvrent. **+1 en Persuasion** quand le MJ juge qu’une chanson ou un air peut
          servir votre cause.
        en: Three bars, and faces soften. **+1 to Persuasion** when the GM agrees that a song or a tune can help your cause.

- key: quick-draw
  type: talent
  icon: crossed-pistols
  name: { fr: Pistolero, en: Quick Draw }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: quickDraw }
    description:
      $markdown:
        fr: Personne n’a vu votre main bouger. **Dégainer est gratuit** pour vous.
        en: Nobody saw your hand move. **Drawing a weapon is free** for you.

- key: flyweight
  type: talent
  icon: feather
  name: { fr: Poids plume, en: Flyweight }
  system:
    limit: 1
    effects:
      - { kind: swap, skill: melee, attribute: agility, when: blocking }
    description:
      $markdown:
        fr: Vous n’êtes jamais là où le coup tombe. Pour parer, votre **Agilité peut remplacer la Force**.
        en: You are never where the blow lands. When you Block, your **Agility may replace Strength**.

- key: fast-reflexes
  type: talent
  icon: sprint
  name: { fr: Réflexes rapides, en: Fast Reflexes }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: fastReflexes }
    description:
      $markdown:
        fr: Vous êtes en mouvement avant d’avoir compris pourquoi. À l’initiative, **piochez deux cartes** et gardez-en une.
        en: You are moving before you know why. For initiative, **take two cards** and keep one.

- key: tough
  type: talent
  icon: muscle-up
  name: { fr: Robuste, en: Tough }
  system:
    limit: 3
    effects:
      - { kind: maximum, maximum: health, amount: 1 }
    description:
      $markdown:
        fr: Vous êtes bâti à chaux et à sable. **+1 à votre maximum de Santé**, cumulable trois fois.
        en: You are built like a lighthouse. **+1 to your maximum Health**, which stacks up to three times.

- key: gut-feeling
  type: talent
  icon: third-eye
  name: { fr: Sixième sens, en: Gut Feeling }
  system:
    limit: 1
    effects:
      - { kind: swap, skill: observation, attribute: empathy, when: sensingThreat }
    description:
      $markdown:
        fr: Votre nuque se hérisse avant le premier bruit. Pour sentir venir un danger, votre **Empathie peut remplacer
          l’Esprit** au jet d’Observation.
        en: Your neck prickles before the first sound. To sense danger coming, your **Empathy may replace Wits** on the
          Observation roll.

- key: sniper
  type: talent
  icon: crosshair
  name: { fr: Tireur d’élite, en: Sniper }
  system:
    limit: 1
    effects:
      - { kind: dice, amount: 1, skill: marksmanship, when: sniping }
    description:
      $markdown:
        fr:
          Vous savez attendre, et tirer entre deux battements de cœur. **+1 en Tir** si vous êtes caché, à portée Longue ou
          Extrême, et ne tirez pas en rafale.
        en:
          You know how to wait, and to fire between two heartbeats. **+1 to Marksmanship** when you are hidden, at Long or
          Extreme range, and not on automatic fire.

- key: reckless
  type: talent
  icon: jump-across
  name: { fr: Téméraire, en: Reckless }
  system:
    limit: 1
    effects:
      - { kind: push, attribute: agility }
    description:
      $markdown:
        fr:
          Vous regarderez en bas une fois de l’autre côté. Vos jets de compétence d’**Agilité** peuvent être **poussés une
          seconde fois**.
        en: You will look down once you are across. Your **Agility** skill rolls can be **pushed a second time**.

- key: killer
  type: talent
  icon: cloak-dagger
  name: { fr: Tueur, en: Killer }
  system:
    limit: 1
    effects:
      - { kind: capability, capability: killer }
    description:
      $markdown:
        fr:
          Vous connaissez l’anatomie, pour de mauvaises raisons. Pour chaque blessure critique que vous infligez, **deux
          résultats sont tirés** et le choix vous revient.
        en:
          You know anatomy, for the wrong reasons. For each critical injury that you inflict, **two results are rolled** and
          the choice is yours.
