CYZE:
  Attack:
    Covers:
      furniture: { fr: Meubles, en: Furniture }
      door: { fr: Porte en bois, en: Wooden door }
      tree: { fr: Tronc d’arbre, en: Tree trunk }
      woodenWall: { fr: Mur en bois, en: Wooden wall }
      stoneWall: { fr: Mur de pierre, en: Stone wall }
