key: night-gaunt
icon: gargoyle
type: monster
name: { fr: "Maigre bête de la nuit", en: "Night-Gaunt" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 8, max: 8 }
  protection: 2
  fright: 2
  mythos: { value: 2 }
  skills:
    melee: { value: 6 }
    mobility: { value: 9 }
    stealth: { value: 10 }
    observation: { value: 5 }
    force: { value: 7 }
  description:
    $markdown:
      fr: |-
        Noire, lisse, cornue, et sans rien là où devrait être le visage. Elle ne fait aucun bruit et tue rarement : elle enlève, puis dépose ses proies en des lieux dont on ne sait pas revenir.

        <section class="secret"><p><strong>Menace : sérieuse.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 2 % des combats simulés et en met 0,5 hors de combat en moyenne.</p></section>
      en: |-
        Black, smooth and horned, with nothing where the face should be. It makes no sound and seldom kills: it carries people off, and sets them down in places that have no road home.

        <section class="secret"><p><strong>Threat: serious.</strong> Against the four ready-made investigators, it wins 2% of simulated fights and puts 0.5 of them down on average.</p></section>
items:
  - key: silent-embrace
    icon: grasping-claws
    type: monsterAction
    name: { fr: "Étreinte silencieuse", en: "Silent Embrace" }
    system:
      faces: { from: 1, to: 1 }
      dice: 9
      grabs: true
      description:
        $markdown:
          fr: "Des bras froids vous ceinturent par-derrière."
          en: "Cold arms close round you from behind."
  - key: tickling
    icon: feather
    type: monsterAction
    name: { fr: "Chatouillement", en: "Tickling" }
    system:
      faces: { from: 2, to: 2 }
      dice: 5
      stress: 1
      condition: paralysed
      description:
        $markdown:
          fr: "La queue barbelée cherche vos côtes. Vous riez jusqu’à ne plus pouvoir bouger."
          en: "The barbed tail finds your ribs. You laugh until you cannot move."
  - key: a-long-way-down
    icon: falling
    type: monsterAction
    name: { fr: "Lâcher de haut", en: "A Long Way Down" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      damage: 2
      ignoresArmor: true
      condition: prone
      description:
        $markdown:
          fr: "Elle vous soulève, semble réfléchir, et ouvre les mains."
          en: "It lifts you, seems to think it over, and opens its hands."
  - key: wingbeat
    icon: evil-wings
    type: monsterAction
    name: { fr: "Coup d’ailes", en: "Wingbeat" }
    system:
      faces: { from: 4, to: 4 }
      dice: 6
      area: true
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Une bourrasque muette couche tout le monde."
          en: "A soundless gust flattens everyone."
  - key: inturned-horns
    icon: bull-horns
    type: monsterAction
    name: { fr: "Cornes rentrantes", en: "Inturned Horns" }
    system:
      faces: { from: 5, to: 5 }
      dice: 7
      damage: 1
      description:
        $markdown:
          fr: "Elle baisse la tête comme pour saluer."
          en: "It lowers its head as if to bow."
  - key: no-face
    icon: hidden
    type: monsterAction
    name: { fr: "Pas de visage", en: "No Face" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      range: short
      description:
        $markdown:
          fr: "Elle se penche tout près. Vous cherchez où regarder."
          en: "It leans in close. You search for somewhere to look."
