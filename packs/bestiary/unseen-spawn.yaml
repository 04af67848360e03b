key: unseen-spawn
icon: floating-tentacles
type: monster
name: { fr: "Rejeton invisible", en: "Unseen Spawn" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 4, height: 4 }
system:
  speed: 2
  health: { value: 26, max: 26 }
  protection: 9
  fright: 3
  mythos: { value: 4 }
  skills:
    mobility: { value: 4 }
    stealth: { value: 4 }
    observation: { value: 6 }
    force: { value: 16 }
  description:
    $markdown:
      fr: |-
        Grand comme une grange, et l’on n’en voit que les arbres qui se couchent. Il a une mère humaine et tient de son père. Tant qu’une poudre ou un rite ne l’a pas révélé, c’est une cible invisible. Il lui faut un bœuf par jour.

        <section class="secret"><p><strong>Menace : écrasante.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 100 % des combats simulés et en met 4,0 hors de combat en moyenne.</p></section>
      en: |-
        As big as a barn, and all you see of it is the trees going down. It has a human mother, and takes after its father. Until a powder or a rite reveals it, it is an unseen target. It needs an ox a day.

        <section class="secret"><p><strong>Threat: overwhelming.</strong> Against the four ready-made investigators, it wins 100% of simulated fights and puts 4.0 of them down on average.</p></section>
items:
  - key: trample
    icon: footprint
    type: monsterAction
    name: { fr: "Piétiner", en: "Trample" }
    system:
      faces: { from: 1, to: 1 }
      dice: 10
      damage: 3
      unblockable: true
      description:
        $markdown:
          fr: "Une empreinte ronde comme un tonneau s’ouvre là où vous étiez."
          en: "A print as round as a barrel opens where you were standing."
  - key: greedy-trunks
    icon: suckered-tentacle
    type: monsterAction
    name: { fr: "Trompes avides", en: "Greedy Trunks" }
    system:
      faces: { from: 2, to: 2 }
      dice: 10
      damage: 1
      grabs: true
      unblockable: true
      description:
        $markdown:
          fr: "Vous quittez le sol, et rien ne semble vous tenir."
          en: "You leave the ground, held by nothing."
  - key: bleed-white
    icon: bleeding-wound
    type: monsterAction
    name: { fr: "Saigner à blanc", en: "Bleed White" }
    system:
      faces: { from: 3, to: 3 }
      dice: 8
      damage: 2
      stress: 1
      unblockable: true
      description:
        $markdown:
          fr: "Votre sang monte dans l’air et dessine des tuyaux."
          en: "Your blood climbs into the air and draws the shape of pipes."
  - key: the-house-caves-in
    icon: demolish
    type: monsterAction
    name: { fr: "La maison s’écroule", en: "The House Caves In" }
    system:
      faces: { from: 4, to: 4 }
      dice: 7
      damage: 2
      area: true
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Le toit cède comme une coquille d’œuf."
          en: "The roof gives like an eggshell."
  - key: stench
    icon: poison-cloud
    type: monsterAction
    name: { fr: "Puanteur", en: "Stench" }
    system:
      faces: { from: 5, to: 5 }
      dice: 6
      area: true
      range: short
      condition: sick
      potency: 4
      description:
        $markdown:
          fr: "C’est à cela qu’on les reconnaît."
          en: "That is how you know them."
  - key: it-calls-for-its-father
    icon: screaming
    type: monsterAction
    name: { fr: "Il appelle son père", en: "It Calls for Its Father" }
    system:
      faces: { from: 6, to: 6 }
      stress: 3
      area: true
      range: long
      description:
        $markdown:
          fr: "Une voix de tonnerre, et des mots d’enfant."
          en: "A voice of thunder, and the words of a child."
