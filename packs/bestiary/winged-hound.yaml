key: winged-hound
icon: hound
type: monster
name: { fr: "Molosse ailé", en: "Winged Hound" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 2, height: 2 }
system:
  speed: 2
  health: { value: 12, max: 12 }
  protection: 4
  fright: 2
  mythos: { value: 2 }
  skills:
    melee: { value: 6 }
    mobility: { value: 9 }
    stealth: { value: 7 }
    observation: { value: 11 }
    survival: { value: 10 }
  description:
    $markdown:
      fr: |-
        On l’entend d’abord, très loin, chaque nuit un peu moins loin. Il garde une amulette de jade et suit son voleur par-delà les mers. Abattu, il revient à la lune suivante ; seul le bijou rendu à sa tombe l’arrête.

        <section class="secret"><p><strong>Menace : terrible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 54 % des combats simulés et en met 2,7 hors de combat en moyenne.</p></section>
      en: |-
        You hear it first, far off, and each night a little less far. It guards a jade amulet, and follows the thief across the seas. Struck down, it is back with the next moon; only returning the jewel to its grave will stop it.

        <section class="secret"><p><strong>Threat: dire.</strong> Against the four ready-made investigators, it wins 54% of simulated fights and puts 2.7 of them down on average.</p></section>
items:
  - key: tear-to-pieces
    icon: bestial-fangs
    type: monsterAction
    name: { fr: "Mettre en pièces", en: "Tear to Pieces" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 3
      description:
        $markdown:
          fr: "On reconnaîtra la victime à ses boutons."
          en: "The victim will be identified by the buttons."
  - key: stoop-from-the-sky
    icon: evil-bat
    type: monsterAction
    name: { fr: "Fondre du ciel", en: "Stoop from the Sky" }
    system:
      faces: { from: 2, to: 2 }
      dice: 9
      damage: 1
      condition: prone
      description:
        $markdown:
          fr: "La lune s’éteint une seconde."
          en: "The moon goes out for a second."
  - key: in-its-jaws
    icon: jawbone
    type: monsterAction
    name: { fr: "Dans la gueule", en: "In Its Jaws" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      damage: 2
      grabs: true
      description:
        $markdown:
          fr: "Il vous secoue comme un chiffon."
          en: "It shakes you like a rag."
  - key: the-baying
    icon: wolf-howl
    type: monsterAction
    name: { fr: "L’aboi", en: "The Baying" }
    system:
      faces: { from: 4, to: 4 }
      stress: 2
      area: true
      range: long
      description:
        $markdown:
          fr: "Le son vient de l’horizon, et de juste derrière vous."
          en: "The sound comes from the horizon, and from just behind you."
  - key: cloud-of-bats
    icon: moon-bats
    type: monsterAction
    name: { fr: "Nuée de chauves-souris", en: "Cloud of Bats" }
    system:
      faces: { from: 5, to: 5 }
      dice: 5
      damage: 1
      area: true
      range: short
      description:
        $markdown:
          fr: "Sa cour le précède, toutes dents dehors."
          en: "Its court goes before it, all teeth."
  - key: the-skeletons-grin
    icon: fanged-skull
    type: monsterAction
    name: { fr: "Le sourire du squelette", en: "The Skeleton’s Grin" }
    system:
      faces: { from: 6, to: 6 }
      stress: 3
      range: short
      description:
        $markdown:
          fr: "Sous le mufle, il y a un crâne d’homme, et il vous reconnaît."
          en: "Under the muzzle is a man’s skull, and it knows you."
