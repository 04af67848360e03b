- key: treatise-on-non-euclidean-spaces
  icon: scroll-unfurled
  type: tome
  name:
    fr: "Traité des Espaces non Euclidiens"
    en: "Treatise on Non-Euclidean Spaces"
  system:
    tomeId: treatise-on-non-euclidean-spaces
    rank: 3
    weight: 1
    otherFace:
      img: assets/icons/papyrus.svg
      name:
        fr: "Un manuel de géométrie grecque"
        en: "A Greek geometry primer"
      description:
        $markdown:
          fr: "Un rouleau couvert de figures, plus long à dérouler qu’à enrouler."
          en: "A scroll covered in diagrams, which takes longer to unroll than to roll up."
    description:
      $markdown:
        fr: "*Grec, Alexandrie, IVᵉ siècle avant notre ère.* Un élève d’Euclide refusa un postulat de son maître et suivit les conséquences jusqu’à la démence. Les démonstrations sont irréprochables. Ceux qui les ont vérifiées ne supportent plus les coins des pièces."
        en: "*Greek, Alexandria, fourth century BC.* A pupil of Euclid denied one of his master’s postulates and followed the consequences into madness. The proofs are flawless. Those who have checked them can no longer bear the corners of rooms."
    rituals:
      - { $copy: rituals/summon-dimensional-shambler, source: { $uuid: rituals/summon-dimensional-shambler } }
      - { $copy: rituals/time-travel, source: { $uuid: rituals/time-travel } }

- key: curwen-letters
  icon: love-letter
  type: tome
  name:
    fr: "La Correspondance de Joseph Curwen"
    en: "The Letters of Joseph Curwen"
  system:
    tomeId: curwen-letters
    rank: 3
    weight: 0.5
    otherFace:
      img: assets/icons/envelope.svg
      name:
        fr: "Une liasse de lettres de négoce"
        en: "A bundle of merchant’s letters"
      description:
        $markdown:
          fr: "Du courrier du XVIIIᵉ siècle, noué d’un ruban noir."
          en: "Eighteenth-century mail, tied with black ribbon."
    description:
      $markdown:
        fr: "*Anglais et latin, Providence, Salem et Prague.* Trois vieux amis s’expédient des caisses de plomb et se plaignent de la mauvaise volonté de leurs hôtes, morts depuis des siècles. La première lettre date de 1692. La dernière est tapée à la machine."
        en: "*English and Latin, Providence, Salem and Prague.* Three old friends ship one another leaden crates and complain of the stubbornness of their guests, who are centuries dead. The first letter is dated 1692. The last is typewritten."
    rituals:
      - { $copy: rituals/raise-from-the-salts, source: { $uuid: rituals/raise-from-the-salts } }
      - { $copy: rituals/return-to-dust, source: { $uuid: rituals/return-to-dust } }
      - { $copy: rituals/breath-of-the-tomb, source: { $uuid: rituals/breath-of-the-tomb } }

- key: whateley-diary
  icon: secret-book
  type: tome
  name:
    fr: "Le Journal de Wilbur Whateley"
    en: "The Diary of Wilbur Whateley"
  system:
    tomeId: whateley-diary
    rank: 3
    weight: 1
    otherFace:
      img: assets/icons/white-book.svg
      name:
        fr: "Un grand livre en écriture chiffrée"
        en: "A ledger written in cipher"
      description:
        $markdown:
          fr: "Un registre de ferme rempli de signes serrés. Il empeste."
          en: "A farm ledger filled with cramped signs. It reeks."
    description:
      $markdown:
        fr: "*Anglais chiffré, Dunwich, 1916-1928.* Un enfant de trois ans y consigne ses leçons avec une maturité glaçante. Il parle du bétail qu’il faut acheter, des cloisons qu’il faut abattre, et de l’allure qu’il aura quand la terre sera déblayée."
        en: "*Enciphered English, Dunwich, 1916–1928.* A child of three records his lessons with chilling maturity. He writes of cattle to be bought, partitions to be knocked down, and how he will look once the earth is cleared."
    rituals:
      - { $copy: rituals/voorish-sign, source: { $uuid: rituals/voorish-sign } }
      - { $copy: rituals/powder-of-ibn-ghazi, source: { $uuid: rituals/powder-of-ibn-ghazi } }
      - { $copy: rituals/voice-in-the-hills, source: { $uuid: rituals/voice-in-the-hills } }

- key: keziah-mason-confession
  icon: quill-ink
  type: tome
  name:
    fr: "Les Aveux de Keziah Mason"
    en: "The Confession of Keziah Mason"
  system:
    tomeId: keziah-mason-confession
    rank: 4
    weight: 0.5
    otherFace:
      img: assets/icons/files.svg
      name:
        fr: "Les minutes d’un vieux procès"
        en: "The minutes of an old trial"
      description:
        $markdown:
          fr: "Un cahier de greffe dont on a cousu plusieurs pages ensemble."
          en: "A court clerk’s book, with several pages sewn together."
    description:
      $markdown:
        fr: "*Anglais, Salem, 1692.* Le greffier a tout noté sans rien comprendre, y compris les figures que l’accusée traçait du doigt. Un physicien y reconnaîtrait des équations publiées l’an dernier, puis d’autres. La cellule fut trouvée vide, et fermée."
        en: "*English, Salem, 1692.* The clerk took down everything and understood nothing, including the figures that the accused drew with her finger. A physicist would recognise equations published last year, and then others. The cell was found empty, and locked."
    rituals:
      - { $copy: rituals/witchs-familiar, source: { $uuid: rituals/witchs-familiar } }
      - { $copy: rituals/summon-dimensional-shambler, source: { $uuid: rituals/summon-dimensional-shambler } }
      - { $copy: rituals/shortcut-through-angles, source: { $uuid: rituals/shortcut-through-angles } }
      - { $copy: rituals/exchange-of-minds, source: { $uuid: rituals/exchange-of-minds } }

- key: pnakotic-manuscripts
  icon: tied-scroll
  type: tome
  name:
    fr: "Les Manuscrits pnakotiques"
    en: "The Pnakotic Manuscripts"
  system:
    tomeId: pnakotic-manuscripts
    rank: 4
    weight: 1
    otherFace:
      img: assets/icons/folded-paper.svg
      name:
        fr: "Des fragments dans un étui de métal"
        en: "Fragments in a metal case"
      description:
        $markdown:
          fr: "Des feuilles d’une matière grise qui ne brûle ni ne se déchire."
          en: "Leaves of a grey stuff that will neither burn nor tear."
    description:
      $markdown:
        fr: "*Copie d’une copie, venue de Lomar.* C’est une chronique de la Terre, dont les premiers rédacteurs n’avaient pas de mains. L’humanité y occupe une demi-page, au passé. Il reste ensuite beaucoup de pages."
        en: "*A copy of a copy, brought out of Lomar.* It is a chronicle of the Earth, whose first authors had no hands. Mankind takes up half a page, in the past tense. A great many pages follow."
    rituals:
      - { $copy: rituals/elder-sign, source: { $uuid: rituals/elder-sign } }
      - { $copy: rituals/faceless-steed, source: { $uuid: rituals/faceless-steed } }
      - { $copy: rituals/winter-of-lomar, source: { $uuid: rituals/winter-of-lomar } }
      - { $copy: rituals/exchange-of-minds, source: { $uuid: rituals/exchange-of-minds } }

- key: necronomicon
  icon: black-book
  type: tome
  name:
    fr: "Le Necronomicon"
    en: "The Necronomicon"
  system:
    tomeId: necronomicon
    rank: 5
    weight: 2
    otherFace:
      img: assets/icons/book-cover.svg
      name:
        fr: "Un in-folio à fermoirs de fer"
        en: "A folio with iron clasps"
      description:
        $markdown:
          fr: "Un gros volume en lettres gothiques, dont la page de titre manque."
          en: "A heavy black-letter volume with its title page missing."
    description:
      $markdown:
        fr: "*Latin d’Olaus Wormius, d’après l’arabe d’Abdul Alhazred.* On s’attend à des délires, et l’on trouve un homme patient qui explique. Qui était là avant nous, où ils attendent, comment on leur ouvre. Les bibliothèques qui le possèdent notent le nom de ceux qui le demandent."
        en: "*The Latin of Olaus Wormius, from the Arabic of Abdul Alhazred.* One expects raving, and finds a patient man explaining. Who was here before us, where they wait, how they are let in. The libraries that own it take the name of anyone who asks for it."
    rituals:
      - { $copy: rituals/voorish-sign, source: { $uuid: rituals/voorish-sign } }
      - { $copy: rituals/powder-of-ibn-ghazi, source: { $uuid: rituals/powder-of-ibn-ghazi } }
      - { $copy: rituals/elder-sign, source: { $uuid: rituals/elder-sign } }
      - { $copy: rituals/raise-from-the-salts, source: { $uuid: rituals/raise-from-the-salts } }
      - { $copy: rituals/unsay-the-spawn, source: { $uuid: rituals/unsay-the-spawn } }
      - { $copy: rituals/wake-the-builder, source: { $uuid: rituals/wake-the-builder } }
      - { $copy: rituals/open-the-gate, source: { $uuid: rituals/open-the-gate } }
