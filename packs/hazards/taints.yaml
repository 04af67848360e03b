- key: arsenic
  type: hazard
  icon: poison-bottle
  name: { fr: Arsenic, en: Arsenic }
  system:
    kind: poison
    toxicity: 6
    type: lethal
    description:
      $markdown:
        fr: "Sans goût ni odeur. Toutes les maisons en ont, pour les rats."
        en: "No taste and no smell. Every house keeps some, for the rats."

- key: cyanide
  type: hazard
  icon: pill
  name: { fr: Cyanure, en: Cyanide }
  system:
    kind: poison
    toxicity: 9
    type: lethal
    description:
      $markdown:
        fr: "Un parfum d’amande amère, et fort peu de temps pour y penser."
        en: "A scent of bitter almonds, and very little time to think about it."

- key: viper-bite
  type: hazard
  icon: snake-bite
  name: { fr: Morsure de vipère, en: Viper Bite }
  system:
    kind: poison
    toxicity: 3
    type: lethal
    description:
      $markdown:
        fr: Elle dormait sous la dalle que vous venez de soulever.
        en: It was asleep under the slab that you have just lifted.

- key: town-gas
  type: hazard
  icon: poison-gas
  name: { fr: Gaz de ville, en: Town Gas }
  system:
    kind: poison
    toxicity: 4
    type: lethal
    airborne: true
    description:
      $markdown:
        fr: Quelqu’un a ouvert le robinet et calfeutré la porte. L’air libre tient lieu d’antidote.
        en: Someone has opened the tap and sealed the door. Fresh air serves as the antidote.

- key: curare
  type: hazard
  icon: dart
  name: { fr: Curare, en: Curare }
  system:
    kind: poison
    toxicity: 8
    type: paralysing
    description:
      $markdown:
        fr: "Le corps se tait. L’esprit, lui, ne manque rien de la suite."
        en: The body falls silent. The mind misses nothing of what follows.

- key: chloroform
  type: hazard
  icon: round-bottom-flask
  name: { fr: Chloroforme, en: Chloroform }
  system:
    kind: poison
    toxicity: 6
    type: sleeping
    description:
      $markdown:
        fr: "Un mouchoir humide, une odeur sucrée, puis un plafond inconnu."
        en: "A damp handkerchief, a sweet smell, then an unfamiliar ceiling."

- key: laudanum
  type: hazard
  icon: drink-me
  name: { fr: Laudanum, en: Laudanum }
  system:
    kind: poison
    toxicity: 3
    type: sleeping
    description:
      $markdown:
        fr: Votre hôte insiste pour vous resservir de ce porto un peu amer.
        en: Your host insists on pouring more of that slightly bitter port.

- key: influenza
  type: hazard
  icon: virus
  name: { fr: Grippe, en: Influenza }
  system:
    kind: disease
    virulence: 3
    airborne: true
    description:
      $markdown:
        fr: Tout le compartiment toussait depuis Dijon.
        en: The whole compartment had been coughing since Dijon.

- key: typhus
  type: hazard
  icon: rat
  name: { fr: Typhus, en: Typhus }
  system:
    kind: disease
    virulence: 6
    description:
      $markdown:
        fr: "Il voyage avec les poux, dans les cales, les prisons et les asiles."
        en: "It travels with lice, through holds, prisons and asylums."

- key: tomb-fever
  type: hazard
  icon: mummy-head
  name: { fr: Fièvre des tombeaux, en: Tomb Fever }
  system:
    kind: disease
    virulence: 9
    airborne: true
    description:
      $markdown:
        fr: La poussière attendait depuis trois mille ans que quelqu’un respire.
        en: The dust had waited three thousand years for someone to breathe.
