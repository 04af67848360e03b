key: mi-go
icon: alien-bug
type: monster
name: { fr: "Mi-go", en: "Mi-Go" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 9, max: 9 }
  protection: 4
  fright: 2
  mythos: { value: 3 }
  skills:
    melee: { value: 4 }
    mobility: { value: 7 }
    stealth: { value: 6 }
    observation: { value: 8 }
    crafting: { value: 10 }
    healing: { value: 10 }
    persuasion: { value: 6 }
  description:
    $markdown:
      fr: |-
        Un crustacé rosâtre de la taille d’un homme, plus champignon qu’animal, dont la tête change de couleur quand il pense. Il vient de très loin pour un minerai et quelques cerveaux. Il ne marque pas la pellicule et ne laisse pas de témoin.

        <section class="secret"><p><strong>Menace : grave.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 24 % des combats simulés et en met 1,6 hors de combat en moyenne.</p></section>
      en: |-
        A pinkish, man-sized crustacean, more fungus than animal, whose head changes colour as it thinks. It has come a long way for an ore and a few brains. It leaves no mark on film, and no witnesses.

        <section class="secret"><p><strong>Threat: grave.</strong> Against the four ready-made investigators, it wins 24% of simulated fights and puts 1.6 of them down on average.</p></section>
items:
  - key: jointed-nippers
    icon: crab-claw
    type: monsterAction
    name: { fr: "Pinces articulées", en: "Jointed Nippers" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      description:
        $markdown:
          fr: "Six pinces, et chacune sait où passent les tendons."
          en: "Six nippers, and each knows where the tendons run."
  - key: preliminary-incision
    icon: scalpel
    type: monsterAction
    name: { fr: "Incision préparatoire", en: "Preliminary Incision" }
    system:
      faces: { from: 2, to: 2 }
      dice: 6
      damage: 1
      stress: 2
      ignoresArmor: true
      description:
        $markdown:
          fr: "Un trait indolore, tout autour du crâne."
          en: "A painless line, all the way round the skull."
  - key: buzzing-voice
    icon: sound-waves
    type: monsterAction
    name: { fr: "Bourdonnement", en: "Buzzing Voice" }
    system:
      faces: { from: 3, to: 3 }
      dice: 4
      range: short
      condition: asleep
      description:
        $markdown:
          fr: "Une voix d’abeilles vous assure poliment que vous avez sommeil."
          en: "A voice made of bees politely assures you that you are sleepy."
  - key: the-cold-of-yuggoth
    icon: snowing
    type: monsterAction
    name: { fr: "Froid de Yuggoth", en: "The Cold of Yuggoth" }
    system:
      faces: { from: 4, to: 4 }
      dice: 5
      damage: 1
      area: true
      range: short
      condition: hypothermic
      description:
        $markdown:
          fr: "Un tube de métal crache un peu de la nuit d’entre les planètes."
          en: "A metal tube spits out a little of the night between the planets."
  - key: clumsy-dive
    icon: bat-wing
    type: monsterAction
    name: { fr: "Piqué maladroit", en: "Clumsy Dive" }
    system:
      faces: { from: 5, to: 5 }
      dice: 7
      damage: 1
      condition: prone
      description:
        $markdown:
          fr: "Ses ailes sont faites pour l’éther. Il atterrit sur vous."
          en: "Its wings were made for the ether. It lands on you."
  - key: the-cylinder-speaks
    icon: brain
    type: monsterAction
    name: { fr: "Le cylindre parle", en: "The Cylinder Speaks" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      area: true
      range: short
      description:
        $markdown:
          fr: "Il branche une boîte. Un disparu vous supplie de ne pas résister."
          en: "It plugs in a canister. A missing man begs you not to resist."
