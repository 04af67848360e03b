type: RollTable
label: { fr: Accidents de magie, en: Magical Mishaps }
folder: { fr: Le Mythe, en: The Mythos }
hidden: true
