CYZE:
  Importer:
    Title: { fr: Importer un texte, en: Import from text }
    Text: { fr: "PNJ, monstres ou ouvrages", en: "NPCs, monsters or tomes" }
    Example:
      fr: "Goule\nVitesse : 2   Santé : 8   Protection : 2\nCompétences : Mobilité 7, Observation 5\n1-2. Griffes : 8 dés, dégâts 2\n3. Hurlement : stress 2"
      en: "Ghoul\nSpeed: 2   Health: 8   Armour: 2\nSkills: Mobility 7, Observation 5\n1-2. Claws: 8 dice, damage 2\n3. Howl: stress 2"
    Open: { fr: Ouvrir un fichier texte, en: Open a text file }
    Preview: { fr: Aperçu, en: Preview }
    Import: { fr: Importer, en: Import }
    Known: { fr: Connu, en: Known }
    Nothing:
      fr: "Rien à importer pour l’instant. Collez un nom suivi de ses valeurs, ou ouvrez un fichier."
      en: "Nothing to import yet. Paste a name followed by its figures, or open a file."
    Cut:
      fr: L’aperçu s’arrête aux cent premiers. Tout sera importé.
      en: The preview stops at the first hundred. Everything will be imported.
    Done:
      fr: "Import terminé. Acteurs : {actors}. Objets : {items}. Lignes à vérifier dans leurs notes : {unread}."
      en: "Import finished. Actors: {actors}. Items: {items}. Lines to check in their notes: {unread}."
    TooLong:
      fr: Ce texte dépasse 1 Mo. Importez-le en plusieurs fois.
      en: This text is over 1 MB. Import it in several parts.
    NotText:
      fr: Ce n’est pas du texte brut. Enregistrez-le en .txt, ou collez son contenu.
      en: This is not plain text. Save it as .txt, or paste its content.
    Unread: { fr: "À vérifier ({count})", en: "To check ({count})" }
    LineNumber: { fr: "Ligne {number}", en: "Line {number}" }
    Kept: { fr: "Non compris à l’import :", en: "Not understood on import:" }
    Missing:
      fr: "Absent du texte, laissé à sa valeur par défaut : {labels}."
      en: "Not in the text, left at its default: {labels}."
    Reason:
      unknown: { fr: Non compris ; gardé dans les notes., en: Not understood; kept in the notes. }
      twice: { fr: Déjà donné ; la première valeur est retenue., en: Already given; the first value stands. }
      value: { fr: Valeur absente ou impossible., en: The figure is missing or impossible. }
      misplaced: { fr: Sans objet pour ce type de personnage., en: Does not apply to this kind of character. }
      item: { fr: Inconnu des compendiums ; créé à compléter., en: Not in the compendia; created for you to fill in. }
      derived:
        fr: Diffère du maximum que donnent les attributs ; celui-ci est retenu.
        en: Differs from the maximum that the attributes give, which stands.
    Export: { fr: Exporter en texte, en: Export as text }
    ExportHint: { fr: À copier ou à enregistrer, en: To copy or to save }
    LeftOut: { fr: Ce texte n’est pas une sauvegarde., en: This text is not a backup. }
    LeftOutList:
      fr: Il omet les états, les dangers en cours, les délais (une blessure repart de zéro, non soignée), les marques de compétence, les ouvrages lus, les rituels appris, les effets des objets maison et les images.
      en: It leaves out conditions, ongoing hazards, timers (an injury starts afresh, untreated), skill marks, tomes read, rituals learnt, the effects of home-made items, and pictures.
    KeepAll:
      fr: "Pour tout garder, utilisez l’export de Foundry : un clic droit sur l’acteur, dans l’onglet Acteurs."
      en: "To keep everything, use Foundry’s own export: right-click the actor in the Actors tab."
    Save: { fr: Enregistrer le fichier, en: Save the file }
    Line: { fr: "{label} : {value}", en: "{label}: {value}" }
    # The parser must know each word that an export writes: see src/rules/importer/words.ts and traits.ts.
    Word:
      name: { fr: Nom, en: Name }
      type: { fr: Type, en: Type }
      extra: { fr: Figurant, en: Extra }
      occupation: { fr: Profession, en: Occupation }
      age: { fr: Âge, en: Age }
      xp: { fr: XP, en: XP }
      money: { fr: Argent, en: Money }
      speed: { fr: Vitesse, en: Speed }
      protection: { fr: Protection, en: Armour }
      fright: { fr: Effroi, en: Fright }
      skills: { fr: Compétences, en: Skills }
      weapon: { fr: Armes, en: Weapons }
      armor: { fr: Armures, en: Armour }
      talent: { fr: Talents, en: Talents }
      gear: { fr: Équipement, en: Gear }
      injury: { fr: Blessures, en: Injuries }
      description: { fr: Description, en: Description }
      notes: { fr: Notes, en: Notes }
      gmNotes: { fr: Notes du MJ, en: GM notes }
      rank: { fr: Rang, en: Rank }
      ingredients: { fr: "Ingrédients :", en: "Ingredients:" }
      duration: { fr: Durée, en: Duration }
      damage: { fr: dégâts, en: damage }
      stress: { fr: stress, en: stress }
      potency: { fr: puissance, en: potency }
      range: { fr: portée, en: range }
      area: { fr: plusieurs cibles, en: several targets }
      grabs: { fr: agrippe, en: grabs }
      unblockable: { fr: imparable, en: cannot be blocked }
      ignoresArmor: { fr: ignore l’armure, en: ignores armour }
      bonus: { fr: bonus, en: bonus }
      grip: { fr: prise, en: grip }
      automatic: { fr: automatique, en: automatic }
      scope: { fr: lunette, en: scope }
      rating: { fr: protection, en: rating }
      weight: { fr: poids, en: weight }
      quantity: { fr: ×, en: × }
      stowed: { fr: en réserve, en: stowed }
