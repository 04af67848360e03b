- key: leather-coat
  type: armor
  icon: pirate-coat
  name: { fr: Manteau de cuir, en: Leather Coat }
  system:
    rating: 1
    weight: 0
    metal: false
    description:
      $markdown:
        fr: Le cuir épais des aviateurs et des motocyclistes détourne parfois une lame ou un croc.
        en: The thick leather of airmen and motorcyclists sometimes turns a blade or a fang.

- key: adrian-helmet
  type: armor
  icon: brodie-helmet
  name: { fr: Casque Adrian, en: Adrian Helmet }
  system:
    rating: 2
    weight: 0.5
    metal: false
    description:
      $markdown:
        fr: Le casque du poilu, descendu du grenier. Il s’ôte d’un geste si l’on tombe à l’eau.
        en: The French infantry helmet, down from the attic. It comes off at once if you fall in the water.

- key: bulletproof-vest
  type: armor
  icon: kevlar-vest
  name: { fr: Gilet pare-balles, en: Bulletproof Vest }
  system:
    rating: 4
    weight: 1
    metal: false
    description:
      $markdown:
        fr: Des couches de soie et de coton serré, à porter sous le veston. Cher, et étouffant.
        en: Layers of silk and packed cotton, worn under the jacket. Costly, and stifling.

- key: trench-cuirass
  type: armor
  icon: trench-body-armor
  name: { fr: Cuirasse de tranchée, en: Trench Cuirass }
  system:
    rating: 6
    weight: 3
    metal: true
    description:
      $markdown:
        fr: Les plaques d’acier d’un guetteur de la Grande Guerre. Dans l’eau, elles vous entraînent par le fond.
        en: The steel plates of a Great War sentry. In water, they drag you to the bottom.
