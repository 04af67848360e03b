type: Actor
label: { fr: Bestiaire, en: Bestiary }
folder: { fr: Le Mythe, en: The Mythos }
hidden: true
