type: RollTable
label: { fr: Tables des critiques, en: Critical Tables }
folder: { fr: Blessures et dangers, en: Harm and Hazards }
