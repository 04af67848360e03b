key: jeanne
type: investigator
name: Jeanne Delorme
img: assets/portraits/jeanne.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  occupation: { fr: Journaliste, en: Journalist }
  age: "29"
  money: 350
  attributes:
    strength: { value: 2 }
    agility: { value: 3 }
    wits: { value: 4 }
    empathy: { value: 5 }
  skills:
    mobility: { value: 1 }
    stealth: { value: 2 }
    observation: { value: 3 }
    insight: { value: 1 }
    persuasion: { value: 3 }
  health: { value: 4 }
  sanity: { value: 6 }
  description:
    $markdown:
      fr: Entrée à *L’Écho de minuit* pour tenir la rubrique des modes, Jeanne s’est emparée des faits divers un soir de
        grippe générale et ne les a jamais rendus. Chapeau cloche, doigts tachés d’encre, elle pose toujours une
        question de trop.
      en:
        Hired by *L’Écho de minuit* to write about hemlines, Jeanne seized the crime desk one night when everyone had the
        flu, and never gave it back. Cloche hat, inky fingers, she always asks one question too many.
  traits:
    bigDream:
      fr: Signer en première page, de mon vrai nom, l’enquête que personne n’osera démentir.
      en: To put my real name on the front page, over the story that nobody dares deny.
    pride:
      fr: "Je n’ai jamais livré une source, et cela se sait : on me parle."
      en: "I have never given up a source, and it is known: people talk to me."
    weakness:
      fr: Une porte marquée « Défense d’entrer » est une invitation personnelle.
      en: A door marked “No Entry” is a personal invitation.
    darkSecret:
      fr:
        Mon frère Paul s’est noyé en 1929. Depuis, il apparaît au fond de certains de mes clichés, chaque fois un peu plus
        près.
      en:
        My brother Paul drowned in 1929. Since then he has appeared in the background of some of my photographs, a little
        closer each time.
    relationships:
      fr: |-
        Aristide : il m’a recousue sans poser de questions ; j’en ai cent pour lui.
        Marcel : ma meilleure source, et il croit me surveiller.
        Nadia : j’ai fait d’elle une légende, et je crains qu’elle n’en meure.
      en: |-
        Aristide: he stitched me up and asked nothing; I have a hundred questions for him.
        Marcel: my best source, and he thinks he is keeping an eye on me.
        Nadia: I made her a legend, and I fear it will kill her.
items:
  - { $copy: talents/inquisitive }
  - { $copy: gear/notebook }
  - { $copy: gear/camera }
  - { $copy: gear/press-card }
  - { $copy: gear/flashlight }
