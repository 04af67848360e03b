key: reanimated-corpse
icon: shambling-zombie
type: monster
name: { fr: "Cadavre réanimé", en: "Reanimated Corpse" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 1
  health: { value: 9, max: 9 }
  protection: 3
  fright: 2
  mythos: { value: 1 }
  skills:
    mobility: { value: 3 }
    observation: { value: 3 }
    force: { value: 8 }
  description:
    $markdown:
      fr: |-
        Le sérum a agi, mais le corps n’était plus assez frais. Il reste de la force, de la faim, et une seule idée : retrouver celui qui l’a réveillé. Les balles le dérangent peu.

        <section class="secret"><p><strong>Menace : sérieuse.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 4 % des combats simulés et en met 0,4 hors de combat en moyenne.</p></section>
      en: |-
        The serum worked, but the body was not quite fresh enough. What remains is strength, hunger and a single idea: to find whoever woke it. Bullets bother it very little.

        <section class="secret"><p><strong>Threat: serious.</strong> Against the four ready-made investigators, it wins 4% of simulated fights and puts 0.4 of them down on average.</p></section>
items:
  - key: wooden-fists
    icon: punch
    type: monsterAction
    name: { fr: "Poings de bois", en: "Wooden Fists" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      description:
        $markdown:
          fr: "Il frappe sans retenue, à s’en rompre les os."
          en: "It strikes with nothing held back, breaking its own bones."
  - key: rigid-grip
    icon: grab
    type: monsterAction
    name: { fr: "Poigne rigide", en: "Rigid Grip" }
    system:
      faces: { from: 2, to: 2 }
      dice: 8
      damage: 1
      grabs: true
      description:
        $markdown:
          fr: "Les doigts se ferment et ne savent plus s’ouvrir."
          en: "The fingers close, and have forgotten how to open."
  - key: human-teeth
    icon: front-teeth
    type: monsterAction
    name: { fr: "Dents humaines", en: "Human Teeth" }
    system:
      faces: { from: 3, to: 3 }
      dice: 6
      damage: 2
      condition: sick
      potency: 5
      description:
        $markdown:
          fr: "Ce sont les pires."
          en: "They are the worst kind."
  - key: the-waking-scream
    icon: screaming
    type: monsterAction
    name: { fr: "Le cri du réveil", en: "The Waking Scream" }
    system:
      faces: { from: 4, to: 4 }
      stress: 2
      area: true
      range: short
      description:
        $markdown:
          fr: "Il hurle ce qu’il a vu de l’autre côté."
          en: "It screams what it saw on the other side."
  - key: blind-rush
    icon: charging-bull
    type: monsterAction
    name: { fr: "Ruée aveugle", en: "Blind Rush" }
    system:
      faces: { from: 5, to: 5 }
      dice: 7
      damage: 1
      unblockable: true
      condition: prone
      description:
        $markdown:
          fr: "Il traverse la table, la porte et vous."
          en: "It goes through the table, the door and you."
  - key: vomited-serum
    icon: syringe
    type: monsterAction
    name: { fr: "Sérum vomi", en: "Vomited Serum" }
    system:
      faces: { from: 6, to: 6 }
      dice: 5
      range: short
      stress: 1
      condition: blind
      description:
        $markdown:
          fr: "Un jet tiède, qui luit faiblement."
          en: "A lukewarm jet that glows a little."
