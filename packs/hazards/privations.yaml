- key: autumn-moor
  type: hazard
  icon: fog
  name: { fr: Lande en automne, en: Autumn Moor }
  system:
    kind: cold
    every: day
    description:
      $markdown:
        fr: "La bruine traverse les vêtements de ville, et n’en ressort plus."
        en: "Drizzle gets into town clothes, and does not come out again."

- key: winter-night
  type: hazard
  icon: snowing
  name: { fr: Nuit d’hiver, en: Winter Night }
  system:
    kind: cold
    every: shift
    description:
      $markdown:
        fr: "La voiture est au fossé, et le village à six lieues."
        en: "The car is in the ditch, and the village fifteen miles off."

- key: antarctic-night
  type: hazard
  icon: frozen-orb
  name: { fr: Nuit antarctique, en: Antarctic Night }
  system:
    kind: cold
    every: stretch
    description:
      $markdown:
        fr: Moins cinquante. Le vent qui descend des montagnes siffle presque un air.
        en: Fifty below. The wind off the mountains very nearly pipes a tune.

- key: empty-stores
  type: hazard
  icon: stomach
  name: { fr: Vivres épuisés, en: Empty Stores }
  system:
    kind: hunger
    description:
      $markdown:
        fr: La dernière boîte a été partagée en quatre.
        en: The last tin has been split four ways.

- key: vigil
  type: hazard
  icon: candle-light
  name: { fr: Veille forcée, en: Vigil }
  system:
    kind: sleep
    description:
      $markdown:
        fr: "Du café, le dos au mur, et les yeux sur la porte."
        en: "Coffee, your back to the wall, and your eyes on the door."

- key: dreams-of-the-sunken-city
  type: hazard
  icon: tired-eye
  name: { fr: Rêves de la cité engloutie, en: Dreams of the Sunken City }
  system:
    kind: sleep
    duration: 3
    unit: day
    description:
      $markdown:
        fr: "Dès que les paupières tombent, les angles recommencent à être faux."
        en: "As soon as your eyelids drop, the angles go wrong again."
