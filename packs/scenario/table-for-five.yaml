key: table-for-five
name: { fr: Le Cinquième Couvert, en: A Table for Five }
img: { fr: assets/scenario/station-fr.svg, en: assets/scenario/station-en.svg }
caption: { fr: "<p>Paris, février 1934</p>", en: "<p>Paris, February 1934</p>" }
description:
  $markdown:
    fr: |-
      Quatre amis dînent ensemble chaque jeudi. Ce soir, la patronne a mis cinq couverts, et jure qu’elle en a toujours mis cinq. Dehors, la Seine monte.

      Une enquête d’une soirée, qui enseigne les règles en chemin, avec quatre investigateurs prêts à jouer. Après l’import, ouvrez le journal *Le Cinquième Couvert*.
    en: |-
      Four friends dine together every Thursday. Tonight the landlady has laid five places, and swears that she has always laid five. Outside, the Seine is rising.

      A one-evening investigation that teaches the rules as it goes, with four ready-made investigators. After importing, open the journal *A Table for Five*.

folders:
  - { key: cast, type: Actor, name: &title { fr: Le Cinquième Couvert, en: A Table for Five } }
  - { key: props, type: Item, name: *title }
  - { key: texts, type: JournalEntry, name: *title }

actors:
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
          fr: "Une colonne d’eau limoneuse, debout dans onze pardessus. Quelque chose, sous le lit des fleuves, tient des comptes plus vieux que les villes ; le Receveur n’en est que le commis. Il ne hait personne, ne pare pas, et ne poursuit pas qui s’écarte.\n\nS’ils le combattent jusqu’au bout, il l’emporte sur les quatre investigateurs environ une fois sur six, et en met en moyenne un ou deux hors de combat."
          en: "A column of silty water, upright in eleven overcoats. Something beneath the riverbeds keeps accounts older than cities; the Receiver is merely its clerk. It hates nobody, never blocks, and does not follow those who stand aside.\n\nFought to the end, it beats the four investigators about one time in six, and puts one or two of them down on average."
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

items:
  - key: release
    icon: scroll-quill
    type: ritual
    name: &release-name { fr: La Mainlevée, en: The Release }
    folder: { $id: scenario/table-for-five/props }
    system: &release
      key: release
      rank: 1
      duration: { value: 3, unit: round }
      ingredients:
        fr: "Le registre, l’eau du puits à l’échéance, et la main de la personne inscrite"
        en: "The register, water from the well when payment falls due, and the hand of the person entered"
      description:
        $markdown:
          fr: "Vous mouillez le nom du pouce, et le dites trois fois, comme on appelle quelqu’un pour dîner. Il revient sur tous les papiers et dans toutes les mémoires. Le fleuve renonce à son gage, et reprend l’eau qu’il avait retenue. Aux morts, on ne rend que le nom."
          en: "You wet the name with your thumb and say it three times, as one calls somebody in to dinner. It returns to every paper and every memory. The river gives up its pledge, and lets go the water that it held back. The dead get back only their names."
  - key: register
    icon: book-cover
    type: tome
    name: { fr: Le Registre des eaux dues, en: The Register of Waters Owed }
    folder: { $id: scenario/table-for-five/props }
    system:
      tomeId: register-of-waters-owed
      rank: 1
      description:
        $markdown:
          fr: "*Français, latin, puis des encoches ; sans date.* Un livre de comptes relié en peau d’anguille, que rien ne mouille. À gauche les hauteurs d’eau, à droite les noms. Plus on remonte, plus les pages sont nombreuses, et les premières crues sont antérieures au fleuve. Aucune colonne n’est intitulée « Acquitté »."
          en: "*French, Latin, then notches; undated.* An account book bound in eelskin, which nothing can wet. Heights of water on the left, names on the right. The further back one turns, the more pages there are, and the earliest floods are older than the river. No column is headed “Paid”."
      rituals:
        - id: release
          name: *release-name
          img: assets/icons/scroll-quill.svg
          source: { $uuid: scenario/table-for-five/release }
          system: *release

journal:
  - key: book
    name: *title
    folder: { $id: scenario/table-for-five/texts }
    pages:
      - key: start
        name: { fr: "Avant de jouer", en: "Before you play" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/start.md, en: packs/scenario/en/start.md } } }
      - key: truth
        name: { fr: "La vérité", en: "The truth" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/truth.md, en: packs/scenario/en/truth.md } } }
      - key: dinner
        name: { fr: "1. Le cinquième couvert", en: "1. The fifth place" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/dinner.md, en: packs/scenario/en/dinner.md } } }
      - key: room
        name: { fr: "2. La chambre de personne", en: "2. Nobody’s room" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/room.md, en: packs/scenario/en/room.md } } }
      - key: drawer
        name: { fr: "3. Le tiroir du bas", en: "3. The bottom drawer" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/drawer.md, en: packs/scenario/en/drawer.md } } }
      - key: station
        name: { fr: "4. L’homme qui tient les comptes", en: "4. The man who keeps the books" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/station.md, en: packs/scenario/en/station.md } } }
      - key: alarm
        name: { fr: "5. Trois mille dormeurs", en: "5. Three thousand sleepers" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/alarm.md, en: packs/scenario/en/alarm.md } } }
      - key: midnight
        name: { fr: "6. Minuit à l’échelle", en: "6. Midnight on the gauge" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/midnight.md, en: packs/scenario/en/midnight.md } } }
      - key: endings
        name: { fr: "Dénouements", en: "Endings" }
        text: { content: { $markdownFile: { fr: packs/scenario/fr/endings.md, en: packs/scenario/en/endings.md } } }
  - key: papers
    name: { fr: Documents à montrer, en: Handouts }
    folder: { $id: scenario/table-for-five/texts }
    pages:
      - key: telegram
        type: handout
        name: { fr: Le télégramme, en: The telegram }
        system:
          style: telegram
          reference: "2871"
          place: Les Aulnes
          date: { fr: 8 févr. 1934 16 h 05, en: 8 Feb. 1934 4.05 pm }
          recipient:
            {
              fr: "Table du jeudi, chez Fayolle\nQuai de Jemmapes Paris",
              en: "Thursday table, Chez Fayolle\nQuai de Jemmapes Paris",
            }
          body:
            fr: "Ai fait chose courageuse et le regrette. Si ne savez plus qui je suis allez 9 rue des Envierges sixième gauche. Avez tous la clef. Avons jusque vendredi minuit. Gardez ma place."
            en: "Have done brave thing and regret it. If you no longer know me go 9 rue des Envierges sixth floor left. You all have key. We have till Friday midnight. Keep my seat."
          annotation:
            {
              fr: "Signature taxée un mot, mais restée en blanc.",
              en: "Signature charged as one word, but came out blank.",
            }
      - key: cutting
        type: handout
        name: { fr: La coupure de presse, en: The cutting }
        system:
          style: newspaper
          letterhead: L’Écho de minuit
          date: { fr: Jeudi 8 février 1934, en: Thursday 8 February 1934 }
          reference: { fr: Page 5 · Banlieue, en: Page 5 · Suburbs }
          headline: { fr: La Seine sera sage, en: Seine Will Behave }
          subhead:
            {
              fr: "Aux Bas-Aulnes, on ne monte même plus le vin de la cave",
              en: "At Les Bas-Aulnes, nobody even brings the wine upstairs",
            }
          place: Les Aulnes
          body:
            fr: |-
              Malgré les pluies, le fleuve ne dépassera pas 5 m 10 dans la nuit de vendredi. Ainsi l’assure M. Aubin, gardien de l’usine élévatoire, dont les prévisions n’ont pas varié d’un centimètre depuis la guerre.

              On sait que ce coquet lotissement, si éprouvé en 1910, a été depuis épargné à onze reprises. Les ingénieurs invoquent un caprice du sous-sol.

              « Nous étions quatre cents, nous voilà trois mille », nous dit M. Delpech, maire. Le carnaval est maintenu : la petite Lulu Marchais, huit ans, en a été élue reine à l’unanimité.
            en: |-
              In spite of the rain, the river will not pass 5.10 metres on Friday night. So says M. Aubin, keeper of the pumping station, whose forecasts have not been out by a centimetre since the war.

              This trim estate, so sorely tried in 1910, has since been spared eleven times. Engineers put it down to a quirk of the subsoil.

              “We were four hundred, and now we are three thousand,” the mayor, M. Delpech, tells us. The carnival will go ahead: little Lulu Marchais, aged eight, has been unanimously elected its queen.
          annotation:
            {
              fr: "7,90 m ! La digue tient 6,80. Où passe l’eau ?",
              en: "7.90! The dyke holds 6.80. Where does the water go?",
            }
      - key: letter
        type: handout
        name: { fr: La lettre, en: The letter }
        system:
          style: handwritten
          place: Belleville
          date: { fr: jeudi matin, en: Thursday morning }
          recipient: { fr: "Mes quatre,", en: "My dear four," }
          body:
            fr: |-
              Il y a aux Aulnes un vieil homme et un livre. On y écrit quelqu’un, et la crue ne vient pas. Hier, il allait écrire une petite fille. Vous me connaissez (non, justement) : je lui ai pris la plume.

              Il faut quelqu’un d’aimé, sans quoi l’encre coule. Je n’ai que vous, et je pensais bien qu’elle coulerait. Elle a tenu. Voilà une drôle de façon de l’apprendre.

              On peut encore me rayer, mais alors l’eau viendra, et ils sont trois mille. Ne le faites pas. Ou faites-le. Je recommence cette phrase depuis l’aube.
            en: |-
              At Les Aulnes there is an old man with a book. You write somebody in it, and the flood does not come. Yesterday he was going to write a little girl. You know me (no, quite): I took the pen from him.

              It has to be someone who is loved, or the ink runs. I have only you, and I rather thought that it would run. It held. What a way to find out.

              I can still be struck out, but then the water will come, and there are three thousand of them. Don’t do it. Or do. I have been starting this sentence since dawn.
          annotation:
            fr: "Le vrai graphique est dehors, dans le chéneau. Et c’est à Aristide de jouer."
            en: "The true chart is outside, in the gutter. And it is Aristide’s move."
      - key: report
        type: handout
        name: { fr: Le rapport, en: The report }
        system:
          style: police
          letterhead: { fr: "Préfecture de police\nBrigade fluviale", en: "Prefecture of Police\nRiver Brigade" }
          reference: "31/1147"
          place: Paris
          date: { fr: le 2 décembre 1931, en: 2 December 1931 }
          recipient: { fr: Monsieur le Commissaire, en: The Superintendent }
          headline: { fr: Onzième noyé non réclamé, en: Eleventh unclaimed body }
          body:
            fr: |-
              Repêché le 28 novembre au pont National : un garçon d’environ dix-sept ans, bien nourri, chandail tricoté main, sans pardessus. Mâchefer aux semelles. Sa carte d’apprenti est en règle, sauf le nom, qui manque sans trace de grattage.

              Dix cas semblables depuis janvier 1919, chacun trois jours après une crue attendue qui n’a pas eu lieu.

              Je me permets d’insister. Ces gens avaient des boutons recousus, des médailles, des tartines dans les poches. Quelqu’un prenait soin d’eux. Personne n’est venu.
            en: |-
              Recovered on 28 November at the Pont National: a boy of about seventeen, well fed, hand-knitted jersey, no overcoat. Clinker in the soles. His apprentice’s card is in order but for the name, which is missing, with no sign of erasure.

              Ten like cases since January 1919, each three days after an expected flood that did not occur.

              I beg to insist. These people had buttons sewn back on, holy medals, bread and butter in their pockets. Somebody was looking after them. Nobody has come.
          signature: { fr: "M. Le Goff\nInspecteur", en: "M. Le Goff\nInspector" }
          stamp: { fr: Classé, en: Closed }
          annotation: { fr: "Le Goff, prenez des vacances.", en: "Le Goff, take a holiday." }

scenes:
  - key: map
    name: { fr: L’usine des Aulnes, en: The Aulnes Pumping Station }
    active: false
    background: { src: { fr: assets/scenario/station-fr.svg, en: assets/scenario/station-en.svg } }
    backgroundColor: "#131e1a"
    width: 2600
    height: 1600
    # With no padding, the coordinates below are those of the drawing.
    padding: 0
    grid: { type: 0, size: 100, distance: 1.5, units: m }
    tokenVision: false
    regions:
      - key: yard
        name: { fr: 1. Cour, en: 1. Yard }
        shapes: [{ type: rectangle, x: 100, y: 400, width: 500, height: 1100 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
      - key: office
        name: { fr: 2. Bureau, en: 2. Office }
        shapes: [{ type: rectangle, x: 600, y: 400, width: 500, height: 400 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
      - key: coal-store
        name: { fr: 3. Soute à charbon, en: 3. Coal store }
        shapes: [{ type: rectangle, x: 1100, y: 400, width: 700, height: 400 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone, system: { dark: true, cluttered: true } }]
      - key: pump-hall
        name: { fr: 4. Salle des pompes, en: 4. Pump hall }
        shapes: [{ type: rectangle, x: 600, y: 800, width: 700, height: 700 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
      - key: well-chamber
        name: { fr: 5. Chambre du puits, en: 5. Well chamber }
        shapes: [{ type: rectangle, x: 1300, y: 800, width: 500, height: 700 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
      - key: culvert
        name: { fr: 6. Aqueduc, en: 6. Culvert }
        shapes: [{ type: rectangle, x: 1800, y: 1100, width: 300, height: 200 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone, system: { dark: true, cramped: true } }]
      - key: dyke
        name: { fr: 7. Digue, en: 7. Dyke }
        shapes:
          [
            { type: rectangle, x: 1800, y: 100, width: 300, height: 1000 },
            { type: rectangle, x: 1800, y: 1300, width: 300, height: 200 },
          ]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
      - key: seine
        name: { fr: 8. Seine, en: 8. Seine }
        shapes: [{ type: rectangle, x: 2100, y: 100, width: 400, height: 1400 }]
        behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    tokens:
      - key: jeanne
        name: Jeanne Delorme
        actorId: { $id: scenario/table-for-five/jeanne }
        actorLink: true
        texture: { src: assets/portraits/jeanne.svg }
        x: 400
        y: 900
        _regions: [{ $id: scenario/table-for-five/map/yard }]
        disposition: 1
        displayName: 30
        displayBars: 40
      - key: aristide
        name: Aristide Sainte-Rose
        actorId: { $id: scenario/table-for-five/aristide }
        actorLink: true
        texture: { src: assets/portraits/aristide.svg }
        x: 250
        y: 950
        _regions: [{ $id: scenario/table-for-five/map/yard }]
        disposition: 1
        displayName: 30
        displayBars: 40
      - key: marcel
        name: Marcel Le Goff
        actorId: { $id: scenario/table-for-five/marcel }
        actorLink: true
        texture: { src: assets/portraits/marcel.svg }
        x: 400
        y: 1100
        _regions: [{ $id: scenario/table-for-five/map/yard }]
        disposition: 1
        displayName: 30
        displayBars: 40
      - key: nadia
        name: Nadia Orlova
        actorId: { $id: scenario/table-for-five/nadia }
        actorLink: true
        texture: { src: assets/portraits/nadia.svg }
        x: 250
        y: 1150
        _regions: [{ $id: scenario/table-for-five/map/yard }]
        disposition: 1
        displayName: 30
        displayBars: 40
      - key: aubin
        name: Célestin Aubin
        actorId: { $id: scenario/table-for-five/aubin }
        actorLink: true
        texture: { src: assets/portraits/faces/elder.svg }
        x: 690
        y: 520
        _regions: [{ $id: scenario/table-for-five/map/office }]
        disposition: 0
        displayName: 20
        displayBars: 20
      - key: irene
        name: { fr: La cinquième convive, en: The Fifth Guest }
        actorId: { $id: scenario/table-for-five/irene }
        actorLink: true
        texture: { src: assets/scenario/irene.svg }
        x: 960
        y: 520
        _regions: [{ $id: scenario/table-for-five/map/office }]
        disposition: 0
        displayName: 20
        displayBars: 20
        hidden: true
      - key: receiver
        name: { fr: Le Receveur, en: The Receiver }
        actorId: { $id: scenario/table-for-five/receiver }
        actorLink: true
        texture: { src: assets/tokens/pirate-coat.svg }
        x: 1500
        y: 1150
        _regions: [{ $id: scenario/table-for-five/map/well-chamber }]
        disposition: -1
        displayName: 20
        displayBars: 20
        bar2: { attribute: null }
        hidden: true
