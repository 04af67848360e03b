key: moon-beast
icon: toad-teeth
type: monster
name: { fr: "Bête lunaire", en: "Moon-Beast" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 12, max: 12 }
  protection: 3
  fright: 2
  mythos: { value: 2 }
  skills:
    melee: { value: 6 }
    mobility: { value: 4 }
    observation: { value: 6 }
    force: { value: 8 }
    persuasion: { value: 7 }
    insight: { value: 7 }
  description:
    $markdown:
      fr: |-
        Un crapaud blafard et sans yeux, qui enfle et se tasse à volonté ; un bouquet de tentacules roses lui sert de museau. Elle arme des galères noires, paie en rubis et achète des gens. La douleur des autres est sa musique.

        <section class="secret"><p><strong>Menace : terrible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 43 % des combats simulés et en met 2,3 hors de combat en moyenne.</p></section>
      en: |-
        A pallid, eyeless toad that swells and shrinks at will, with a bunch of pink feelers for a snout. It fits out black galleys, pays in rubies and buys people. Other people’s pain is its music.

        <section class="secret"><p><strong>Threat: dire.</strong> Against the four ready-made investigators, it wins 43% of simulated fights and puts 2.3 of them down on average.</p></section>
items:
  - key: barbed-javelin
    icon: barbed-spear
    type: monsterAction
    name: { fr: "Javeline barbelée", en: "Barbed Javelin" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      range: medium
      description:
        $markdown:
          fr: "Elle vise ce qui fait mal, pas ce qui tue."
          en: "It aims for what hurts, not for what kills."
  - key: slave-irons
    icon: manacles
    type: monsterAction
    name: { fr: "Fers d’esclave", en: "Slave Irons" }
    system:
      faces: { from: 2, to: 2 }
      dice: 8
      grabs: true
      description:
        $markdown:
          fr: "Ils sont déjà à votre taille."
          en: "They are already your size."
  - key: swell
    icon: acid-blob
    type: monsterAction
    name: { fr: "Enfler", en: "Swell" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      damage: 1
      area: true
      condition: prone
      description:
        $markdown:
          fr: "Elle double de volume et vous écrase contre le mur."
          en: "It doubles in size and crushes you against the wall."
  - key: probing-snout
    icon: curled-tentacle
    type: monsterAction
    name: { fr: "Museau fouisseur", en: "Probing Snout" }
    system:
      faces: { from: 4, to: 4 }
      dice: 7
      damage: 1
      stress: 2
      description:
        $markdown:
          fr: "Les tentacules entrent par le nez et les oreilles."
          en: "The feelers go in by the nose and the ears."
  - key: ruby-wine
    icon: wine-bottle
    type: monsterAction
    name: { fr: "Vin de rubis", en: "Ruby Wine" }
    system:
      faces: { from: 5, to: 5 }
      dice: 4
      condition: asleep
      description:
        $markdown:
          fr: "Une seule goutte sur les lèvres, et le pont se dérobe."
          en: "One drop on the lips, and the deck slides away."
  - key: ivory-flute
    icon: flute
    type: monsterAction
    name: { fr: "Flûte d’ivoire", en: "Ivory Flute" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      area: true
      range: short
      description:
        $markdown:
          fr: "L’instrument a été quelqu’un, et s’en souvient."
          en: "The instrument used to be someone, and remembers it."
