CYZE:
  Attack:
    Hide: { fr: Protection, en: Protection }
    Stops:
      one: { fr: "{layer} : {count} dégât arrêté.", en: "{layer}: {count} damage stopped." }
      other: { fr: "{layer} : {count} dégâts arrêtés.", en: "{layer}: {count} damage stopped." }
    StopsNothing: { fr: "{layer} : rien n’est arrêté.", en: "{layer}: nothing is stopped." }
