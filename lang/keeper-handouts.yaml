CYZE:
  Handout:
    Kind: { fr: Document, en: Paper }
    Style:
      telegram: { fr: Télégramme, en: Telegram }
      newspaper: { fr: Coupure de presse, en: Newspaper cutting }
      typed: { fr: Lettre dactylographiée, en: Typed letter }
      handwritten: { fr: Lettre manuscrite, en: Handwritten letter }
      police: { fr: Rapport de police, en: Police report }
    Field:
      letterhead: { fr: En-tête, en: Letterhead }
      reference: { fr: Numéro, en: Number }
      place: { fr: Lieu, en: Place }
      date: { fr: Date, en: Date }
      recipient: { fr: Destinataire, en: Addressed to }
      headline: { fr: Objet, en: Subject }
      subhead: { fr: Sous-titre, en: Subheading }
      body: { fr: Texte, en: Text }
      signature: { fr: Signature, en: Signature }
      stamp: { fr: Tampon, en: Rubber stamp }
      annotation: { fr: Note au crayon, en: Pencilled note }
    FieldOn:
      telegram:
        place: { fr: Bureau d’origine, en: Office of origin }
        date: { fr: Date et heure, en: Date and time }
      newspaper:
        letterhead: { fr: Nom du journal, en: Name of the paper }
        reference: { fr: Numéro ou page, en: Issue or page }
        headline: { fr: Titre, en: Headline }
      typed:
        reference: { fr: Référence, en: Reference }
        signature: { fr: "Nom, puis qualité", en: "Name, then title" }
      handwritten:
        recipient: { fr: Formule d’appel, en: Greeting }
        annotation: { fr: Post-scriptum, en: Postscript }
      police:
        letterhead: { fr: Service, en: Department }
        headline: { fr: Affaire, en: Case }
        signature: { fr: "Nom, puis grade", en: "Name, then rank" }
    Printed:
      Service: { fr: "Postes, Télégraphes et Téléphones", en: Post and Telegraph Office }
      Notice:
        fr: "Le port est gratuit. Le facteur doit délivrer un récépissé lorsqu’il est chargé de recouvrer une taxe."
        en: "Delivery is free. The messenger must give a receipt for any charge collected."
      Liability:
        fr: L’État n’est soumis à aucune responsabilité à raison du service de la correspondance privée par voie télégraphique.
        en: The Office is not liable for any error or delay in the transmission of a private telegram.
      Origin: { fr: Origine, en: Office of origin }
      Number: { fr: Numéro, en: Number }
      Words: { fr: Mots, en: Words }
      HandedIn: { fr: Date et heure de dépôt, en: Handed in }
      Reference: { fr: "Réf. : {text}", en: "Ref. {text}" }
      Subject: { fr: "Objet : {text}", en: "Re: {text}" }
      Report: { fr: Rapport, en: Report }
      Case: { fr: Affaire, en: Case }
      MadeAt: { fr: Fait à, en: Written at }
      MadeOn: { fr: En date du, en: Dated }
      For: { fr: Adressé à, en: Submitted to }
    Preview: { fr: Aperçu, en: Preview }
    Show: { fr: Montrer aux joueurs, en: Show to players }
    Print: { fr: Imprimer, en: Print }
    ShowTo: { fr: Joueurs, en: Players }
    Keep: { fr: Leur laisser une copie, en: Leave them a copy }
    KeepHint: { fr: "Dans leur journal, sans vos autres pages", en: "In their journal, without your other pages" }
    Shown: { fr: "Document montré à {names}.", en: "Shown to {names}." }
    LeftFor: { fr: "Une copie attend {names} dans le journal.", en: "A copy awaits {names} in the journal." }
    Missed: { fr: "Le document n’a pas pu s’ouvrir chez {names}.", en: "It could not be opened for {names}." }
    NoPlayers: { fr: Ce monde n’a pas encore de joueur., en: This world has no players yet. }
