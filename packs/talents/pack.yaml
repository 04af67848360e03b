type: Item
label: { fr: Talents, en: Talents }
folder: { fr: Personnages, en: Characters }
