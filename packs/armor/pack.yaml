type: Item
label: { fr: Armures, en: Armour }
folder: { fr: Équipement, en: Equipment }
