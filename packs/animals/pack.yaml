type: Actor
label: { fr: Animaux, en: Animals }
folder: { fr: Personnages, en: Characters }
hidden: true
