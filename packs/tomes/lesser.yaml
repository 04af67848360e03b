- key: angell-papers
  icon: papers
  type: tome
  name:
    fr: "Les Papiers du professeur Angell"
    en: "The Angell Papers"
  system:
    tomeId: angell-papers
    rank: 1
    weight: 0.5
    otherFace:
      img: assets/icons/newspaper.svg
      name:
        fr: "Un dossier de coupures de presse"
        en: "A file of press cuttings"
      description:
        $markdown:
          fr: "Des notes et des articles du printemps 1925, dans une boîte fermée à clef."
          en: "Notes and articles from the spring of 1925, in a locked box."
    description:
      $markdown:
        fr: "*Anglais, Providence, 1908-1926.* Un philologue a classé par dates les cauchemars de quelques artistes, une descente de police en Louisiane et des émeutes d’asile sur quatre continents. Aucune pièce ne prouve rien. C’est le classement qui est terrible."
        en: "*English, Providence, 1908–1926.* A philologist has filed by date the nightmares of a few artists, a police raid in Louisiana and asylum riots on four continents. No single item proves anything. It is the filing that is terrible."
    rituals:
      - { $copy: rituals/borrowed-dream, source: { $uuid: rituals/borrowed-dream } }

- key: black-shepherds-almanac
  icon: notebook
  type: tome
  name:
    fr: "L’Almanach du berger noir"
    en: "The Black Shepherd’s Almanac"
  system:
    tomeId: black-shepherds-almanac
    rank: 1
    weight: 0.25
    otherFace:
      img: assets/icons/open-book.svg
      name:
        fr: "Un almanach de colporteur"
        en: "A pedlar’s almanac"
      description:
        $markdown:
          fr: "Un livret à couverture bleue, gras d’avoir traîné dans une cuisine."
          en: "A blue-covered chapbook, greasy from years in a kitchen."
    description:
      $markdown:
        fr: "*Français, Troyes, 1784.* Foires, lunaisons et remèdes pour les brebis. Le calendrier compte treize mois, et les prévisions sont exactes jusqu’en 1937, où elles s’arrêtent au milieu d’une semaine."
        en: "*French, Troyes, 1784.* Fairs, phases of the moon and cures for sheep. The calendar has thirteen months, and the forecasts hold good until 1937, where they stop in the middle of a week."
    rituals:
      - { $copy: rituals/salt-threshold, source: { $uuid: rituals/salt-threshold } }
      - { $copy: rituals/unbroken-watch, source: { $uuid: rituals/unbroken-watch } }

- key: lighthouse-log
  icon: lighthouse
  type: tome
  name:
    fr: "Le Journal du phare d’Ar-Gouel"
    en: "The Log of the Ar-Gouel Light"
  system:
    tomeId: lighthouse-log
    rank: 1
    weight: 0.5
    otherFace:
      img: assets/icons/archive-register.svg
      name:
        fr: "Un registre des Phares et Balises"
        en: "A lighthouse service register"
      description:
        $markdown:
          fr: "Un registre réglementaire, gondolé par le sel."
          en: "A regulation logbook, warped by salt."
    description:
      $markdown:
        fr: "*Français et breton, hiver 1911.* Quatre-vingt-dix nuits de vent et de niveaux d’huile. Le gardien note qu’un feu répond au sien, sous l’eau, puis il en apprend le code. Les dix dernières pages sont d’une autre main, très appliquée. Il était seul."
        en: "*French and Breton, winter of 1911.* Ninety nights of wind and oil levels. The keeper notes that a light answers his own from under the water, and then he learns its code. The last ten pages are in another, very careful hand. He was alone."

- key: zann-score
  icon: musical-score
  type: tome
  name:
    fr: "La Dernière Partition d’Erich Zann"
    en: "The Last Score of Erich Zann"
  system:
    tomeId: zann-score
    rank: 2
    weight: 0.25
    otherFace:
      img: assets/icons/musical-notes.svg
      name:
        fr: "Des feuillets de musique"
        en: "Some sheets of music"
      description:
        $markdown:
          fr: "Une pièce pour viole, tachée de pluie et de cire."
          en: "A piece for viol, spotted with rain and wax."
    description:
      $markdown:
        fr: "*Notation et allemand, sans date.* Ces feuillets ont été ramassés sur des toits, dans un quartier où personne ne connaît la rue d’Auseil. C’est un duo. La seconde voix n’est pas écrite : il est seulement indiqué où elle entre."
        en: "*Notation and German, undated.* These sheets were gathered from rooftops, in a quarter where nobody has heard of the Rue d’Auseil. It is a duet. The second part is not written out: the score only marks where it comes in."
    rituals:
      - { $copy: rituals/air-against-the-window, source: { $uuid: rituals/air-against-the-window } }
      - { $copy: rituals/snuff-the-stars, source: { $uuid: rituals/snuff-the-stars } }

- key: west-notebooks
  icon: book-pile
  type: tome
  name:
    fr: "Les Carnets d’Herbert West"
    en: "The Notebooks of Herbert West"
  system:
    tomeId: west-notebooks
    rank: 2
    weight: 1
    otherFace:
      img: assets/icons/notebook.svg
      name:
        fr: "Des cahiers de laboratoire"
        en: "Some laboratory notebooks"
      description:
        $markdown:
          fr: "Six cahiers de toile noire, qui sentent le phénol."
          en: "Six black cloth notebooks that smell of carbolic."
    description:
      $markdown:
        fr: "*Anglais, Arkham et les Flandres, 1904-1921.* Dosages, températures, délais depuis le décès : l’écriture ne tremble jamais. Chaque essai porte un numéro et une issue. En face de onze d’entre eux, on lit seulement « non retrouvé »."
        en: "*English, Arkham and Flanders, 1904–1921.* Doses, temperatures, time since death: the hand never shakes. Every trial has a number and an outcome. Against eleven of them stands only “not recovered”."
    rituals:
      - { $copy: rituals/second-pulse, source: { $uuid: rituals/second-pulse } }

- key: tide-psalter
  icon: book-cover
  type: tome
  name:
    fr: "Le Psautier des marées"
    en: "The Psalter of the Tides"
  system:
    tomeId: tide-psalter
    rank: 2
    weight: 0.5
    otherFace:
      img: assets/icons/open-book.svg
      name:
        fr: "Un recueil de cantiques"
        en: "A hymn book"
      description:
        $markdown:
          fr: "Un petit livre d’église au fermoir d’or pâle, toujours un peu humide."
          en: "A small church book with a pale gold clasp, always slightly damp."
    description:
      $markdown:
        fr: "*Anglais, Innsmouth, 1846.* Les premiers cantiques pourraient se chanter dans n’importe quel temple. Peu à peu les voyelles s’en vont, et les respirations s’espacent. Le dernier dure onze minutes et n’en comporte aucune."
        en: "*English, Innsmouth, 1846.* The first hymns might be sung in any chapel. Little by little the vowels leave, and the breaths grow further apart. The last one runs for eleven minutes and has none."
    rituals:
      - { $copy: rituals/drowned-candle, source: { $uuid: rituals/drowned-candle } }
      - { $copy: rituals/call-from-the-reef, source: { $uuid: rituals/call-from-the-reef } }

- key: sextons-register
  icon: graveyard
  type: tome
  name:
    fr: "Le Registre du fossoyeur des Innocents"
    en: "The Register of the Sexton of the Innocents"
  system:
    tomeId: sextons-register
    rank: 2
    weight: 1
    otherFace:
      img: assets/icons/archive-register.svg
      name:
        fr: "Un livre de comptes"
        en: "An account book"
      description:
        $markdown:
          fr: "Un in-folio terreux, dont un coin a été rongé."
          en: "An earth-stained folio with one corner gnawed."
    description:
      $markdown:
        fr: "*Français, Paris, 1740-1786.* À gauche, les corps reçus ; à droite, les corps livrés, et ce qu’on en a obtenu. L’auteur parle de ses clients avec une affection croissante. En 1786, le cimetière est vidé, et il descend vivre chez eux."
        en: "*French, Paris, 1740–1786.* On the left, bodies received; on the right, bodies delivered, and what they fetched. The author speaks of his customers with growing fondness. In 1786 the cemetery is cleared, and he goes down to live with them."
    rituals:
      - { $copy: rituals/salt-threshold, source: { $uuid: rituals/salt-threshold } }
      - { $copy: rituals/charnel-supper, source: { $uuid: rituals/charnel-supper } }
