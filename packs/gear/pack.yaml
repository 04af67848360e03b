type: Item
label: { fr: Matériel, en: Gear }
folder: { fr: Équipement, en: Equipment }
