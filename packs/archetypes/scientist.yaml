key: scientist
type: archetype
icon: microscope
name: { fr: Scientifique, en: Scientist }
system:
  keyAttribute: wits
  keySkills: [crafting, observation, survival]
  talents:
    - { uuid: { $uuid: talents/inquisitive } }
  gear:
    - { uuid: { $uuid: gear/scientific-instruments } }
    - { uuid: { $uuid: gear/sample-kit } }
  money: 450
  portrait: assets/tokens/microscope.svg
  description:
    $markdown:
      fr: Tout se pèse, se mesure et se reproduit ; à défaut, vous construisez l’appareil qui manque. Vous avez refait
        quarante fois la même expérience, changé les instruments et renvoyé le préparateur. Le résultat est toujours
        impossible.
      en:
        Everything can be weighed, measured and repeated, and failing that you build the missing apparatus. You have run the
        same experiment forty times, changed the instruments and dismissed the assistant. The result is still
        impossible.
  sayings:
    fr: |-
      La somme des angles de cette pièce me contrarie.
      Cette couleur n’est pas dans le spectre. Passez-moi un bocal.
    en: |-
      The sum of the angles in this room annoys me.
      That colour is not in the spectrum. Pass me a jar.
  suggestions:
    names:
      fr: |-
        Hélène Dombrowska, Chimiste
        Armand Lavigne
        Lise Meyer, Physicienne
        Satyen Ghosh, Astronome
        Renée Chabaud
        Prosper Guérin, Ingénieur
      en: |-
        Hélène Dombrowska, Chemist
        Armand Lavigne
        Lise Meyer, Physicist
        Satyen Ghosh, Astronomer
        Renée Chabaud
        Prosper Guérin, Engineer
    bigDream:
      fr: |-
        Écrire l’équation qui rendra tout cela raisonnable.
        Capter le premier message venu d’un autre monde.
      en: |-
        To write the equation that makes all this reasonable.
        To pick up the first message from another world.
    pride:
      fr: |-
        Avec du fil de cuivre et une heure, je répare tout.
        Je n’ai jamais arrangé une mesure.
      en: |-
        Give me copper wire and an hour, and I can mend anything.
        I have never fudged a reading.
    weakness:
      fr: |-
        Il me faut un échantillon.
        Je nie ce que je ne peux expliquer, même quand cela me poursuit.
      en: |-
        I must have a sample.
        I deny what I cannot explain, even while it is chasing me.
    darkSecret:
      fr: |-
        Mon assistant n’est pas mort dans l’explosion : je l’entends encore dans l’appareil.
        Mes découvertes me sont dictées en rêve, et j’ignore ce que je construis.
      en: |-
        My assistant did not die in the explosion: I still hear him in the apparatus.
        My discoveries are dictated in dreams, and I do not know what I am building.
    relationships:
      fr: |-
        ses intuitions sont absurdes, et exactes huit fois sur dix.
        la seule personne qui m’écoute jusqu’au bout.
      en: |-
        their hunches are absurd, and right eight times in ten.
        the only person who hears me out.
