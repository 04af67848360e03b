type: Item
label: { fr: Protections, en: Armour }
folder: { fr: Équipement, en: Equipment }
