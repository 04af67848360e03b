type: Item
label: { fr: Ouvrages impies, en: Tomes }
folder: { fr: Le Mythe, en: The Mythos }
hidden: true
