- key: physical-44
  type: injury
  icon: lungs
  name: { fr: Poumon perforé, en: Punctured Lung }
  system:
    kind: physical
    lethal: true
    timeLimit: shift
    ending: healing
    healingDice: 1
    effects:
      - { kind: dice, amount: -2, skill: stamina }
      - { kind: dice, amount: -2, skill: mobility }
    description:
      $markdown:
        fr: Une écume rose monte à vos lèvres. **−2 en Endurance et en Mobilité.**
        en: Pink froth rises to your lips. **−2 to Stamina and Mobility.**

- key: physical-45
  type: injury
  icon: internal-organ
  name: { fr: Hémorragie interne, en: Internal Bleeding }
  system:
    kind: physical
    lethal: true
    timeLimit: shift
    ending: healing
    healingDice: 1
    effects:
      - { kind: harm, skill: mobility, gauge: health, amount: 1 }
      - { kind: harm, skill: melee, gauge: health, amount: 1 }
    description:
      $markdown:
        fr: Rien ne se voit, sinon votre pâleur. **Chaque jet de Mobilité ou de Mêlée vous inflige 1 dégât.**
        en: Nothing shows but your pallor. **Each Mobility or Melee roll deals you 1 damage.**

- key: physical-46
  type: injury
  icon: bowels
  name: { fr: Intestins percés, en: Ruptured Intestines }
  system:
    kind: physical
    lethal: true
    timeLimit: shift
    ending: healing
    healingDice: 2
    effects:
      - { kind: periodic, every: day, outcome: infection, amount: 6 }
    description:
      $markdown:
        fr: La fièvre suivra de près la blessure. **Vous êtes exposé à une maladie de virulence 6.**
        en: Fever will follow close behind the wound. **You are exposed to a disease of virulence 6.**

- key: physical-51
  type: injury
  icon: kidneys
  name: { fr: Rein éclaté, en: Burst Kidney }
  system:
    kind: physical
    lethal: true
    timeLimit: day
    ending: healing
    healingDice: 2
    effects:
      - { kind: dice, amount: -2, skill: mobility }
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Un fer rouge vous fouille le bas du dos. **−2 en Mobilité, et se déplacer coûte une action lente.**
        en: A hot iron probes the small of your back. **−2 to Mobility, and moving takes a slow action.**

- key: physical-52
  type: injury
  icon: arm-bandage
  name: { fr: Artère du bras sectionnée, en: Severed Arm Artery }
  system:
    kind: physical
    lethal: true
    timeLimit: stretch
    stabiliseModifier: -1
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: Votre manche se remplit au rythme de votre pouls. **Ce bras est hors d’usage.**
        en: Your sleeve fills in time with your pulse. **That arm is out of use.**

- key: physical-53
  type: injury
  icon: bleeding-wound
  name: { fr: Artère de la jambe sectionnée, en: Severed Leg Artery }
  system:
    kind: physical
    lethal: true
    timeLimit: stretch
    stabiliseModifier: -1
    ending: healing
    healingDice: 1
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Il faut un garrot, tout de suite. **Se déplacer coûte une action lente.**
        en: It needs a tourniquet, now. **Moving takes a slow action.**

- key: physical-54
  type: injury
  icon: amputation
  name: { fr: Bras sectionné, en: Severed Arm }
  system:
    kind: physical
    lethal: true
    timeLimit: shift
    stabiliseModifier: -1
    ending: never
    effects:
      - { kind: capability, capability: disabledArm }
    description:
      $markdown:
        fr: Longtemps encore, vous sentirez vos doigts. **Ce bras est perdu.**
        en: You will feel your fingers for a long time yet. **That arm is lost.**

- key: physical-55
  type: injury
  icon: wooden-pegleg
  name: { fr: Jambe sectionnée, en: Severed Leg }
  system:
    kind: physical
    lethal: true
    timeLimit: shift
    stabiliseModifier: -1
    ending: never
    effects:
      - { kind: capability, capability: slowMovement }
    description:
      $markdown:
        fr: Si vous survivez, ce sera avec une béquille. **Se déplacer coûte une action lente.**
        en: If you live, it will be on a crutch. **Moving takes a slow action.**

- key: physical-61
  type: injury
  icon: neck-bite
  name: { fr: Jugulaire sectionnée, en: Severed Jugular }
  system:
    kind: physical
    lethal: true
    timeLimit: round
    stabiliseModifier: -1
    ending: healing
    healingDice: 2
    effects:
      - { kind: dice, amount: -1, skill: stamina }
    description:
      $markdown:
        fr: Vos deux mains ne suffisent pas à retenir le sang. **−1 en Endurance.**
        en: Both your hands cannot hold the blood in. **−1 to Stamina.**

- key: physical-62
  type: injury
  icon: bleeding-heart
  name: { fr: Aorte sectionnée, en: Severed Aorta }
  system:
    kind: physical
    lethal: true
    timeLimit: round
    stabiliseModifier: -2
    ending: healing
    healingDice: 3
    effects:
      - { kind: dice, amount: -2, skill: stamina }
    description:
      $markdown:
        { fr: Le froid monte très vite. **−2 en Endurance.**, en: The cold rises very fast. **−2 to Stamina.** }

- key: physical-63
  type: injury
  icon: open-wound
  name: { fr: Éventré, en: Disembowelled }
  system:
    kind: physical
    lethal: true
    instantDeath: true
    ending: never
    description:
      $markdown:
        fr: Aucun chirurgien ne saurait refermer cela. **Vous êtes mort.**
        en: No surgeon could close that. **You are dead.**

- key: physical-64
  type: injury
  icon: broken-skull
  name: { fr: Crâne écrasé, en: Crushed Skull }
  system:
    kind: physical
    lethal: true
    instantDeath: true
    ending: never
    description:
      $markdown:
        fr: On vous reconnaîtra à vos papiers. **Vous êtes mort.**
        en: They will know you by your papers. **You are dead.**

- key: physical-65
  type: injury
  icon: skull-crack
  name: { fr: Tête transpercée, en: Pierced Head }
  system:
    kind: physical
    lethal: true
    instantDeath: true
    ending: never
    description:
      $markdown:
        fr: Vous n’avez pas eu le temps d’avoir peur. **Vous êtes mort.**
        en: You had no time to be afraid. **You are dead.**

- key: physical-66
  type: injury
  icon: heart-stake
  name: { fr: Cœur empalé, en: Impaled Heart }
  system:
    kind: physical
    lethal: true
    instantDeath: true
    ending: never
    description:
      $markdown:
        fr: Un pas encore, un air surpris, puis plus rien. **Vous êtes mort.**
        en: One more step, a look of surprise, then nothing. **You are dead.**
