CYZE:
  Combat:
    NoAction:
      slow: { fr: "{name} n’a plus d’action lente ce Round.", en: "{name} has no slow action left this Round." }
      fast: { fr: "{name} n’a plus d’action ce Round.", en: "{name} has no action left this Round." }
      both: { fr: "{name} n’a plus ses deux actions ce Round.", en: "{name} no longer has both actions this Round." }
