key: adventurer
type: archetype
icon: treasure-map
name: { fr: Aventurier, en: Adventurer }
system:
  keyAttribute: agility
  keySkills: [mobility, survival, marksmanship]
  talents:
    - { uuid: { $uuid: talents/lucky } }
  gear:
    - { uuid: { $uuid: weapons/pistol } }
    - { uuid: { $uuid: gear/rope } }
  money: 150
  portrait: assets/tokens/treasure-map.svg
  description:
    $markdown:
      fr:
        Vous avez usé vos bottes partout où les cartes laissent du blanc. Une corniche, un fleuve en crue ou un revolver
        braqué vous aident surtout à vous décider. De votre dernière expédition, vous ne racontez que l’aller.
      en:
        You have worn out boots wherever the maps are blank. A ledge, a river in flood or a levelled revolver only helps you
        make up your mind. Of your last expedition, you only ever tell the outward journey.
  sayings:
    fr: |-
      Si les porteurs refusent d’avancer, c’est que nous approchons.
      La corde tiendra. Passez devant.
    en: |-
      If the porters will go no further, we must be close.
      The rope will hold. After you.
  suggestions:
    names:
      fr: |-
        Maud Kerouan, Aventurière
        Gaspard Delcourt
        Inès Carvalho, Aviatrice
        Sélim Haddad
        Alix de Brancion, Exploratrice
        Tancrède Roux
      en: |-
        Maud Kerouan, Adventurer
        Gaspard Delcourt
        Inès Carvalho, Aviator
        Sélim Haddad
        Alix de Brancion, Explorer
        Tancrède Roux
    bigDream:
      fr: |-
        Atteindre la cité que mon père a cherchée jusqu’à sa mort.
        Laisser mon nom à un sommet que nul n’a gravi.
      en: |-
        To reach the city that my father died looking for.
        To leave my name on a peak that nobody has climbed.
    pride:
      fr: |-
        J’ai traversé le Ténéré à pied, avec une seule gourde.
        Je retrouve toujours le chemin du retour.
      en: |-
        I crossed the Ténéré on foot, with one canteen.
        I always find the way back.
    weakness:
      fr: |-
        Il suffit de me dire que c’est impossible.
        Je dois de l’argent dans tous les ports.
      en: |-
        Just tell me that it cannot be done.
        I owe money in every port.
    darkSecret:
      fr: |-
        J’ai coupé la corde. Ce qui y pendait criait encore mon nom.
        L’idole que j’ai vendue reparaît toujours dans ma malle.
      en: |-
        I cut the rope. What hung from it was still calling my name.
        The idol that I sold keeps turning up in my trunk.
    relationships:
      fr: |-
        je lui confierais l’autre bout de la corde.
        il faudra bien que je lui apprenne à vivre un peu.
      en: |-
        I would trust them with the other end of the rope.
        somebody has to teach them to live a little.
