- key: rope
  type: gear
  icon: rope-coil
  name: { fr: Corde, en: Rope }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 2, skill: mobility, when: chosen }
    description:
      $markdown:
        fr: Vingt mètres de chanvre. **+2 en Mobilité** pour grimper ou descendre.
        en: Twenty metres of hemp. **+2 to Mobility** to climb up or down.

- key: lantern
  type: gear
  icon: old-lantern
  name: { fr: Lanterne, en: Lantern }
  system:
    weight: 1
    description:
      $markdown:
        fr: Une lampe-tempête à pétrole. Elle éclaire une zone pendant un Quart, et vous signale de loin.
        en: A paraffin storm lamp. It lights one zone for a Shift, and shows you from afar.

- key: flashlight
  type: gear
  icon: flashlight
  name: { fr: Lampe de poche, en: Flashlight }
  system:
    weight: 0.25
    description:
      $markdown:
        fr: Un faisceau jaune et étroit, sur une pile plate qui faiblit toujours au mauvais moment.
        en: A narrow yellow beam, from a battery that always fades at the wrong moment.

- key: lighter
  type: gear
  icon: lighter
  name: { fr: Briquet, en: Lighter }
  system:
    weight: 0
    description:
      $markdown:
        fr: Une flamme d’essence, qui se couche dans le sens des courants d’air.
        en: A petrol flame, which leans the way the draught goes.

- key: crowbar
  type: gear
  icon: crowbar
  name: { fr: Pied-de-biche, en: Crowbar }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 2, skill: force, when: chosen }
    description:
      $markdown:
        fr: Il ouvre les portes, les caisses et les cercueils. **+2 en Vigueur** pour faire levier.
        en: It opens doors, crates and coffins. **+2 to Force** to prise something open.

- key: shovel
  type: gear
  icon: trench-spade
  name: { fr: Pelle, en: Shovel }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 1, skill: force, when: chosen }
    description:
      $markdown:
        fr: Difficile à justifier près d’un cimetière. **+1 en Vigueur** pour creuser ou déblayer.
        en: Hard to explain near a graveyard. **+1 to Force** to dig or clear rubble.

- key: toolbox
  type: gear
  icon: toolbox
  name: { fr: Boîte à outils, en: Toolbox }
  system:
    weight: 2
    effects:
      - { kind: dice, amount: 2, skill: crafting, when: chosen }
    description:
      $markdown:
        fr: Clés, pinces, fil de fer et burette. **+2 en Bricolage** pour réparer ou construire.
        en: Spanners, pliers, wire and an oilcan. **+2 to Crafting** to repair or build.

- key: compass
  type: gear
  icon: compass
  name: { fr: Boussole, en: Compass }
  system:
    weight: 0
    effects:
      - { kind: dice, amount: 1, skill: survival, when: chosen }
    description:
      $markdown:
        fr: Elle indique le nord, presque partout. **+1 en Survie** pour s’orienter.
        en: It points north, almost everywhere. **+1 to Survival** to find your way.

- key: gas-mask
  type: gear
  icon: gas-mask
  name: { fr: Masque à gaz, en: Gas Mask }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 2, skill: stamina, when: fumes }
    description:
      $markdown:
        fr: Caoutchouc, œilletons embués et mauvais souvenirs. **+2 en Endurance** contre les gaz et les miasmes.
        en: Rubber, fogged eyepieces and bad memories. **+2 to Stamina** against gas and foul air.

- key: blanket
  type: gear
  icon: sleeping-bag
  name: { fr: Couverture, en: Blanket }
  system:
    weight: 0.5
    effects:
      - { kind: dice, amount: 1, skill: stamina, when: cold }
      - { kind: dice, amount: 2, skill: mobility, when: smothering }
    description:
      $markdown:
        fr: De la laine rêche. **+1 en Endurance** contre le froid, **+2 en Mobilité** pour étouffer des flammes.
        en: Coarse wool. **+1 to Stamina** against cold, **+2 to Mobility** to smother flames.

- key: fur-coat
  type: gear
  icon: fur-shirt
  name: { fr: Pelisse, en: Fur Coat }
  system:
    weight: 1
    effects:
      - { kind: dice, amount: 2, skill: stamina, when: cold }
    description:
      $markdown:
        fr: Doublée de loup, et lourde comme lui. **+2 en Endurance** contre le froid.
        en: Lined with wolf, and about as heavy as one. **+2 to Stamina** against cold.

- key: antidote
  type: gear
  icon: vial
  name: { fr: Antidote, en: Antidote }
  system:
    weight: 0
    effects:
      - { kind: capability, capability: antidote }
    description:
      $markdown:
        fr: Une ampoule et sa seringue. Une dose **arrête un poison**, si le MJ juge que c’est la bonne.
        en: An ampoule and its syringe. One dose **stops a poison**, if the GM agrees that it is the right one.

- key: ration
  type: gear
  icon: canned-fish
  name: { fr: Ration, en: Ration }
  system:
    weight: 0.25
    effects:
      - { kind: capability, capability: food }
    description:
      $markdown:
        fr: "Pain, sardines et chocolat : de quoi tenir un jour."
        en: "Bread, sardines and chocolate: enough for one day."

- key: hip-flask
  type: gear
  icon: water-flask
  name: { fr: Flasque, en: Hip Flask }
  system:
    weight: 0.25
    description:
      $markdown: { fr: "De l’eau-de-vie, pour raisons médicales.", en: "Brandy, for medical reasons." }
