key: guard-dog
icon: sitting-dog
type: monster
name: { fr: "Chien de garde", en: "Guard Dog" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 1
  health: { value: 4, max: 4 }
  protection: 0
  fright: 0
  mythos: { value: 0 }
  skills:
    mobility: { value: 7 }
    observation: { value: 9 }
    stealth: { value: 4 }
  description:
    $markdown:
      fr: |-
        Un beauceron au bout d’une chaîne trop longue. Il aboie d’abord, et refuse d’approcher ce qui vient du Mythe.

        <section class="secret"><p><strong>Menace : faible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 0 % des combats simulés et en met 0,0 hors de combat en moyenne.</p></section>
      en: |-
        A farm dog on too long a chain. It barks first, and will not go near anything of the Mythos.

        <section class="secret"><p><strong>Threat: slight.</strong> Against the four ready-made investigators, it wins 0% of simulated fights and puts 0.0 of them down on average.</p></section>
items:
  - key: bite
    icon: fangs
    type: monsterAction
    name: { fr: "Morsure", en: "Bite" }
    system:
      faces: { from: 1, to: 3 }
      dice: 6
      damage: 1
      description:
        $markdown:
          fr: "Il vise le mollet."
          en: "It goes for the calf."
  - key: hold-fast
    icon: jawbone
    type: monsterAction
    name: { fr: "Tenir", en: "Hold Fast" }
    system:
      faces: { from: 4, to: 5 }
      dice: 6
      grabs: true
      description:
        $markdown:
          fr: "Il happe une manche et s’arc-boute."
          en: "It catches a sleeve and digs in."
  - key: bowl-over
    icon: jumping-dog
    type: monsterAction
    name: { fr: "Renverser", en: "Bowl Over" }
    system:
      faces: { from: 6, to: 6 }
      dice: 6
      damage: 1
      condition: prone
      description:
        $markdown:
          fr: "Deux pattes en pleine poitrine."
          en: "Two paws, square in the chest."
