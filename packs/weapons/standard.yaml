# The game's weapon table. The weights are this system's own.

- key: unarmed
  type: weapon
  icon: fist
  name: { fr: Mains nues, en: Unarmed }
  system:
    grip: 0
    bonus: 0
    damage: 1
    range: engaged
    weight: 0
    family: unarmed
    handling: melee
    description:
      $markdown:
        fr: "Poings, coudes et genoux : ce qui reste quand tout le reste est tombé dans le puits."
        en: "Fists, elbows and knees: what is left when everything else has gone down the well."

- key: blunt-instrument
  type: weapon
  icon: monkey-wrench
  name: { fr: Instrument contondant, en: Blunt Instrument }
  system:
    grip: 1
    bonus: 1
    damage: 1
    range: engaged
    weight: 1
    family: blunt
    handling: melee
    description:
      $markdown:
        fr: "Tisonnier, chandelier ou clé anglaise : le premier objet lourd qui tombe sous la main."
        en: "A poker, a candlestick or a wrench: the first heavy thing within reach."

- key: knife
  type: weapon
  icon: bowie-knife
  name: { fr: Couteau, en: Knife }
  system:
    grip: 1
    bonus: 1
    damage: 2
    range: engaged
    weight: 0.5
    family: knife
    handling: melee
    description:
      $markdown:
        fr: Du couteau de poche au surin des faubourgs, il tient dans une manche.
        en: From pocket knife to back-street shiv, it fits up a sleeve.

- key: club
  type: weapon
  icon: wood-club
  name: { fr: Massue, en: Club }
  system:
    grip: 1
    bonus: 2
    damage: 1
    range: engaged
    weight: 1
    family: blunt
    handling: melee
    description:
      $markdown:
        fr: Gourdin, matraque ou nerf de bœuf, fait pour assommer.
        en: A cudgel, a truncheon or a blackjack, made for knocking heads.

- key: sword
  type: weapon
  icon: broadsword
  name: { fr: Épée, en: Sword }
  system:
    grip: 1
    bonus: 2
    damage: 2
    range: engaged
    weight: 1
    family: sword
    handling: melee
    description:
      $markdown:
        fr: Un sabre d’officier, ou la lame d’un aïeul décrochée de sa panoplie.
        en: An officer’s sabre, or an ancestor’s blade taken down from the wall.

- key: battle-axe
  type: weapon
  icon: battle-axe
  name: { fr: Hache de bataille, en: Battle Axe }
  system:
    grip: 2
    bonus: 2
    damage: 3
    range: engaged
    weight: 2
    family: axe
    handling: melee
    description:
      $markdown:
        fr: Pièce de musée ou hache de sapeur, elle vient à bout des portes et de ce qui attend derrière.
        en: Museum piece or fireman’s axe, it deals with doors and with what waits behind them.

- key: spear
  type: weapon
  icon: barbed-spear
  name: { fr: Lance, en: Spear }
  system:
    grip: 1
    bonus: 1
    damage: 2
    range: short
    weight: 1
    family: spear
    handling: meleeOrThrown
    description:
      $markdown:
        fr: Une pique ou un harpon. Se manie en Mêlée au Contact, et se lance avec Mobilité à portée Courte.
        en: A pike or a harpoon. Used with Melee at Engaged range, and thrown with Mobility at Short range.

- key: rock
  type: weapon
  icon: rock
  name: { fr: Pierre, en: Rock }
  system:
    grip: 1
    bonus: 0
    damage: 1
    range: medium
    weight: 0.25
    family: thrown
    handling: thrown
    description:
      $markdown:
        fr: Un pavé, un galet, un morceau de stèle. Se lance avec Mobilité.
        en: A cobble, a pebble, a piece of headstone. Thrown with Mobility.

- key: sling
  type: weapon
  icon: sling
  name: { fr: Fronde, en: Sling }
  system:
    grip: 1
    bonus: 1
    damage: 1
    range: medium
    weight: 0.25
    family: sling
    handling: nocked
    description:
      $markdown:
        fr: Une lanière de berger, silencieuse. Y placer une pierre prend une action rapide.
        en: A shepherd’s strap, and silent. Fitting a stone takes a fast action.

- key: bow
  type: weapon
  icon: bow-arrow
  name: { fr: Arc, en: Bow }
  system:
    grip: 2
    bonus: 1
    damage: 1
    range: long
    weight: 1
    family: bow
    handling: nocked
    description:
      $markdown:
        fr: Il porte loin sans réveiller personne. Encocher prend une action rapide.
        en: It carries far and wakes nobody. Nocking an arrow takes a fast action.

- key: crossbow
  type: weapon
  icon: crossbow
  name: { fr: Arbalète, en: Crossbow }
  system:
    grip: 2
    bonus: 1
    damage: 2
    range: long
    weight: 1
    family: crossbow
    handling: singleShot
    description:
      $markdown:
        fr: Une arme de braconnier, que l’on peut garder armée. Après chaque tir, la retendre prend une action lente.
        en: A poacher’s weapon, which can be kept cocked. After each shot, winding it takes a slow action.

- key: pistol
  type: weapon
  icon: luger
  name: { fr: Pistolet, en: Pistol }
  system:
    grip: 1
    bonus: 2
    damage: 2
    range: medium
    weight: 0.5
    family: pistol
    handling: magazine
    description:
      $markdown:
        fr: Un semi-automatique de 7,65 mm, comme il en dort dans bien des tiroirs depuis l’armistice.
        en: A 7.65 mm self-loader, of the kind that has slept in many a drawer since the Armistice.

- key: rifle
  type: weapon
  icon: winchester-rifle
  name: { fr: Fusil, en: Rifle }
  system:
    grip: 2
    bonus: 2
    damage: 2
    range: long
    weight: 1
    family: rifle
    handling: magazine
    description:
      $markdown:
        fr: Un Lebel réformé ou une carabine de chasse. Impossible à cacher sous un manteau.
        en: An army surplus Lebel or a hunting rifle. No overcoat will hide it.

- key: assault-rifle
  type: weapon
  icon: ak47
  name: { fr: Fusil d’assaut, en: Assault Rifle }
  system:
    grip: 2
    bonus: 2
    damage: 2
    range: long
    weight: 1
    family: automatic
    handling: magazine
    automatic: true
    description:
      $markdown:
        fr: Un fusil automatique, rareté sortie d’un arsenal. Peut tirer en rafale.
        en: An automatic rifle, a rarity out of some arsenal. Capable of automatic fire.

- key: machine-gun
  type: weapon
  icon: machine-gun
  name: { fr: Mitrailleuse, en: Machine Gun }
  system:
    grip: 2
    bonus: 2
    damage: 3
    range: long
    weight: 3
    family: automatic
    handling: magazine
    automatic: true
    description:
      $markdown:
        fr: Une arme de guerre, qui attire les questions autant que les gendarmes. Peut tirer en rafale.
        en: A weapon of war, which draws questions and gendarmes alike. Capable of automatic fire.
