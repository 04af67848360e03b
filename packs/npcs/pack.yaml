type: Actor
label: { fr: PNJ des années 1930, en: NPCs of the 1930s }
folder: { fr: Personnages, en: Characters }
hidden: true
