type: Item
label: { fr: Blessures critiques et traumatismes, en: Critical Injuries and Traumas }
folder: { fr: Blessures et dangers, en: Harm and Hazards }
