key: aristide
type: investigator
name: Aristide Sainte-Rose
img: assets/portraits/aristide.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  occupation: { fr: Médecin, en: Doctor }
  age: "47"
  money: 900
  attributes:
    strength: { value: 3 }
    agility: { value: 3 }
    wits: { value: 4 }
    empathy: { value: 4 }
  skills:
    stamina: { value: 1 }
    observation: { value: 2 }
    healing: { value: 3 }
    insight: { value: 3 }
    persuasion: { value: 1 }
  health: { value: 4 }
  sanity: { value: 5 }
  description:
    $markdown:
      fr:
        Né à Saint-Pierre de la Martinique, formé à Bordeaux puis dans les ambulances de la Somme, le docteur Sainte-Rose
        soigne Belleville à crédit. La morgue l’appelle quand un corps ne ressemble à rien de connu. Il ne hausse
        jamais la voix.
      en: Born in Saint-Pierre, Martinique, and trained at Bordeaux and in the field hospitals of the Somme, Doctor
        Sainte-Rose treats Belleville on credit. The morgue calls him when a body resembles nothing on record. He
        never raises his voice.
  traits:
    bigDream:
      { fr: Ouvrir un dispensaire où personne ne sera refusé., en: To open a clinic where nobody is turned away. }
    pride:
      fr: J’ai opéré trois jours sous les obus sans que ma main tremble.
      en: I operated for three days under shellfire, and my hand never shook.
    weakness:
      fr: Je ne peux abandonner un blessé, quoi qu’il soit en train de devenir.
      en: I cannot leave the wounded behind, whatever they are turning into.
    darkSecret:
      fr:
        La veille de l’éruption de 1902, une voix sous la montagne m’a dit de partir. Je n’ai prévenu personne. Elle vient
        de me reparler.
      en:
        On the eve of the 1902 eruption, a voice under the mountain told me to leave. I warned nobody. It has just spoken
        again.
    relationships:
      fr: |-
        Jeanne : elle a le courage de la fille que je n’ai pas eue.
        Marcel : je l’ai ramené d’entre les morts en 1916 ; nous n’en parlons pas.
        Nadia : ma pire patiente, et mon meilleur adversaire aux échecs.
      en: |-
        Jeanne: she has the courage of the daughter I never had.
        Marcel: I brought him back from the dead in 1916; we do not speak of it.
        Nadia: my worst patient, and my best opponent at chess.
items:
  - { $copy: talents/field-surgeon }
  - { $copy: weapons/scalpel }
  - { $copy: gear/medical-bag }
  - { $copy: gear/fountain-pen }
