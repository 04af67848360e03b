- key: bicycle
  type: gear
  icon: dutch-bike
  name: { fr: Bicyclette, en: Bicycle }
  system:
    weight: 0
    vehicle: true
    cover: 0
    effects:
      - { kind: dice, amount: 1, skill: mobility, when: chosen }
    description:
      $markdown:
        fr: Silencieuse, et chez elle sur tous les chemins. **+1 en Mobilité** dans une poursuite.
        en: Silent, and at home on any lane. **+1 to Mobility** in a chase.

- key: motorcycle
  type: gear
  icon: car-wheel
  name: { fr: Motocyclette, en: Motorcycle }
  system:
    weight: 0
    vehicle: true
    cover: 0
    effects:
      - { kind: dice, amount: 3, skill: mobility, when: chosen }
    description:
      $markdown:
        fr: Une 350 pétaradante, qui ne protège de rien. **+3 en Mobilité** dans une poursuite.
        en: A sputtering 350 that shields you from nothing. **+3 to Mobility** in a chase.

- key: motor-car
  type: gear
  icon: steering-wheel
  name: { fr: Automobile, en: Motor Car }
  system:
    weight: 0
    vehicle: true
    cover: 4
    effects:
      - { kind: dice, amount: 2, skill: mobility, when: chosen }
    description:
      $markdown:
        fr: Une berline noire à quatre places, dont la tôle offre un couvert de 4. **+2 en Mobilité** dans une poursuite.
        en: A black four-seat saloon, whose bodywork gives a cover of 4. **+2 to Mobility** in a chase.
