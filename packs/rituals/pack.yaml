type: Item
label: { fr: Rituels, en: Rituals }
folder: { fr: Le Mythe, en: The Mythos }
hidden: true
