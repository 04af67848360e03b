CYZE:
  Combat:
    NoAction:
      slow: { fr: "{name} n’a plus d’action lente ce Round.", en: "{name} has no slow action left this Round." }
      fast: { fr: "{name} n’a plus d’action ce Round.", en: "{name} has no action left this Round." }
      both: { fr: "{name} n’a plus ses deux actions ce Round.", en: "{name} no longer has both actions this Round." }
    Zone:
      DarkZone: { fr: Zone sombre, en: Dark zone }
    Help:
      From: { fr: "Aide : {name}", en: "Help: {name}" }
TYPES:
  ChatMessage:
    initiative: { fr: Tirage de l’initiative, en: Initiative draw }
