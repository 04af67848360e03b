- key: total-darkness
  type: hazard
  icon: blindfold
  name: { fr: Obscurité totale, en: Total Darkness }
  system:
    kind: darkness
    description:
      $markdown:
        fr: "La dernière allumette s’éteint. Il reste les mains, et l’ouïe."
        en: "The last match goes out. That leaves hands, and ears."

- key: magnesium-flash
  type: hazard
  icon: sunbeams
  name: { fr: Éclair de magnésium, en: Magnesium Flash }
  system:
    kind: darkness
    duration: 2
    unit: round
    description:
      $markdown:
        fr: "La poudre du photographe, à bout portant. On ne voit plus que du blanc."
        en: "A photographer’s powder, at arm’s length. There is nothing to see but white."

- key: spilt-lamp
  type: hazard
  icon: old-lantern
  name: { fr: Lampe renversée, en: Spilt Lamp }
  system:
    kind: fire
    intensity: 3
    description:
      $markdown:
        fr: "Le pétrole court sur le tapis, puis sur le bas du pantalon."
        en: "Paraffin runs across the rug, then up a trouser leg."

- key: burning-house
  type: hazard
  icon: burning-embers
  name: { fr: Maison en flammes, en: Burning House }
  system:
    kind: fire
    intensity: 6
    description:
      $markdown:
        fr: "Les rideaux d’abord, l’escalier ensuite. Exposez de nouveau quiconque traverse une autre pièce en feu."
        en: "First the curtains, then the stairs. Expose anyone again who crosses another burning room."

- key: petrol-blaze
  type: hazard
  icon: fire-bottle
  name: { fr: Brasier d’essence, en: Petrol Blaze }
  system:
    kind: fire
    intensity: 9
    description:
      $markdown:
        fr: "Un réservoir crevé, une étincelle. La chaleur repousse à dix pas."
        en: A split tank and a spark. The heat drives you back ten paces.

- key: blasting-cap
  type: hazard
  icon: firework-rocket
  name: { fr: Détonateur, en: Blasting Cap }
  system:
    kind: explosion
    power: 3
    description:
      $markdown:
        fr: "Un tube de cuivre gros comme un crayon, qu’il ne fallait pas mettre dans sa poche."
        en: "A copper tube the size of a pencil, which should not have gone in a pocket."

- key: grenade
  type: hazard
  icon: grenade
  name: { fr: Grenade, en: Grenade }
  system:
    kind: explosion
    power: 6
    description:
      $markdown:
        fr: "Un souvenir de la Grande Guerre, gardé quinze ans dans un tiroir."
        en: "A keepsake of the Great War, fifteen years in a drawer."

- key: dynamite
  type: hazard
  icon: dynamite
  name: { fr: Dynamite, en: Dynamite }
  system:
    kind: explosion
    power: 9
    description:
      $markdown:
        fr: "Trois bâtons qui suintent, et une mèche toujours un peu trop courte."
        en: "Three sweating sticks, and a fuse that is always a little too short."

- key: firedamp
  type: hazard
  icon: mine-explosion
  name: { fr: Coup de grisou, en: Firedamp }
  system:
    kind: explosion
    power: 12
    description:
      $markdown:
        fr: Le canari s’est tu. La galerie entière devient le canon d’un fusil.
        en: The canary has gone quiet. The whole gallery turns into a gun barrel.

- key: rotten-floor
  type: hazard
  icon: falling
  name: { fr: Plancher pourri, en: Rotten Floor }
  system:
    kind: fall
    metres: 4
    description:
      $markdown:
        fr: "Un craquement, et la cave se présente un étage plus bas."
        en: "One crack, and there is the cellar, a storey down."

- key: leap-from-a-window
  type: hazard
  icon: window
  name: { fr: Saut par la fenêtre, en: Leap from a Window }
  system:
    kind: fall
    metres: 6
    controlled: true
    description:
      $markdown:
        fr: Deux étages. C’est toujours mieux que ce qui gratte à la porte.
        en: Two storeys. Still better than what is scratching at the door.

- key: dry-well
  type: hazard
  icon: well
  name: { fr: Puits à sec, en: Dry Well }
  system:
    kind: fall
    metres: 10
    description:
      $markdown:
        fr: Les planches qui le couvraient ont été sciées par en dessous.
        en: The boards that covered it have been sawn from below.

- key: open-sea
  type: hazard
  icon: big-wave
  name: { fr: Haute mer, en: Open Sea }
  system:
    kind: drowning
    submerged: false
    modifier: -1
    description:
      $markdown:
        fr: Les feux du cargo s’éloignent. Quelque chose vous frôle la cheville.
        en: The freighter’s lights draw away. Something brushes your ankle.

- key: flooded-cellar
  type: hazard
  icon: drowning
  name: { fr: Cave inondée, en: Flooded Cellar }
  system:
    kind: drowning
    submerged: true
    description:
      $markdown:
        fr: L’eau noire touche la voûte. La sortie est quelque part devant.
        en: Black water meets the vault. The way out is somewhere ahead.
