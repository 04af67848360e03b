key: doctor
type: archetype
icon: stethoscope
name: { fr: Médecin, en: Doctor }
system:
  keyAttribute: empathy
  keySkills: [healing, observation, insight]
  talents:
    - { uuid: { $uuid: talents/field-surgeon } }
  gear:
    - { uuid: { $uuid: gear/medical-bag } }
    - { uuid: { $uuid: weapons/scalpel } }
  money: 800
  portrait: assets/tokens/stethoscope.svg
  description:
    $markdown:
      fr: On vous tire du lit à toute heure, pour les naissances comme pour les constats. Vous savez ce qu’un corps peut
        endurer et comment le retenir du bon côté. Il vous est arrivé d’écrire « arrêt du cœur » faute d’un autre mot.
      en:
        You are called from your bed at all hours, for births and for bodies. You know what flesh can bear, and how to keep
        it on the right side. You have been known to write “heart failure” for want of another word.
  sayings:
    fr: |-
      Appuyez ici, et regardez ailleurs.
      Il est mort depuis trois jours. Qu’il cesse de bouger, je l’ausculte.
    en: |-
      Press here, and look elsewhere.
      He has been dead three days. Keep him still, I am listening.
  suggestions:
    names: |-
      Marthe Villeneuve
      Henri Bensaïd
      Blanche Ollivier
      Augustin Perrault
      Esther Lindon
      Clément Rakoto
    bigDream:
      fr: |-
        Donner mon nom au remède plutôt qu’à la maladie.
        Comprendre ce qui a vidé mon village en 1918.
      en: |-
        To give my name to the cure rather than the disease.
        To understand what emptied my village in 1918.
    pride:
      fr: |-
        Mon diagnostic n’a jamais été pris en défaut.
        Je peux opérer n’importe où, à la lueur d’une bougie.
      en: |-
        My diagnosis has never been wrong.
        I can operate anywhere, by the light of one candle.
    weakness:
      fr: |-
        Je ne reconnais jamais que je suis à bout.
        La morphine de ma sacoche baisse plus vite que mes malades ne souffrent.
      en: |-
        I never admit that I am spent.
        The morphine in my bag goes faster than my patients need it.
    darkSecret:
      fr: |-
        J’ai déclaré mort-né un enfant qui ne l’était pas, et qui n’était pas un enfant.
        Je garde dans un bocal ce que j’ai retiré d’un marin. Cela grandit.
      en: |-
        I certified as stillborn a child that was neither.
        What I took out of a sailor is in a jar at home. It is growing.
    relationships:
      fr: |-
        je connais ses cicatrices mieux que son histoire.
        je n’ai pas su sauver l’un des siens.
      en: |-
        I know their scars better than their story.
        I failed to save one of their family.
