key: rat-thing
icon: rat
type: monster
name: { fr: "Chose-rat", en: "Rat-Thing" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 0.5, height: 0.5 }
system:
  speed: 3
  health: { value: 4, max: 4 }
  protection: 4
  fright: 1
  mythos: { value: 2 }
  skills:
    melee: { value: 7 }
    mobility: { value: 10 }
    stealth: { value: 11 }
    observation: { value: 7 }
    persuasion: { value: 5 }
  description:
    $markdown:
      fr: |-
        Gros comme un rat, avec une petite face barbue et de toutes petites mains d’homme. Il porte les messages d’une sorcière, parle toutes les langues et passe par les angles des murs. Sa Protection, c’est qu’on le manque.

        <section class="secret"><p><strong>Menace : faible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 0 % des combats simulés et en met 0,1 hors de combat en moyenne.</p></section>
      en: |-
        The size of a rat, with a little bearded face and tiny human hands. It carries a witch’s messages, speaks every language, and comes and goes by the angles of the walls. Its Armour is that you miss.

        <section class="secret"><p><strong>Threat: slight.</strong> Against the four ready-made investigators, it wins 0% of simulated fights and puts 0.1 of them down on average.</p></section>
items:
  - key: at-the-wrist
    icon: neck-bite
    type: monsterAction
    name: { fr: "Au poignet", en: "At the Wrist" }
    system:
      faces: { from: 1, to: 1 }
      dice: 7
      damage: 1
      description:
        $markdown:
          fr: "Il sait exactement où bat la veine."
          en: "It knows exactly where the vein beats."
  - key: under-the-shirt
    icon: heart-organ
    type: monsterAction
    name: { fr: "Sous la chemise", en: "Under the Shirt" }
    system:
      faces: { from: 2, to: 2 }
      dice: 5
      damage: 2
      unblockable: true
      ignoresArmor: true
      description:
        $markdown:
          fr: "Quelque chose court sur votre peau, et se met à creuser."
          en: "Something runs across your skin, and starts to dig."
  - key: knotted-laces
    icon: tripwire
    type: monsterAction
    name: { fr: "Lacets noués", en: "Knotted Laces" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      condition: prone
      description:
        $markdown:
          fr: "Quand a-t-il eu le temps ?"
          en: "When did it find the time?"
  - key: tittering
    icon: evil-eyes
    type: monsterAction
    name: { fr: "Ricanement", en: "Tittering" }
    system:
      faces: { from: 4, to: 4 }
      stress: 2
      range: short
      description:
        $markdown:
          fr: "Il vous récite votre secret, d’une voix d’enfant."
          en: "It recites your secret to you, in a child’s voice."
  - key: for-the-eyes
    icon: bleeding-eye
    type: monsterAction
    name: { fr: "Aux yeux", en: "For the Eyes" }
    system:
      faces: { from: 5, to: 5 }
      dice: 4
      damage: 1
      condition: blind
      description:
        $markdown:
          fr: "Dix petits doigts très adroits."
          en: "Ten small and very clever fingers."
  - key: the-walls-seethe
    icon: brick-wall
    type: monsterAction
    name: { fr: "Les murs grouillent", en: "The Walls Seethe" }
    system:
      faces: { from: 6, to: 6 }
      stress: 1
      area: true
      range: short
      description:
        $markdown:
          fr: "Il siffle, et toute la maison se met à gratter."
          en: "It whistles, and the whole house begins to scratch."
