key: dimensional-shambler
icon: shadow-grasp
type: monster
name: { fr: "Vagabond dimensionnel", en: "Dimensional Shambler" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 2, height: 2 }
system:
  speed: 2
  health: { value: 14, max: 14 }
  protection: 4
  fright: 2
  mythos: { value: 2 }
  skills:
    melee: { value: 6 }
    mobility: { value: 6 }
    stealth: { value: 7 }
    observation: { value: 6 }
    force: { value: 10 }
  description:
    $markdown:
      fr: |-
        Mi-singe, mi-insecte, la peau trop grande, des yeux morts. Il marche entre les mondes comme on longe un couloir, et n’est jamais tout à fait dans la pièce. Il vient chercher quelqu’un, et repart dès qu’il le tient.

        <section class="secret"><p><strong>Menace : terrible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 46 % des combats simulés et en met 2,3 hors de combat en moyenne.</p></section>
      en: |-
        Half ape and half insect, with too much skin and dead eyes. It walks between worlds as one walks down a corridor, and is never entirely in the room. It has come to fetch someone, and leaves as soon as it has them.

        <section class="secret"><p><strong>Threat: dire.</strong> Against the four ready-made investigators, it wins 46% of simulated fights and puts 2.3 of them down on average.</p></section>
items:
  - key: long-claws
    icon: crossed-claws
    type: monsterAction
    name: { fr: "Longues griffes", en: "Long Claws" }
    system:
      faces: { from: 1, to: 1 }
      dice: 9
      damage: 2
      description:
        $markdown:
          fr: "Le bras se déplie, puis se déplie encore."
          en: "The arm unfolds, then unfolds again."
  - key: carry-off
    icon: portal
    type: monsterAction
    name: { fr: "Emporter", en: "Carry Off" }
    system:
      faces: { from: 2, to: 2 }
      dice: 8
      stress: 1
      grabs: true
      description:
        $markdown:
          fr: "Il vous serre et commence à s’effacer. Vous aussi."
          en: "It holds you close and begins to fade. So do you."
  - key: already-behind-you
    icon: backstab
    type: monsterAction
    name: { fr: "Déjà derrière vous", en: "Already Behind You" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      damage: 2
      unblockable: true
      description:
        $markdown:
          fr: "Il sort par un angle de la pièce et rentre par un autre."
          en: "It leaves by one corner of the room and enters by another."
  - key: a-hand-inside
    icon: heart-inside
    type: monsterAction
    name: { fr: "Main au-dedans", en: "A Hand Inside" }
    system:
      faces: { from: 4, to: 4 }
      dice: 6
      damage: 2
      ignoresArmor: true
      description:
        $markdown:
          fr: "Ses doigts contournent votre peau par une direction qui n’existe pas."
          en: "Its fingers go round your skin by a direction that does not exist."
  - key: the-floor-tips
    icon: moebius-triangle
    type: monsterAction
    name: { fr: "Le sol bascule", en: "The Floor Tips" }
    system:
      faces: { from: 5, to: 5 }
      dice: 7
      area: true
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Pendant un instant, le bas est ailleurs."
          en: "For a moment, down is somewhere else."
  - key: the-door-ajar
    icon: vortex
    type: monsterAction
    name: { fr: "La porte entrouverte", en: "The Door Ajar" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      area: true
      range: short
      description:
        $markdown:
          fr: "Par-dessus son épaule, vous voyez d’où il vient."
          en: "Over its shoulder, you see where it comes from."
