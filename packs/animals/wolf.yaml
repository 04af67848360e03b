key: wolf
icon: wolf-head
type: monster
name: { fr: "Loup", en: "Wolf" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 5, max: 5 }
  protection: 1
  fright: 1
  mythos: { value: 0 }
  skills:
    mobility: { value: 8 }
    observation: { value: 9 }
    stealth: { value: 7 }
    survival: { value: 8 }
  description:
    $markdown:
      fr: |-
        Le dernier du département, à ce qu’on dit. Il n’attaque qu’affamé, enragé ou poussé par autre chose.

        <section class="secret"><p><strong>Menace : faible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 0 % des combats simulés et en met 0,1 hors de combat en moyenne.</p></section>
      en: |-
        The last in the district, so they say. It attacks only when starving, rabid, or driven by something else.

        <section class="secret"><p><strong>Threat: slight.</strong> Against the four ready-made investigators, it wins 0% of simulated fights and puts 0.1 of them down on average.</p></section>
items:
  - key: fangs
    icon: fangs
    type: monsterAction
    name: { fr: "Crocs", en: "Fangs" }
    system:
      faces: { from: 1, to: 3 }
      dice: 7
      damage: 1
      description:
        $markdown:
          fr: "Il mord et se retire aussitôt."
          en: "It bites and is gone again."
  - key: hamstring
    icon: leg
    type: monsterAction
    name: { fr: "Au jarret", en: "Hamstring" }
    system:
      faces: { from: 4, to: 5 }
      dice: 6
      damage: 1
      condition: prone
      description:
        $markdown:
          fr: "Il passe derrière vous."
          en: "It gets round behind you."
  - key: for-the-throat
    icon: neck-bite
    type: monsterAction
    name: { fr: "À la gorge", en: "For the Throat" }
    system:
      faces: { from: 6, to: 6 }
      dice: 7
      damage: 2
      description:
        $markdown:
          fr: "Il attendait que vous baissiez le bras."
          en: "It was waiting for your arm to drop."
