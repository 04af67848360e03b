CYZE:
  Clock:
    Amount:
      round:
        one: { fr: "{count} Round", en: "{count} Round" }
        other: { fr: "{count} Rounds", en: "{count} Rounds" }
      stretch:
        one: { fr: "{count} Tour", en: "{count} Stretch" }
        other: { fr: "{count} Tours", en: "{count} Stretches" }
      shift:
        one: { fr: "{count} Quart", en: "{count} Shift" }
        other: { fr: "{count} Quarts", en: "{count} Shifts" }
      day:
        one: { fr: "{count} jour", en: "{count} day" }
        other: { fr: "{count} jours", en: "{count} days" }
    In: { fr: "dans {time}", en: "in {time}" }
    Now: { fr: maintenant, en: now }
    Advance: { fr: "Laisser passer {time}", en: "Let {time} pass" }
    NoParty:
      fr: "Le groupe est vide : ajoutez-y des personnages dans la fenêtre de l’horloge."
      en: "The party is empty: add characters to it in the clock’s window."
    Event:
      RestSpoilt: { fr: "{source} : un sommeil sans repos.", en: "{source}: sleep brings no rest." }
      AwakeAllNight: { fr: "{source} : une nuit blanche.", en: "{source}: awake all night." }
      Episode:
        {
          fr: "{source} : une crise pour {name}, à vous de la décrire.",
          en: "{source}: an episode for {name}, yours to describe.",
        }
