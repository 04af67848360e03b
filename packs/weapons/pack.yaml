type: Item
label: { fr: Armes, en: Weapons }
folder: { fr: Équipement, en: Equipment }
