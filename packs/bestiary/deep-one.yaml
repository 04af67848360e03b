key: deep-one
icon: fish-monster
type: monster
name: { fr: "Profond", en: "Deep One" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 10, max: 10 }
  protection: 3
  fright: 2
  mythos: { value: 2 }
  skills:
    melee: { value: 6 }
    mobility: { value: 5 }
    stealth: { value: 5 }
    observation: { value: 5 }
    force: { value: 8 }
  description:
    $markdown:
      fr: |-
        Gris-vert, le ventre blanc, des yeux qui ne se ferment jamais. Il a trois cents ans et des cousins dans le village. Gauche à terre, il cherche toujours à ramener le combat vers l’eau, et préfère une alliance à un cadavre.

        <section class="secret"><p><strong>Menace : sérieuse.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 4 % des combats simulés et en met 0,6 hors de combat en moyenne.</p></section>
      en: |-
        Grey-green and white-bellied, with eyes that never close. It is three hundred years old and has cousins in the village. Clumsy on land, it always works the fight back towards the water, and would rather have an in-law than a corpse.

        <section class="secret"><p><strong>Threat: serious.</strong> Against the four ready-made investigators, it wins 4% of simulated fights and puts 0.6 of them down on average.</p></section>
items:
  - key: webbed-claw
    icon: claws
    type: monsterAction
    name: { fr: "Patte palmée", en: "Webbed Claw" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      description:
        $markdown:
          fr: "Une gifle froide, lourde comme un aviron."
          en: "A cold slap, heavy as an oar."
  - key: harpoon-of-pale-gold
    icon: harpoon-trident
    type: monsterAction
    name: { fr: "Harpon d’or pâle", en: "Harpoon of Pale Gold" }
    system:
      faces: { from: 2, to: 2 }
      dice: 7
      damage: 2
      range: short
      description:
        $markdown:
          fr: "L’arme est un bijou. Elle est aussi barbelée."
          en: "The weapon is a jewel. It is also barbed."
  - key: kelp-net
    icon: fishing-net
    type: monsterAction
    name: { fr: "Filet de varech", en: "Kelp Net" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      range: short
      grabs: true
      description:
        $markdown:
          fr: "Les mailles se resserrent d’elles-mêmes."
          en: "The mesh tightens by itself."
  - key: kiss-of-the-tide
    icon: drowning
    type: monsterAction
    name: { fr: "Baiser de la marée", en: "Kiss of the Tide" }
    system:
      faces: { from: 4, to: 4 }
      dice: 5
      condition: drowning
      description:
        $markdown:
          fr: "Il plaque sa bouche sur la vôtre, et vos poumons s’emplissent d’eau de mer."
          en: "It clamps its mouth on yours, and your lungs fill with seawater."
  - key: croaking-leap
    icon: frog
    type: monsterAction
    name: { fr: "Bond coassant", en: "Croaking Leap" }
    system:
      faces: { from: 5, to: 5 }
      dice: 8
      damage: 1
      condition: prone
      description:
        $markdown:
          fr: "Deux cents livres d’écailles mouillées vous tombent dessus."
          en: "Fourteen stone of wet scales lands on you."
  - key: a-family-likeness
    icon: sunken-eye
    type: monsterAction
    name: { fr: "Un air de famille", en: "A Family Likeness" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      range: short
      description:
        $markdown:
          fr: "Il vous dévisage, et vous appelle par le nom de votre grand-mère."
          en: "It studies your face, and calls you by your grandmother’s name."
