- key: time-travel
  icon: sands-of-time
  type: ritual
  name:
    fr: "Voyage dans le temps"
    en: "Time Travel"
  system:
    rank: 3
    duration: { value: 1, unit: day }
    fright: 3
    ingredients:
      fr: "Le sacrifice d’un nouveau-né et un sablier rempli de poudre d’or"
      en: "The sacrifice of a newborn, and an hourglass filled with gold dust"
    description:
      $markdown:
        fr: "L’or remonte dans le sablier. Ceux qui le touchent se retrouvent au même endroit, à la date que vous nommez, et y restent un jour. Ce qu’ils y font a toujours eu lieu. Le rituel se paie des années qu’un autre aurait vécues."
        en: "The gold runs upwards in the glass. Those who touch it stand in the same place, on the date that you name, and stay for one day. What they do there has always happened. The rite is paid for with the years that another would have lived."

- key: elder-sign
  icon: stone-tablet
  type: ritual
  name:
    fr: "Le Signe des Anciens"
    en: "The Elder Sign"
  system:
    rank: 3
    duration: { value: 1, unit: day }
    ingredients:
      fr: "Une pierre verdâtre qu’aucun fer n’a touchée"
      en: "A greenish stone that no iron has touched"
    description:
      $markdown:
        fr: "Vous usez le signe dans la pierre avec du sable et vos ongles. Scellée sur un passage, elle en interdit le franchissement aux créatures d’un rang du Mythe inférieur ou égal au vôtre. Elle ne peut rien contre leurs serviteurs humains."
        en: "You wear the sign into the stone with sand and your fingernails. Set in a passage, it bars the way to creatures whose Mythos rank is no higher than yours. It can do nothing about their human servants."

- key: raise-from-the-salts
  icon: covered-jar
  type: ritual
  name:
    fr: "La Levée des sels essentiels"
    en: "Raising the Essential Salts"
  system:
    rank: 3
    duration: { value: 1, unit: shift }
    fright: 3
    ingredients:
      fr: "Les restes entiers d’un mort, calcinés en une poudre bleuâtre"
      en: "The whole remains of one dead, calcined to a bluish powder"
    description:
      $markdown:
        fr: "Une fumée verte monte de la coupe, et le défunt s’y tient, vivant, avec tous ses souvenirs. S’il manquait une partie des restes, ce qui se lève n’a de lui que la voix. Les pierres tombales changent parfois de place : vérifiez le nom."
        en: "Green smoke climbs from the dish, and the dead stands in it, alive, with every memory. If any of the remains were missing, what rises has nothing of them but the voice. Gravestones are sometimes moved: check the name."

- key: return-to-dust
  icon: dust-cloud
  type: ritual
  name:
    fr: "Le Nœud descendant"
    en: "The Descending Node"
  system:
    rank: 3
    duration: { value: 2, unit: round }
    fright: 1
    ingredients:
      fr: "Le vrai nom du revenant, et la formule de levée dite à rebours"
      en: "The revenant’s true name, and the raising formula said backwards"
    description:
      $markdown:
        fr: "Un être tiré de la mort, à portée Courte et en état de vous entendre, retombe en une fine poussière. Il dispose de deux Rounds pour vous faire taire."
        en: "A being raised from death, within Short range and able to hear you, falls back into fine dust. It has two Rounds in which to silence you."

- key: faceless-steed
  icon: evil-wings
  type: ritual
  name:
    fr: "La Monture sans visage"
    en: "The Faceless Steed"
  system:
    rank: 3
    duration: { value: 1, unit: stretch }
    fright: 2
    creature: { $uuid: bestiary/night-gaunt }
    ingredients:
      fr: "Un sommet, une nuit sans lune et un mot appris d’une goule"
      en: "A summit, a moonless night and a word learned from a ghoul"
    description:
      $markdown:
        fr: "Des ailes descendent sans un bruit. Une maigre bête de la nuit porte un passager jusqu’à tout lieu qu’il a vu, fût-ce en rêve, et l’y dépose avant l’aube. Elle lâche ceux qui se débattent."
        en: "Wings come down without a sound. A night-gaunt bears one passenger to any place they have seen, if only in a dream, and sets them down before dawn. It drops those who struggle."

- key: voice-in-the-hills
  icon: radio-tower
  type: ritual
  name:
    fr: "La Voix dans les collines"
    en: "The Voice in the Hills"
  system:
    rank: 3
    duration: { value: 1, unit: shift }
    fright: 2
    creature: { $uuid: bestiary/mi-go }
    ingredients:
      fr: "Un phonographe, une pierre noire gravée et un cercle de pierres levées"
      en: "A phonograph, a black engraved stone and a ring of standing stones"
    description:
      $markdown:
        fr: "Un bourdonnement répond, qui imite fort bien la parole. Un visiteur de Yuggoth échange un savoir ou une opération impossible contre un service. Il vous proposera le voyage ; votre corps n’est pas invité."
        en: "A buzzing answers, in a fair imitation of speech. A visitor from Yuggoth trades a piece of knowledge or an impossible surgery for a service. It will offer you the journey; your body is not invited."

- key: breath-of-the-tomb
  icon: poison-cloud
  type: ritual
  name:
    fr: "L’Haleine du tombeau"
    en: "The Breath of the Tomb"
  system:
    rank: 3
    duration: { value: 1, unit: stretch }
    hazard: { $uuid: hazards/tomb-fever }
    ingredients:
      fr: "Une bandelette de momie et une lettre de votre main"
      en: "A strip of mummy cloth and a letter in your own hand"
    description:
      $markdown:
        fr: "Quiconque décachette la lettre respire l’air d’un caveau fermé depuis quatre mille ans, et s’expose à sa fièvre. Le rituel ne sait pas lire les adresses."
        en: "Whoever unseals the letter breathes the air of a vault shut for four thousand years, and is exposed to its fever. The rite cannot read an address."

- key: exchange-of-minds
  icon: body-swapping
  type: ritual
  name:
    fr: "L’Échange des regards"
    en: "The Exchange of Glances"
  system:
    rank: 4
    duration: { value: 1, unit: stretch }
    fright: 2
    ingredients:
      fr: "Un miroir sans tain, et quelqu’un qui vous fait confiance"
      en: "An unsilvered mirror, and someone who trusts you"
    description:
      $markdown:
        fr: "Opposez votre Mythe de Cthulhu à la Psychologie de la victime. Si vous l’emportez, vous habitez son corps pendant un Quart, et elle le vôtre. À la troisième fois, l’échange est définitif."
        en: "Oppose your Cthulhu Mythos to the victim’s Insight. If you win, you wear their body for one Shift, and they wear yours. The third time, the exchange is for good."

- key: shortcut-through-angles
  icon: moebius-triangle
  type: ritual
  name:
    fr: "Le Raccourci des angles"
    en: "The Shortcut Through Angles"
  system:
    rank: 4
    duration: { value: 1, unit: shift }
    fright: 2
    ingredients:
      fr: "De la craie rouge, et une pièce dont un mur penche"
      en: "Red chalk, and a room with one slanting wall"
    description:
      $markdown:
        fr: "Le coin de la pièce s’ouvre sur un abîme crépusculaire. En un Tour de marche, il mène à tout endroit où vous avez déjà dormi. Le passage reste ouvert jusqu’au matin, dans les deux sens."
        en: "The corner of the room opens on a twilit gulf. One Stretch’s walk leads to any place where you have ever slept. The way stays open until morning, in both directions."

- key: winter-of-lomar
  icon: snowflake-2
  type: ritual
  name:
    fr: "L’Hiver de Lomar"
    en: "The Winter of Lomar"
  system:
    rank: 4
    duration: { value: 1, unit: shift }
    fright: 1
    hazard: { $uuid: hazards/antarctic-night }
    ingredients:
      fr: "De la glace qui n’a jamais fondu, sous l’étoile Polaire"
      en: "Ice that has never melted, beneath the Pole Star"
    description:
      $markdown:
        fr: "Le froid qui ensevelit Lomar retombe sur une lieue à la ronde, pour un jour et une nuit. Les rivières prennent, les moteurs se taisent, les oiseaux tombent. Vous n’êtes pas épargné."
        en: "The cold that buried Lomar falls for a league around, for a day and a night. Rivers set, engines stop, birds drop. You are not spared."

- key: unsay-the-spawn
  icon: lightning-storm
  type: ritual
  name:
    fr: "Le Renvoi du rejeton"
    en: "Unsaying the Spawn"
  system:
    rank: 4
    duration: { value: 1, unit: stretch }
    fright: 2
    ingredients:
      fr: "Trois voix, une hauteur, et la créature en vue"
      en: "Three voices, a hilltop, and the creature in sight"
    description:
      $markdown:
        fr: "La foudre tombe d’un ciel clair, et une créature d’un rang du Mythe inférieur ou égal au vôtre est rendue au dehors d’où elle vient. Elle appelle son père en partant. L’herbe ne repoussera pas."
        en: "Lightning falls from a clear sky, and one creature whose Mythos rank is no higher than yours is returned to the outside it came from. It calls for its father as it goes. The grass will not grow back."

- key: wake-the-builder
  icon: slime
  type: ritual
  name:
    fr: "Le Réveil du bâtisseur"
    en: "Waking the Builder"
  system:
    rank: 5
    duration: { value: 1, unit: day }
    fright: 3
    creature: { $uuid: bestiary/shoggoth }
    ingredients:
      fr: "Une flûte à cinq embouchures et un gouffre noyé"
      en: "A flute with five mouthpieces, and a flooded chasm"
    description:
      $markdown:
        fr: "Un shoggoth monte des profondeurs et exécute un ordre : creuser, bâtir, raser. Il obéit tant que dure la mélodie. Il l’apprend en l’écoutant."
        en: "A shoggoth wells up from below and carries out one order: dig, build, level. It obeys for as long as the tune lasts. It learns the tune by listening."

- key: open-the-gate
  icon: star-gate
  type: ritual
  name:
    fr: "L’Ouverture de la Porte"
    en: "Opening the Gate"
  system:
    rank: 5
    duration: { value: 1, unit: day }
    fright: 4
    ingredients:
      fr: "Un cercle de pierres, la veille de mai, et votre nom, que nul ne se rappellera"
      en: "A stone circle, May Eve, and your name, which nobody will remember"
    description:
      $markdown:
        fr: "Le ciel se couvre de globes irisés : Yog-Sothoth est là, comme il l’a toujours été. Posez une question sur n’importe quel lieu ou n’importe quel temps, et le MJ dit toute la vérité. Pendant ce temps, quelque chose entre."
        en: "The sky fills with iridescent globes: Yog-Sothoth is here, as it always has been. Ask one question about any place or any time, and the GM tells the whole truth. Meanwhile, something comes in."
