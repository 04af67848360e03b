key: soldier
type: archetype
icon: brodie-helmet
name: { fr: Militaire, en: Soldier }
system:
  keyAttribute: agility
  keySkills: [marksmanship, melee, stamina]
  talents:
    - { uuid: { $uuid: talents/weapon-specialist } }
  gear:
    - { uuid: { $uuid: weapons/pistol } }
    - { uuid: { $uuid: weapons/knife } }
  money: 200
  portrait: assets/tokens/brodie-helmet.svg
  description:
    $markdown:
      fr:
        La guerre vous a appris à dormir debout, à tirer juste et à compter les sorties en entrant dans une pièce. Vous
        pensiez avoir vu le pire de ce que la terre contient. Vous n’aviez creusé qu’à deux mètres.
      en:
        The war taught you to sleep on your feet, shoot straight and count the exits as you enter a room. You thought you
        had seen the worst that the earth holds. You had only dug six feet down.
  sayings:
    fr: |-
      Derrière moi, et pas de lumière.
      Six balles dans le buffet et ça avance encore. On décroche.
    en: |-
      Behind me, and no lights.
      Six rounds in the chest and still coming. Fall back.
  suggestions:
    names:
      fr: |-
        Raoul Mercadier
        Amadou Sy, Tirailleur
        Milena Savitch, Ancienne combattante
        Baptiste Orsini
        Véra Botchkina, Ancienne combattante
        Hans Keller, Légionnaire
      en: |-
        Raoul Mercadier
        Amadou Sy, Rifleman
        Milena Savitch, Veteran
        Baptiste Orsini
        Véra Botchkina, Veteran
        Hans Keller, Legionnaire
    bigDream:
      fr: |-
        Ramener tout le monde vivant, pour une fois.
        Faire réhabiliter les fusillés de ma section.
      en: |-
        To bring everyone home alive, for once.
        To clear the names of the men of my platoon who were shot at dawn.
    pride:
      fr: |-
        Je n’ai jamais laissé personne entre les lignes.
        Plus ça tonne, plus ma main est sûre.
      en: |-
        I have never left anyone between the lines.
        The louder the guns, the steadier my hand.
    weakness:
      fr: |-
        Sous terre, le souffle me manque.
        Quand on me donne un ordre, j’obéis avant de réfléchir.
      en: |-
        Underground, I cannot breathe.
        Given an order, I obey before I think.
    darkSecret:
      fr: |-
        Notre sape a percé une galerie plus ancienne. J’ai fait sauter l’entrée, les autres dedans.
        Je porte le nom et les médailles d’un mort.
      en: |-
        Our tunnel broke into an older one. I blew the entrance with the others inside.
        I wear a dead soldier’s name and medals.
    relationships:
      fr: |-
        ne tiendrait pas une heure au front, alors je reste à ses côtés.
        je lui dois la vie, et je paie mes dettes.
      en: |-
        would not last an hour at the front, so I stay close.
        I owe them my life, and I pay my debts.
