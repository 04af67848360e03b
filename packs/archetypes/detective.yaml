key: detective
type: archetype
icon: sherlock-holmes
name: { fr: Détective, en: Detective }
system:
  keyAttribute: wits
  keySkills: [observation, insight, stealth]
  talents:
    - { uuid: { $uuid: talents/gut-feeling } }
  gear:
    - { uuid: { $uuid: gear/lockpicks } }
    - { uuid: { $uuid: gear/magnifying-glass } }
  money: 180
  portrait: assets/tokens/sherlock-holmes.svg
  description:
    $markdown:
      fr: Votre nom s’écaille sur une porte vitrée, au troisième sans ascenseur. On vous paie pour suivre des maris et
        retrouver des héritiers ; vous remarquez tout le reste gratuitement. Certaines disparitions refusent de se
        laisser classer.
      en:
        Your name is flaking off a glass door, three flights up. You are paid to follow husbands and trace heirs, and you
        notice everything else for free. Some disappearances refuse to be filed away.
  sayings:
    fr: |-
      Fermée de l’intérieur, et le tapis est trempé d’eau de mer.
      Cette porte était ouverte. Enfin, elle l’est.
    en: |-
      Locked from the inside, and the carpet is soaked in seawater.
      That door was open. Well, it is now.
  suggestions:
    names: |-
      Lucien Varenne
      Odile Marchal
      Félix Abadie
      Rachel Stern
      Anatole Crespin
      Suzanne Nguyen
    bigDream:
      fr: |-
        Résoudre l’affaire qui m’a coûté ma place à la Sûreté.
        Retrouver vivante la petite Lemoine, après sept ans.
      en: |-
        To solve the case that cost me my post at the Sûreté.
        To find the Lemoine girl alive, seven years on.
    pride:
      fr: |-
        Je n’oublie jamais un visage.
        Personne ne m’a jamais faussé compagnie dans une filature.
      en: |-
        I never forget a face.
        Nobody I was tailing has ever shaken me off.
    weakness:
      fr: |-
        Je soupçonne tout le monde, mes amis d’abord.
        Je ne sais pas refuser un client qui pleure.
      en: |-
        I suspect everyone, my friends first.
        I cannot turn down a client in tears.
    darkSecret:
      fr: |-
        J’ai fabriqué la preuve qui a envoyé un homme à l’échafaud.
        Mon meilleur client est enterré depuis 1921. Il paie toujours.
      en: |-
        I forged the evidence that sent a man to the guillotine.
        My best client was buried in 1921. He still pays.
    relationships:
      fr: |-
        on m’a payé une semaine de filature à son sujet, et j’ai rendu l’argent.
        son histoire ne tient pas, mais j’aime sa compagnie.
      en: |-
        I was paid to follow them for a week, and gave the money back.
        their story does not add up, but I like their company.
