- key: voorish-sign
  icon: hand
  type: ritual
  name:
    fr: "Le Signe de Voor"
    en: "The Voorish Sign"
  system:
    rank: 1
    duration: { value: 1, unit: round }
    ingredients:
      fr: "Les doigts de la main gauche, frottés de cendre"
      en: "The fingers of the left hand, rubbed with ash"
    description:
      $markdown:
        fr: "Les doigts se plient dans un ordre qui fait mal. Pendant un Tour, vous devinez comme à travers un verre dépoli ce qui se tient invisible à portée Courte. Cela vous voit aussi."
        en: "The fingers bend in an order that hurts. For one Stretch you make out, as if through frosted glass, whatever stands unseen within Short range. It sees you too."

- key: salt-threshold
  icon: powder
  type: ritual
  name:
    fr: "Le Seuil de sel"
    en: "The Salt Threshold"
  system:
    rank: 1
    duration: { value: 1, unit: stretch }
    ingredients:
      fr: "Une livre de sel gris et un clou de cercueil"
      en: "A pound of grey salt and a coffin nail"
    description:
      $markdown:
        fr: "Vous barrez une porte ou une fenêtre d’un trait de sel. Jusqu’à l’aube, toute créature du Mythe perd un Round à le franchir, et le clou hurle assez fort pour réveiller la maison."
        en: "You rule a line of salt across a door or a window. Until dawn, any creature of the Mythos loses a Round in crossing it, and the nail screams loudly enough to wake the house."

- key: drowned-candle
  icon: candle-light
  type: ritual
  name:
    fr: "La Chandelle des noyés"
    en: "The Drowned Man’s Candle"
  system:
    rank: 1
    duration: { value: 1, unit: stretch }
    ingredients:
      fr: "Un cierge planté dans un pain, et un objet du disparu"
      en: "A taper stuck in a loaf, and something the missing person owned"
    description:
      $markdown:
        fr: "Posé sur l’eau, le pain remonte le courant et s’arrête au-dessus de la personne cherchée. Si la flamme verdit, elle n’est pas morte, mais n’a plus besoin d’air."
        en: "Set afloat, the loaf drifts against the current and stops above the person sought. If the flame turns green they are not dead, but no longer need air."

- key: borrowed-dream
  icon: night-sleep
  type: ritual
  name:
    fr: "Le Songe emprunté"
    en: "The Borrowed Dream"
  system:
    rank: 1
    duration: { value: 1, unit: shift }
    ingredients:
      fr: "Une mèche de cheveux du dormeur et un peu d’argile fraîche"
      en: "A lock of the sleeper’s hair and a little wet clay"
    description:
      $markdown:
        fr: "Vous rêvez ce que rêve un autre. Posez au MJ une question sur ce qui le hante. Au réveil, vos mains ont modelé la réponse dans l’argile."
        en: "You dream what another is dreaming. Ask the GM one question about what haunts them. When you wake, your hands have modelled the answer in the clay."

- key: unbroken-watch
  icon: semi-closed-eye
  type: ritual
  name:
    fr: "La Veille sans paupières"
    en: "The Lidless Watch"
  system:
    rank: 1
    duration: { value: 1, unit: stretch }
    ingredients:
      fr: "Une plume de chouette, brûlée dans du café noir"
      en: "An owl’s feather, burnt into black coffee"
    description:
      $markdown:
        fr: "Vous dormez un Quart les yeux ouverts. Le repos compte, et vous vous rappelez tout ce qui s’est passé devant vous, y compris ce qui vous croyait endormi."
        en: "You sleep for one Shift with your eyes open. The rest counts, and you remember all that passed before you, including whatever believed you asleep."

- key: summon-dimensional-shambler
  icon: magic-portal
  type: ritual
  name:
    fr: "Invocation d’un Vagabond Dimensionnel"
    en: "Summon a Dimensional Shambler"
  system:
    rank: 2
    duration: { value: 1, unit: shift }
    fright: 2
    creature: { $uuid: bestiary/dimensional-shambler }
    ingredients:
      fr: "Du sang de chat noir et une équerre en bois d’ébène"
      en: "A black cat’s blood and an ebony set square"
    description:
      $markdown:
        fr: "Vous tracez un triangle dont les trois angles sont droits. Quelque chose s’y déplie, de biais, et attend. La créature emporte une chose ou une personne que vous lui nommez ; si vous hésitez, elle choisit."
        en: "You draw a triangle with three right angles. Something unfolds from it, sideways, and waits. The creature carries off one thing or person that you name; if you hesitate, it chooses."

- key: powder-of-ibn-ghazi
  icon: powder-bag
  type: ritual
  name:
    fr: "La Poudre d’Ibn Ghazi"
    en: "The Powder of Ibn Ghazi"
  system:
    rank: 2
    duration: { value: 1, unit: shift }
    ingredients:
      fr: "Du verre pilé, de la myrrhe et la poussière d’un miroir de deuil"
      en: "Ground glass, myrrh and the dust from a mourning mirror"
    description:
      $markdown:
        fr: "Vous obtenez trois pincées d’une poudre grise. Soufflée sur un être invisible, chacune le montre à tous pendant un Round. Personne ne vous en remerciera."
        en: "You make three pinches of grey powder. Blown over an invisible being, each shows it to everyone for one Round. Nobody will thank you."

- key: charnel-supper
  icon: tombstone
  type: ritual
  name:
    fr: "Le Souper du charnier"
    en: "The Charnel Supper"
  system:
    rank: 2
    duration: { value: 2, unit: stretch }
    fright: 1
    creature: { $uuid: bestiary/ghoul }
    ingredients:
      fr: "Une viande de neuf jours, servie sur une pierre tombale"
      en: "Meat nine days old, served on a gravestone"
    description:
      $markdown:
        fr: "Trois coups sous la dalle, et une goule vient à table. Tant qu’elle mange, elle répond : elle sait ce que savaient tous ceux qu’elle a dévorés. Partez avant la dernière bouchée."
        en: "Three knocks beneath the slab, and a ghoul comes to table. While it eats, it answers: it knows what was known to everyone it has devoured. Leave before the last mouthful."

- key: call-from-the-reef
  icon: big-wave
  type: ritual
  name:
    fr: "L’Appel du récif"
    en: "The Call from the Reef"
  system:
    rank: 2
    duration: { value: 1, unit: shift }
    fright: 1
    creature: { $uuid: bestiary/deep-one }
    ingredients:
      fr: "Un plomb gravé, jeté à la mer aux grandes marées"
      en: "An engraved lead weight, dropped in the sea at a spring tide"
    description:
      $markdown:
        fr: "À l’étale, un Profond fait surface pour marchander. Il offre de l’or pâle, des filets pleins ou un secret englouti. Le premier prix est toujours raisonnable."
        en: "At slack water a Deep One surfaces to bargain. It offers pale gold, full nets or a sunken secret. The first price is always reasonable."

- key: second-pulse
  icon: syringe
  type: ritual
  name:
    fr: "Le Second Pouls"
    en: "The Second Pulse"
  system:
    rank: 2
    duration: { value: 1, unit: stretch }
    fright: 2
    creature: { $uuid: bestiary/reanimated-corpse }
    ingredients:
      fr: "Un corps mort depuis moins d’un Quart et un sérum de tissus de reptile"
      en: "A body less than a Shift dead, and a serum of reptile tissue"
    description:
      $markdown:
        fr: "Le mort ouvre les yeux et prononce une phrase, une seule, sur ses derniers instants. Puis il se lève. Il n’oubliera jamais votre visage."
        en: "The dead man opens his eyes and speaks one sentence, only one, about his last moments. Then he gets up. He will never forget your face."

- key: snuff-the-stars
  icon: eclipse
  type: ritual
  name:
    fr: "Moucher les étoiles"
    en: "Snuff the Stars"
  system:
    rank: 2
    duration: { value: 1, unit: round }
    fright: 1
    hazard: { $uuid: hazards/total-darkness }
    ingredients:
      fr: "Une mèche trempée dans de l’encre de seiche"
      en: "A wick steeped in cuttlefish ink"
    description:
      $markdown:
        fr: "Vous pincez la mèche, et toute lumière meurt à portée Moyenne pendant un Tour. Les flammes brûlent encore, sans éclairer. On entend dans le noir une respiration de trop."
        en: "You pinch the wick, and all light dies within Medium range for one Stretch. Flames still burn, but shed nothing. In the dark there is one breath too many."

- key: air-against-the-window
  icon: violin
  type: ritual
  name:
    fr: "L’Air contre la fenêtre"
    en: "The Air Against the Window"
  system:
    rank: 2
    duration: { value: 1, unit: round }
    ingredients:
      fr: "Un instrument à cordes, accordé un quart de ton trop bas"
      en: "A stringed instrument, tuned a quarter-tone flat"
    description:
      $markdown:
        fr: "Tant que vous jouez, rien de ce qui vient du dehors du monde n’entre dans la pièce. Réussissez un jet d’Endurance à chaque Tour, ou l’archet vous échappe."
        en: "For as long as you play, nothing from outside the world can enter the room. Make a Stamina roll every Stretch, or the bow slips from your hand."

- key: witchs-familiar
  icon: rat
  type: ritual
  name:
    fr: "Le Petit Compère"
    en: "The Little Gossip"
  system:
    rank: 2
    duration: { value: 1, unit: shift }
    fright: 1
    creature: { $uuid: bestiary/rat-thing }
    ingredients:
      fr: "Une soucoupe de lait, trois gouttes de votre sang et une dent d’enfant"
      en: "A saucer of milk, three drops of your blood and a milk tooth"
    description:
      $markdown:
        fr: "Une bête à visage d’homme sort de la plinthe. Jusqu’à la nouvelle lune, elle épie pour vous derrière les murs, et vient chaque nuit boire ses gages à votre poignet."
        en: "A beast with a man’s face creeps from the skirting board. Until the new moon it spies for you from inside the walls, and comes each night to drink its wages from your wrist."
