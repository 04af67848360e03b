key: nadia
type: investigator
name: Nadia Orlova
img: assets/portraits/nadia.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  occupation: { fr: Aventurière, en: Adventurer }
  age: "33"
  money: 140
  attributes:
    strength: { value: 3 }
    agility: { value: 5 }
    wits: { value: 4 }
    empathy: { value: 2 }
  skills:
    stamina: { value: 1 }
    marksmanship: { value: 3 }
    mobility: { value: 3 }
    crafting: { value: 1 }
    survival: { value: 2 }
  health: { value: 5 }
  sanity: { value: 4 }
  description:
    $markdown:
      fr: Partie d’Odessa à dix-sept ans avec un manteau pour toute fortune, Nadia a été chauffeur de taxi, acrobate de
        meeting aérien, puis pilote du courrier au-dessus du Sahara. Elle s’est écrasée trois fois, et s’assoit
        toujours face à la sortie.
      en:
        Nadia left Odessa at seventeen with a coat for a fortune, and has been a taxi driver, a wing walker, then a mail
        pilot over the Sahara. She has crashed three times, and always sits facing the exit.
  traits:
    bigDream:
      fr: Posséder mon propre avion, et remplir le dernier blanc de la carte.
      en: To own my aeroplane, and fill in the last blank on the map.
    pride:
      fr: Donnez-moi une chance sur mille, et je vous ramène tous.
      en: Give me one chance in a thousand, and I will bring you all home.
    weakness: { fr: Je suis incapable de refuser un pari., en: I cannot turn down a bet. }
    darkSecret:
      fr: "Perdue neuf jours dans le désert, j’ai trouvé une cité aux portes trop basses. Mon mécanicien y vit encore :
        c’était le prix de l’eau."
      en:
        "Lost nine days in the desert, I found a city whose doors were too low. My mechanic lives there still: he was the
        price of the water."
    relationships:
      fr: |-
        Jeanne : elle a écrit mon histoire, et j’aimerais que ce soit la vraie.
        Aristide : il sait quand je mens, et a la bonté de se taire.
        Marcel : le seul uniforme à qui je tournerais le dos.
      en: |-
        Jeanne: she wrote my story, and I wish it were the true one.
        Aristide: he knows when I lie, and is kind enough to say nothing.
        Marcel: the only policeman I would turn my back on.
items:
  - { $copy: talents/lucky }
  - { $copy: weapons/pistol }
  - { $copy: gear/rope }
  - { $copy: gear/compass }
  - { $copy: gear/lighter }
