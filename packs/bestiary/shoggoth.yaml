key: shoggoth
icon: transparent-slime
type: monster
name: { fr: "Shoggoth", en: "Shoggoth" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 3, height: 3 }
system:
  speed: 3
  health: { value: 30, max: 30 }
  protection: 8
  fright: 3
  mythos: { value: 4 }
  skills:
    mobility: { value: 6 }
    observation: { value: 9 }
    force: { value: 18 }
  description:
    $markdown:
      fr: |-
        Une masse de bulles noires qui remplit le tunnel comme un piston, couverte d’yeux qui naissent et crèvent. Bâti pour servir, il a appris à imiter ses maîtres, puis à s’en passer. On ne le combat pas : on court, et l’on fait sauter la galerie.

        <section class="secret"><p><strong>Menace : écrasante.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 100 % des combats simulés et en met 4,0 hors de combat en moyenne.</p></section>
      en: |-
        A mass of black bubbles that fills the tunnel like a piston, covered in eyes that form and burst. Built to serve, it learned to mimic its masters, then to do without them. You do not fight it: you run, and blow up the passage.

        <section class="secret"><p><strong>Threat: overwhelming.</strong> Against the four ready-made investigators, it wins 100% of simulated fights and puts 4.0 of them down on average.</p></section>
items:
  - key: onrush
    icon: wave-crest
    type: monsterAction
    name: { fr: "Déferlement", en: "Onrush" }
    system:
      faces: { from: 1, to: 1 }
      dice: 9
      damage: 2
      area: true
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Il passe. Le sol, derrière lui, est parfaitement propre."
          en: "It goes by. Behind it, the floor is perfectly clean."
  - key: improvised-limb
    icon: tentacle-strike
    type: monsterAction
    name: { fr: "Membre improvisé", en: "Improvised Limb" }
    system:
      faces: { from: 2, to: 2 }
      dice: 12
      damage: 3
      description:
        $markdown:
          fr: "Il lui pousse un bras, juste pour ce coup."
          en: "It grows an arm for just this one blow."
  - key: engulf
    icon: slime
    type: monsterAction
    name: { fr: "Engloutir", en: "Engulf" }
    system:
      faces: { from: 3, to: 3 }
      dice: 11
      damage: 1
      grabs: true
      unblockable: true
      description:
        $markdown:
          fr: "La gelée monte à vos genoux, à votre taille, à votre menton."
          en: "The jelly rises to your knees, your waist, your chin."
  - key: suction
    icon: lamprey-mouth
    type: monsterAction
    name: { fr: "Succion", en: "Suction" }
    system:
      faces: { from: 4, to: 4 }
      dice: 9
      damage: 4
      ignoresArmor: true
      description:
        $markdown:
          fr: "C’est ainsi qu’il ôtait la tête de ses maîtres."
          en: "This is how it took its masters’ heads off."
  - key: the-piping-cry
    icon: whistle
    type: monsterAction
    name: { fr: "Le cri flûté", en: "The Piping Cry" }
    system:
      faces: { from: 5, to: 5 }
      stress: 2
      area: true
      range: medium
      description:
        $markdown:
          fr: "Quatre notes, volées à un peuple mort."
          en: "Four notes, stolen from a dead people."
  - key: your-own-face
    icon: surrounded-eye
    type: monsterAction
    name: { fr: "Votre visage", en: "Your Own Face" }
    system:
      faces: { from: 6, to: 6 }
      stress: 3
      range: short
      description:
        $markdown:
          fr: "Il vous étudie, puis vous refait, cent fois, presque bien."
          en: "It studies you, then makes you, a hundred times, nearly right."
