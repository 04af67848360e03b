- { $copy: investigators/jeanne, folder: &cast { $id: scenario/table-for-five/cast } }
- { $copy: investigators/aristide, folder: *cast }
- { $copy: investigators/marcel, folder: *cast }
- { $copy: investigators/nadia, folder: *cast }
- key: irene
  type: npc
  name: { fr: La cinquième convive, en: The Fifth Guest }
  img: assets/scenario/irene.svg
  folder: *cast
  prototypeToken: { actorLink: true, disposition: 0 }
  system:
    occupation: { fr: "Calculatrice au service des crues", en: "Computer at the flood office" }
    attributes: { strength: { value: 2 }, agility: { value: 3 }, wits: { value: 5 }, empathy: { value: 4 } }
    skills: { observation: { value: 3 }, crafting: { value: 2 }, insight: { value: 1 } }
    description:
      $markdown:
        fr: "Trente-quatre ans, brune, un crayon planté dans les cheveux. Vous êtes sûr de l’avoir déjà vue."
        en: "Thirty-four, dark, with a pencil stuck in her hair. You are sure that you have seen her before."
    gmNotes:
      $markdown:
        fr: "Irène Castan. Elle veut vivre, et ne veut pas que cela tue quelqu’un. Elle plaisante quand elle a peur, et sait de chacun un détail intime. *« Tu me dois toujours sept francs. Je dis cela pour que tu aies une raison. »*"
        en: "Irène Castan. She wants to live, and does not want it to kill anyone. She jokes when she is afraid, and knows something private about each of them. *“You still owe me seven francs. I mention it so that you have a reason.”*"
- key: aubin
  type: npc
  name: Célestin Aubin
  img: assets/portraits/faces/elder.svg
  folder: *cast
  prototypeToken: { actorLink: true, disposition: 0 }
  system:
    occupation: { fr: "Gardien de l’usine élévatoire", en: "Keeper of the pumping station" }
    attributes: { strength: { value: 2 }, agility: { value: 2 }, wits: { value: 4 }, empathy: { value: 3 } }
    skills: { crafting: { value: 3 }, observation: { value: 2 }, insight: { value: 2 } }
    mythos: { value: 2 }
    description:
      $markdown:
        fr: "Un vieil homme très propre, en manches de lustrine, qui vérifie sa montre au bruit des pompes."
        en: "A very clean old man in oversleeves, who checks his watch by the sound of the pumps."
    gmNotes:
      $markdown:
        fr: "Il veut avoir eu raison : si le quartier est noyé, les onze sont morts pour rien. Hors son bulletin, il ne ment jamais, et ne se bat pas. Il cède à qui lui fait espérer un souvenir de Marthe. *« Je ne demande pas qu’on me pardonne. Je demande qu’on vérifie. »*"
        en: "He needs to have been right: if the district drowns, the eleven died for nothing. His forecast aside, he neither lies nor fights. He yields to anyone who lets him hope for a memory of Marthe. *“I do not ask to be forgiven. I ask to be checked.”*"
- key: tessier
  type: npc
  name: Berthe Tessier
  img: assets/scenario/tessier.svg
  folder: *cast
  prototypeToken: { actorLink: true, disposition: 0 }
  system:
    occupation: { fr: "Patronne du lavoir", en: "Keeper of the wash-house" }
    attributes: { strength: { value: 4 }, agility: { value: 2 }, wits: { value: 3 }, empathy: { value: 4 } }
    skills: { stamina: { value: 2 }, persuasion: { value: 2 } }
    description:
      $markdown:
        fr: "Des bras rouges, un fichu noir qu’elle porte sans être en deuil."
        en: "Red arms, and a black headscarf, though she is not in mourning."
    gmNotes:
      $markdown:
        fr: "Elle veut savoir qui lui manque, et donnerait sa maison pour cela. Elle s’excuse sans cesse, sauf devant ses laveuses, qui lui obéissent comme à un colonel. *« Faites excuse. C’est que j’épluche toujours trop de pommes de terre. »*"
        en: "She wants to know whom she is missing, and would give her house for it. She is forever apologising, except to her washerwomen, who obey her like a colonel. *“Begging your pardon. It’s just that I always peel too many potatoes.”*"
- key: delpech
  type: npc
  name: Gaston Delpech
  img: assets/portraits/faces/bowler.svg
  folder: *cast
  prototypeToken: { actorLink: true, disposition: 0 }
  system:
    occupation: { fr: "Maire et lotisseur", en: "Mayor and land developer" }
    attributes: { strength: { value: 3 }, agility: { value: 2 }, wits: { value: 3 }, empathy: { value: 4 } }
    skills: { persuasion: { value: 3 }, insight: { value: 2 } }
    description:
      $markdown:
        fr: "Une poignée de main à deux mains, et des bottines qui n’ont jamais vu la boue."
        en: "A two-handed handshake, and boots that have never met mud."
    gmNotes:
      $markdown:
        fr: "Il ignore tout du registre, et a soin de ne pas s’interroger. Une alerte ruinerait sa sixième rue, déjà vendue sur plan. Sa propre mère habite la plus basse. *« Mon cher ami, ici, l’eau, nous la mettons dans l’anisette. »*"
        en: "He knows nothing of the register, and takes care not to wonder. An alarm would ruin his sixth street, already sold off the plan. His own mother lives in the lowest. *“My dear friend, the only water we get here goes in the anisette.”*"
- key: fayolle
  type: npc
  name: { fr: La mère Fayolle, en: Mère Fayolle }
  img: assets/scenario/fayolle.svg
  folder: *cast
  prototypeToken: { actorLink: true, disposition: 0 }
  system:
    occupation: { fr: "Restauratrice", en: "Restaurant keeper" }
    attributes: { strength: { value: 3 }, agility: { value: 2 }, wits: { value: 3 }, empathy: { value: 4 } }
    skills: { insight: { value: 2 }, persuasion: { value: 1 } }
    description:
      $markdown:
        fr: "Auvergnate, torchon sur l’épaule. Elle ne s’est jamais trompée dans une addition."
        en: "From the Auvergne, with a cloth over her shoulder. She has never got a bill wrong."
    gmNotes:
      $markdown:
        fr: "Ses mains se souviennent de ce que sa tête a perdu, et cela l’effraie : sa mère a fini gâteuse. Elle veut qu’on lui donne raison. *« Et le sans-oignons, alors, je l’ai fait pour le pape ? »*"
        en: "Her hands remember what her head has lost, and it frightens her: her mother’s mind went. She wants to be told that she is right. *“And the one with no onions, I suppose I made that for the Pope?”*"
- key: receiver
  icon: pirate-coat
  type: monster
  name: { fr: Le Receveur, en: The Receiver }
  folder: *cast
  prototypeToken: { actorLink: true, disposition: -1, bar2: { attribute: null } }
  system:
    speed: 2
    health: { value: 12, max: 12 }
    protection: 4
    fright: 2
    mythos: { value: 2 }
    skills: { mobility: { value: 5 }, observation: { value: 7 }, force: { value: 8 } }
    description:
      $markdown:
        fr: "Une colonne d’eau limoneuse, debout dans onze pardessus. Elle tient une toise, et n’a pas l’air pressée."
        en: "A column of silty water, upright in eleven overcoats. It holds a measuring rod, and seems in no hurry."
    gmNotes:
      $markdown:
        fr: "Quelque chose, sous le lit des fleuves, tient des comptes plus vieux que les villes ; le Receveur n’en est que le commis. Il ne hait personne, ne pare pas, et ne poursuit pas qui s’écarte.\n\nS’ils le combattent jusqu’au bout, il l’emporte sur les quatre investigateurs environ une fois sur six, et en met en moyenne un ou deux hors de combat."
        en: "Something beneath the riverbeds keeps accounts older than cities; the Receiver is merely its clerk. It hates nobody, never blocks, and does not follow those who stand aside.\n\nFought to the end, it beats the four investigators about one time in six, and puts one or two of them down on average."
  items:
    - key: measuring-rod
      icon: pencil-ruler
      type: monsterAction
      name: { fr: La toise, en: The Measuring Rod }
      system:
        faces: { from: 1, to: 1 }
        dice: 8
        damage: 2
        description:
          fr: "<p>Il prend votre mesure, puis rabat ce qui dépasse.</p>"
          en: "<p>It takes your measure, then knocks down the excess.</p>"
    - key: distraint
      icon: grab
      type: monsterAction
      name: { fr: Prise de corps, en: Distraint }
      system:
        faces: { from: 2, to: 2 }
        dice: 8
        grabs: true
        description:
          fr: "<p>Onze manches mouillées se referment sur vous, l’une après l’autre.</p>"
          en: "<p>Eleven wet sleeves close around you, one after another.</p>"
    - key: water-hammer
      icon: big-wave
      type: monsterAction
      name: { fr: Coup de bélier, en: Water Hammer }
      system:
        faces: { from: 3, to: 3 }
        dice: 6
        damage: 1
        range: short
        area: true
        condition: prone
        description:
          fr: "<p>Toutes les conduites cognent ensemble, et le sol vous manque.</p>"
          en: "<p>Every pipe knocks at once, and the floor goes from under you.</p>"
    - key: overflow
      icon: drowning
      type: monsterAction
      name: { fr: Trop-plein, en: Overflow }
      system:
        faces: { from: 4, to: 4 }
        dice: 7
        damage: 1
        range: short
        ignoresArmor: true
        description:
          fr: "<p>Il lève un doigt, et la Seine vous monte dans la gorge.</p>"
          en: "<p>It lifts a finger, and the Seine rises in your throat.</p>"
    - key: roll-call
      icon: ringing-bell
      type: monsterAction
      name: { fr: L’appel, en: Roll Call }
      system:
        faces: { from: 5, to: 5 }
        stress: 1
        range: short
        area: true
        description:
          fr: "<p>Les pardessus répondent « présent », chacun de sa voix.</p>"
          en: "<p>The overcoats answer “present”, each in its own voice.</p>"
    - key: statement-of-account
      icon: scroll-unfurled
      type: monsterAction
      name: { fr: Relevé de compte, en: Statement of Account }
      system:
        faces: { from: 6, to: 6 }
        stress: 2
        range: medium
        description:
          fr: "<p>Il nomme, très poliment, ceux qui sont restés pour que vous viviez.</p>"
          en: "<p>Very politely, it names those who stayed behind so that you might live.</p>"
