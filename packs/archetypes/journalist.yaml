key: journalist
type: archetype
icon: newspaper
name: { fr: Journaliste, en: Journalist }
system:
  keyAttribute: empathy
  keySkills: [persuasion, observation, stealth]
  talents:
    - { uuid: { $uuid: talents/inquisitive } }
  gear:
    - { uuid: { $uuid: gear/notebook } }
    - { uuid: { $uuid: gear/camera } }
  money: 300
  portrait: assets/tokens/newspaper.svg
  description:
    $markdown:
      fr:
        "Vous arrivez avant la police et repartez après les concierges. Les gens vous parlent, souvent plus qu’ils ne le
        voudraient. Vos meilleurs papiers dorment dans un tiroir : le rédacteur en chef dit que personne n’y croirait."
      en:
        "You arrive before the police and leave after the concierges. People talk to you, often more than they meant to.
        Your best stories lie in a drawer: the editor says that nobody would believe them."
  sayings:
    fr: |-
      Une dernière question : pourquoi avoir muré la cave ?
      Tenez-le encore une seconde, je change de plaque.
    en: |-
      One last question: why did you brick up the cellar?
      Hold it off one more second, I am changing the plate.
  suggestions:
    names: |-
      Colette Arnaud
      Émile Rouvier
      Paulette Diop
      Victor Salomon
      Andrée Lacaze
      Joseph Tessier
    bigDream:
      fr: |-
        Publier la preuve que nul ne pourra étouffer.
        Fonder un journal qui n’appartienne à personne.
      en: |-
        To print the proof that nobody can hush up.
        To found a newspaper that belongs to nobody.
    pride:
      fr: |-
        J’ai fait tomber un ministre en trois colonnes.
        J’entre partout, avec ou sans invitation.
      en: |-
        I brought down a minister in three columns.
        I get in anywhere, invited or not.
    weakness:
      fr: |-
        Le cliché d’abord, la fuite ensuite.
        Je ne sais pas garder un secret plus d’une édition.
      en: |-
        Photograph first, run afterwards.
        I cannot keep a secret for more than one edition.
    darkSecret:
      fr: |-
        J’ai inventé un crime pour la une. Il a eu lieu le lendemain.
        Ma source est morte parce que j’ai imprimé ses initiales.
      en: |-
        I made up a murder for the front page. It happened the next day.
        My source died because I printed her initials.
    relationships:
      fr: |-
        sa vie ferait un article formidable, mais j’ai promis de ne pas l’écrire.
        je lui fais relire tout ce que je n’ose pas publier.
      en: |-
        their life would make a splendid story, and I promised not to write it.
        they read everything that I dare not publish.
