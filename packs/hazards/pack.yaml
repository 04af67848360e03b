type: Item
label: { fr: Dangers, en: Hazards }
folder: { fr: Blessures et dangers, en: Harm and Hazards }
