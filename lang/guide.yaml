CYZE:
  Guide:
    Welcome: { fr: "Bienvenue, Gardien", en: "Welcome, Keeper" }
    Pitch:
      fr: Les astres sont propices. Il ne vous manque que des joueurs.
      en: The stars are right. All you need now is players.
    Open: { fr: Ouvrir le guide, en: Open the guide }
    GuideHint:
      { fr: Les premiers pas et les règles tiennent en deux pages., en: Getting started and the rules take two pages. }
    Import: { fr: Importer le scénario, en: Import the scenario }
    ScenarioHint:
      fr: Une enquête pour ce soir, avec quatre investigateurs prêts à jouer.
      en: An investigation for tonight, with four ready-made investigators.
    BoardHint: { fr: La touche K ouvre le tableau du Gardien., en: The K key opens the Keeper’s board. }
