key: dilettante
type: archetype
icon: top-hat
name: { fr: Dilettante, en: Dilettante }
system:
  keyAttribute: empathy
  keySkills: [persuasion, insight, melee]
  talents:
    - { uuid: { $uuid: talents/musician } }
  gear:
    - { uuid: { $uuid: weapons/sword-cane } }
    - { uuid: { $uuid: weapons/pocket-pistol } }
  money: 5000
  portrait: assets/tokens/top-hat.svg
  description:
    $markdown:
      fr:
        "Une rente, un nom et une éducation complète en choses inutiles : toutes les portes s’ouvrent devant vous, et vous
        vous ennuyez derrière chacune. Après le jazz, l’escrime et Deauville, il ne restait guère que l’occulte."
      en:
        "A private income, a name and a thorough education in useless things: every door opens for you, and you are bored
        behind each one. After jazz, fencing and Deauville, there was little left but the occult."
  sayings:
    fr: |-
      Une messe noire ? Quelle chance, je n’avais rien jeudi.
      Laissez, je connais le préfet. Il triche au bridge.
    en: |-
      A black mass? What luck, I had nothing on Thursday.
      Leave it to me, I know the prefect. He cheats at bridge.
  suggestions:
    names: |-
      Hortense de Valmy
      Amaury de Saint-Clair
      Daisy Whitmore
      Casimir Potocki
      Léonie Castellane
      Edmond Lascaris
    bigDream:
      fr: |-
        Accomplir une chose, une seule, que l’argent n’aurait pu acheter.
        Racheter le château que ma famille a fui en une nuit.
      en: |-
        To do one thing, just one, that money could not have bought.
        To buy back the château that my family fled in a single night.
    pride:
      fr: |-
        Aucun salon d’Europe ne m’a jamais fermé sa porte.
        Je garde mes manières en toute circonstance.
      en: |-
        No drawing room in Europe has ever been closed to me.
        I keep my manners whatever happens.
    weakness:
      fr: |-
        Je préfère le péril à l’ennui.
        Je ne refuse jamais un pari.
      en: |-
        I would rather be in peril than be bored.
        I never turn down a wager.
    darkSecret:
      fr: |-
        Notre fortune vient d’un pacte, et l’échéance tombe sur ma génération.
        J’ai joué un air trouvé dans un grenier. Quelque chose a applaudi.
      en: |-
        Our fortune comes from a pact, which falls due in my generation.
        I played a tune that I found in an attic. Something applauded.
    relationships:
      fr: |-
        je règle ses dettes sans le lui dire.
        la seule personne qui ose me dire non.
      en: |-
        I settle their debts without telling them.
        the only person who dares say no to me.
