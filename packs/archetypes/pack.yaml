type: Item
label: { fr: Archétypes, en: Archetypes }
folder: { fr: Personnages, en: Characters }
