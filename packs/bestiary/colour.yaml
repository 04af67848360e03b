key: colour
icon: gooey-eyed-sun
type: monster
name: { fr: "La Couleur", en: "The Colour" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 2, height: 2 }
system:
  speed: 2
  health: { value: 14, max: 14 }
  protection: 12
  fright: 2
  mythos: { value: 3 }
  skills:
    mobility: { value: 9 }
    stealth: { value: 8 }
    observation: { value: 6 }
  description:
    $markdown:
      fr: |-
        Une teinte qui n’est pas dans le spectre, tombée avec une pierre et logée au fond d’un puits. Tout pousse trop, puis tourne au gris et s’effrite. Les armes la traversent ; le grand jour l’engourdit, et elle s’en ira d’elle-même, une fois rassasiée.

        <section class="secret"><p><strong>Menace : écrasante.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 96 % des combats simulés et en met 3,9 hors de combat en moyenne.</p></section>
      en: |-
        A hue that is not in the spectrum, which fell with a stone and lodged at the bottom of a well. Everything grows too much, then turns grey and crumbles. Weapons pass through it; full daylight makes it sluggish, and it will leave of its own accord once it has fed.

        <section class="secret"><p><strong>Threat: overwhelming.</strong> Against the four ready-made investigators, it wins 96% of simulated fights and puts 3.9 of them down on average.</p></section>
items:
  - key: drink-the-life
    icon: life-tap
    type: monsterAction
    name: { fr: "Boire la vie", en: "Drink the Life" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      unblockable: true
      ignoresArmor: true
      description:
        $markdown:
          fr: "C’est froid et humide, et pourtant cela brûle."
          en: "It is cold and wet, and yet it burns."
  - key: the-greying
    icon: crumbling-ball
    type: monsterAction
    name: { fr: "La grisaille", en: "The Greying" }
    system:
      faces: { from: 2, to: 2 }
      dice: 6
      damage: 1
      range: short
      ignoresArmor: true
      condition: sick
      potency: 8
      description:
        $markdown:
          fr: "Votre main s’écaille comme du plâtre."
          en: "Your hand flakes like plaster."
  - key: nameless-glare
    icon: prism
    type: monsterAction
    name: { fr: "Éclat sans nom", en: "Nameless Glare" }
    system:
      faces: { from: 3, to: 3 }
      dice: 4
      area: true
      range: short
      condition: blind
      description:
        $markdown:
          fr: "Vos yeux n’ont pas été faits pour cela."
          en: "Your eyes were not made for this."
  - key: why-leave
    icon: well
    type: monsterAction
    name: { fr: "À quoi bon partir", en: "Why Leave?" }
    system:
      faces: { from: 4, to: 4 }
      dice: 5
      range: medium
      stress: 1
      condition: paralysed
      description:
        $markdown:
          fr: "Vous savez qu’il faut fuir. Demain, peut-être."
          en: "You know that you must get away. Tomorrow, perhaps."
  - key: the-trees-move
    icon: dead-wood
    type: monsterAction
    name: { fr: "Les arbres remuent", en: "The Trees Move" }
    system:
      faces: { from: 5, to: 5 }
      dice: 6
      damage: 1
      area: true
      range: short
      description:
        $markdown:
          fr: "Il n’y a pas de vent. Les branches vous fouettent quand même."
          en: "There is no wind. The branches lash you all the same."
  - key: you-are-shining
    icon: aura
    type: monsterAction
    name: { fr: "Vous luisez", en: "You Are Shining" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      area: true
      range: medium
      description:
        $markdown:
          fr: "Dans le noir, chacun voit la Couleur sur la peau des autres."
          en: "In the dark, each of you sees the Colour on the others’ skin."
