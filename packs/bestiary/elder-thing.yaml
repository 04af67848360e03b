key: elder-thing
icon: sea-star
type: monster
name: { fr: "Chose très ancienne", en: "Elder Thing" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 2, height: 2 }
system:
  speed: 2
  health: { value: 16, max: 16 }
  protection: 7
  fright: 2
  mythos: { value: 3 }
  skills:
    melee: { value: 7 }
    mobility: { value: 6 }
    observation: { value: 10 }
    crafting: { value: 12 }
    force: { value: 11 }
    survival: { value: 10 }
  description:
    $markdown:
      fr: |-
        Un tonneau de cuir de huit pieds, coiffé d’une étoile de mer. Son peuple a bâti des villes avant qu’il y ait des poissons. Ce n’est pas un monstre mais un savant, qui se réveille parmi des bêtes bruyantes et veut savoir comment elles sont faites.

        <section class="secret"><p><strong>Menace : écrasante.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 87 % des combats simulés et en met 3,7 hors de combat en moyenne.</p></section>
      en: |-
        An eight-foot leather barrel topped with a starfish. Its people built cities before there were fish. It is no monster but a scientist, who has woken among noisy animals and wants to know how they are made.

        <section class="secret"><p><strong>Threat: overwhelming.</strong> Against the four ready-made investigators, it wins 87% of simulated fights and puts 3.7 of them down on average.</p></section>
items:
  - key: five-branching-arms
    icon: interlaced-tentacles
    type: monsterAction
    name: { fr: "Cinq bras ramifiés", en: "Five Branching Arms" }
    system:
      faces: { from: 1, to: 1 }
      dice: 10
      damage: 1
      grabs: true
      description:
        $markdown:
          fr: "Vingt-cinq doigts par bras, et tous vous tiennent."
          en: "Twenty-five fingers to an arm, and all of them have you."
  - key: dissection
    icon: scalpel
    type: monsterAction
    name: { fr: "Dissection", en: "Dissection" }
    system:
      faces: { from: 2, to: 2 }
      dice: 8
      damage: 3
      description:
        $markdown:
          fr: "Le geste est net, curieux, sans aucune haine."
          en: "The stroke is neat, curious, and quite without hatred."
  - key: whirl
    icon: whirlwind
    type: monsterAction
    name: { fr: "Tournoiement", en: "Whirl" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      damage: 1
      area: true
      description:
        $markdown:
          fr: "Il n’a ni face ni dos, et frappe de tous les côtés."
          en: "It has no front or back, and strikes on every side."
  - key: fanning-wings
    icon: spiky-wing
    type: monsterAction
    name: { fr: "Ailes en éventail", en: "Fanning Wings" }
    system:
      faces: { from: 4, to: 4 }
      dice: 7
      area: true
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Cinq membranes claquent comme des voiles."
          en: "Five membranes crack like sails."
  - key: working-crystal
    icon: crystal-shine
    type: monsterAction
    name: { fr: "Cristal de travail", en: "Working Crystal" }
    system:
      faces: { from: 5, to: 5 }
      dice: 7
      damage: 2
      range: medium
      ignoresArmor: true
      description:
        $markdown:
          fr: "Un outil à tailler la pierre, employé faute de mieux."
          en: "A stonecutting tool, used for want of anything better."
  - key: a-question
    icon: musical-notes
    type: monsterAction
    name: { fr: "Une question", en: "A Question" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      area: true
      range: short
      description:
        $markdown:
          fr: "Il siffle sur cinq tons, et attend. Vous comprenez qui a créé la vie, et pourquoi."
          en: "It pipes on five notes, and waits. You understand who made life, and what for."
