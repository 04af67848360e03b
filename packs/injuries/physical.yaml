- key: physical-11
  type: injury
  icon: windy-stripes
  name: { fr: Essoufflé, en: Winded }
  system:
    kind: physical
    lethal: false
    ending: shift
    description:
      $markdown:
        fr: L’air refuse de revenir, puis revient. Aucune séquelle.
        en: The air will not come back, and then it does. No lasting harm.

- key: physical-12
  type: injury
  icon: knocked-out-stars
  name: { fr: Étourdi, en: Stunned }
  system:
    kind: physical
    lethal: false
    ending: shift
    description:
      $markdown:
        fr: Le sol tangue et les voix viennent de très loin. Aucune séquelle.
        en: The floor pitches and voices come from far away. No lasting harm.

- key: physical-13
  type: injury
  icon: back-pain
  name: { fr: Douleur atroce, en: Crippling Pain }
  system:
    kind: physical
    lethal: false
    ending: shift
    description:
      $markdown:
        fr: Tout devient blanc, le temps d’un cri. Aucune séquelle.
        en: Everything goes white for the length of a scream. No lasting harm.

- key: physical-14
  type: injury
  icon: foot-trip
  name: { fr: Cheville foulée, en: Sprained Ankle }
  system:
    kind: physical
    lethal: false
    ending: treatment
    effects:
      - { kind: dice, amount: -2, skill: mobility }
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr:
          Elle enfle déjà dans la chaussure. **−2 en Mobilité, et se déplacer coûte une action lente.** Un jet de Soins
          réussi y met fin.
        en:
          It is already swelling inside the shoe. **−2 to Mobility, and moving takes a slow action.** A successful Healing
          roll ends it.

- key: physical-15
  type: injury
  icon: bleeding-eye
  name: { fr: Sang dans les yeux, en: Blood in the Eyes }
  system:
    kind: physical
    lethal: false
    ending: treatment
    effects:
      - { kind: dice, amount: -2, skill: observation }
      - { kind: dice, amount: -2, skill: marksmanship }
    description:
      $markdown:
        fr:
          Une entaille au front tire un rideau rouge sur le monde. **−2 en Observation et en Tir.** Un jet de Soins réussi y
          met fin.
        en:
          A cut on the brow draws a red curtain over the world. **−2 to Observation and Marksmanship.** A successful Healing
          roll ends it.

- key: physical-16
  type: injury
  icon: knockout
  name: { fr: Commotion cérébrale, en: Concussion }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -2, skill: mobility }
    description:
      $markdown:
        fr: Chaque pas sonne dans votre crâne comme une cloche. **−2 en Mobilité.**
        en: Every step rings in your skull like a bell. **−2 to Mobility.**

- key: physical-21
  type: injury
  icon: human-ear
  name: { fr: Oreille coupée, en: Severed Ear }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -2, skill: observation }
    description:
      $markdown:
        fr: Sous le pansement, il ne reste qu’un bourdonnement. **−2 en Observation.**
        en: Under the dressing there is only a drone. **−2 to Observation.**

- key: physical-22
  type: injury
  icon: barefoot
  name: { fr: Orteils cassés, en: Broken Toes }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Vous avancez sur le talon, en jurant. **Se déplacer coûte une action lente.**
        en: You get along on your heel, swearing. **Moving takes a slow action.**

- key: physical-23
  type: injury
  icon: hand-bandage
  name: { fr: Main cassée, en: Broken Hand }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: Les doigts ne se referment plus. **Cette main est hors d’usage.**
        en: The fingers will not close. **That hand is out of use.**

- key: physical-24
  type: injury
  icon: tooth
  name: { fr: Dents cassées, en: Broken Teeth }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -2, skill: persuasion }
    description:
      $markdown:
        fr: Vos mots sifflent et votre sourire fait peur. **−2 en Persuasion.**
        en: Your words whistle and your smile alarms. **−2 to Persuasion.**

- key: physical-25
  type: injury
  icon: leg
  name: { fr: Cuisse transpercée, en: Impaled Thigh }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Le muscle est traversé, et l’artère épargnée de peu. **Se déplacer coûte une action lente.**
        en: Right through the muscle, and just short of the artery. **Moving takes a slow action.**

- key: physical-26
  type: injury
  icon: ragged-wound
  name: { fr: Épaule entaillée, en: Slashed Shoulder }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: La plaie se rouvre au moindre geste. **Ce bras est hors d’usage.**
        en: The wound reopens at the slightest movement. **That arm is out of use.**

- key: physical-31
  type: injury
  icon: nose-side
  name: { fr: Nez cassé, en: Broken Nose }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -1, skill: persuasion }
      - { kind: dice, amount: -1, skill: observation }
    description:
      $markdown:
        fr: Les yeux pleurent, la voix nasille. **−1 en Persuasion et en Observation.**
        en: Your eyes stream and your voice is thick. **−1 to Persuasion and Observation.**

- key: physical-32
  type: injury
  icon: kneeling
  name: { fr: Coup à l’entrejambe, en: Groin Hit }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 1
    effects:
      - { kind: harm, skill: mobility, gauge: health, amount: 1 }
      - { kind: harm, skill: melee, gauge: health, amount: 1 }
    description:
      $markdown:
        fr: La nausée vous plie en deux à chaque effort. **Chaque jet de Mobilité ou de Mêlée vous inflige 1 dégât.**
        en: Nausea folds you in half at every effort. **Each Mobility or Melee roll deals you 1 damage.**

- key: physical-33
  type: injury
  icon: ribcage
  name: { fr: Côtes cassées, en: Broken Ribs }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: dice, amount: -2, skill: mobility }
      - { kind: dice, amount: -2, skill: observation }
    description:
      $markdown:
        fr: Respirer occupe toute votre attention. **−2 en Mobilité et en Observation.**
        en: Breathing takes all your attention. **−2 to Mobility and Observation.**

- key: physical-34
  type: injury
  icon: eyepatch
  name: { fr: Œil crevé, en: Gouged Eye }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: dice, amount: -2, skill: marksmanship }
      - { kind: dice, amount: -2, skill: observation }
    description:
      $markdown:
        fr: La moitié du monde s’est éteinte. **−2 en Tir et en Observation.**
        en: Half the world has gone dark. **−2 to Marksmanship and Observation.**

- key: physical-35
  type: injury
  icon: knee-cap
  name: { fr: Genou cassé, en: Broken Knee }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: L’articulation a plié dans le mauvais sens. **Se déplacer coûte une action lente.**
        en: The joint bent the wrong way. **Moving takes a slow action.**

- key: physical-36
  type: injury
  icon: arm-sling
  name: { fr: Bras cassé, en: Broken Arm }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: Vous avez entendu l’os avant de le sentir. **Ce bras est hors d’usage.**
        en: You heard the bone before you felt it. **That arm is out of use.**

- key: physical-41
  type: injury
  icon: broken-bone
  name: { fr: Jambe cassée, en: Broken Leg }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 2
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Il vous faut une attelle, et une épaule amie. **Se déplacer coûte une action lente.**
        en: You need a splint, and a friend’s shoulder. **Moving takes a slow action.**

- key: physical-42
  type: injury
  icon: foot-plaster
  name: { fr: Pied écrasé, en: Crushed Foot }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 3
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Il faudra découper la bottine. **Se déplacer coûte une action lente.**
        en: The boot will have to be cut off. **Moving takes a slow action.**

- key: physical-43
  type: injury
  icon: elbow-pad
  name: { fr: Coude fracassé, en: Shattered Elbow }
  system:
    kind: physical
    lethal: false
    ending: healing
    healingDice: 3
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: On dirait du gravier sous la peau. **Ce bras est hors d’usage.**
        en: It feels like gravel under the skin. **That arm is out of use.**

- key: physical-56
  type: injury
  icon: spinal-coil
  name: { fr: Colonne vertébrale brisée, en: Broken Spine }
  system:
    kind: physical
    lethal: false
    permanentUnlessTreated: true
    ending: healing
    healingDice: 3
    effects:
      - { kind: capability, capability: helpless }
    description:
      $markdown:
        fr:
          Vous ne sentez plus rien sous le cou. **Vous êtes paralysé**, et le resterez à jamais si aucun jet de Soins ne
          réussit avant la fin du temps de guérison.
        en:
          You feel nothing below the neck. **You are paralysed**, and stay so for ever unless a Healing roll succeeds before
          the healing time ends.
