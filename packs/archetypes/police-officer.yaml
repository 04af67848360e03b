key: police-officer
type: archetype
icon: police-officer-head
name: { fr: Policier, en: Police Officer }
system:
  keyAttribute: strength
  keySkills: [melee, marksmanship, observation]
  talents:
    - { uuid: { $uuid: talents/hard-hitter } }
  gear:
    - { uuid: { $uuid: weapons/revolver } }
    - { uuid: { $uuid: gear/notebook } }
    - { uuid: { $uuid: gear/lantern } }
  money: 220
  portrait: assets/tokens/police-officer-head.svg
  description:
    $markdown:
      fr:
        Des années de rondes de nuit vous ont donné des épaules, du flair et peu d’illusions. Vous connaissez chaque porte
        cochère du quartier. Il en est une devant laquelle vos chefs vous ont prié de ne plus vous arrêter.
      en:
        Years of night beats have given you shoulders, a nose for trouble and few illusions. You know every doorway in the
        district. There is one at which your superiors have asked you not to stop again.
  sayings:
    fr: |-
      Grand Ancien ou pas, il me faut un nom et une adresse.
      J’ai frappé avant d’entrer. Assez fort, c’est tout.
    en: |-
      Great Old One or not, I need a name and an address.
      I did knock first. Rather hard, that is all.
  suggestions:
    names:
      fr: |-
        Gustave Morel
        Berthe Rolland, Assistante de police
        Ange Santoni, Inspecteur
        Simone Monvert, Assistante de police
        Fernand Leduc
        Léon Kowalski, Brigadier
      en: |-
        Gustave Morel
        Berthe Rolland, Policewoman
        Ange Santoni, Inspector
        Simone Monvert, Policewoman
        Fernand Leduc
        Léon Kowalski, Sergeant
    bigDream:
      fr: |-
        Passer les menottes à celui que tout le monde protège.
        Atteindre la retraite, et un jardin loin de l’eau.
      en: |-
        To put the cuffs on the man whom everyone protects.
        To reach my pension, and a garden far from the water.
    pride:
      fr: |-
        Je n’ai jamais accepté une enveloppe.
        Quand je tiens une porte, personne ne passe.
      en: |-
        I have never taken an envelope.
        When I hold a door, nobody gets through.
    weakness:
      fr: |-
        Mes poings concluent avant moi.
        Je crois au règlement, même quand il va me tuer.
      en: |-
        My fists reach conclusions before I do.
        I believe in the regulations, even when they are about to kill me.
    darkSecret:
      fr: |-
        Mon équipier n’a pas été tué par un rôdeur. J’ai tiré quand j’ai vu ses yeux.
        J’ai classé onze disparitions, sur ordre, et gardé la liste.
      en: |-
        No prowler killed my partner. I fired when I saw his eyes.
        I closed eleven missing-person files on orders, and kept the list.
    relationships:
      fr: |-
        j’ai égaré son dossier, et nous n’en parlons pas.
        m’attire toujours des ennuis, et a toujours raison.
      en: |-
        I mislaid their record, and we do not speak of it.
        always gets me into trouble, and is always right.
