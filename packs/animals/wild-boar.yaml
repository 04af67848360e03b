key: wild-boar
icon: boar
type: monster
name: { fr: "Sanglier", en: "Wild Boar" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 1
  health: { value: 8, max: 8 }
  protection: 3
  fright: 0
  mythos: { value: 0 }
  skills:
    mobility: { value: 6 }
    observation: { value: 5 }
    force: { value: 8 }
  description:
    $markdown:
      fr: |-
        Un vieux solitaire de trois cents livres. Blessé, il revient sur le chasseur.

        <section class="secret"><p><strong>Menace : faible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 0 % des combats simulés et en met 0,2 hors de combat en moyenne.</p></section>
      en: |-
        An old solitary of three hundred pounds. Wounded, it turns on the hunter.

        <section class="secret"><p><strong>Threat: slight.</strong> Against the four ready-made investigators, it wins 0% of simulated fights and puts 0.2 of them down on average.</p></section>
items:
  - key: tusk
    icon: boar-tusks
    type: monsterAction
    name: { fr: "Coup de boutoir", en: "Tusk" }
    system:
      faces: { from: 1, to: 3 }
      dice: 7
      damage: 2
      description:
        $markdown:
          fr: "De bas en haut, à hauteur de cuisse."
          en: "Upwards, at thigh height."
  - key: charge
    icon: charging-bull
    type: monsterAction
    name: { fr: "Charge", en: "Charge" }
    system:
      faces: { from: 4, to: 5 }
      dice: 8
      damage: 1
      unblockable: true
      condition: prone
      description:
        $markdown:
          fr: "Les fourrés explosent."
          en: "The thicket explodes."
  - key: trample
    icon: hoof
    type: monsterAction
    name: { fr: "Piétiner", en: "Trample" }
    system:
      faces: { from: 6, to: 6 }
      dice: 5
      damage: 1
      area: true
      description:
        $markdown:
          fr: "Il fait demi-tour et repasse."
          en: "It turns round and comes back over."
