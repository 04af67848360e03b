key: priest
type: archetype
icon: church
name: { fr: Prêtre, en: Priest }
system:
  keyAttribute: empathy
  keySkills: [insight, healing, persuasion]
  talents:
    - { uuid: { $uuid: talents/hardened } }
  gear:
    - { uuid: { $uuid: gear/scripture } }
    - { uuid: { $uuid: gear/holy-symbol } }
  money: 80
  portrait: assets/tokens/church.svg
  description:
    $markdown:
      fr:
        Vous veillez les mourants et portez les secrets des vivants. Il en faut beaucoup pour ébranler quelqu’un qui a tout
        entendu à travers une grille. Vous avez toujours cru que le ciel était habité ; vous commencez à vous demander
        par qui.
      en:
        You sit with the dying and carry the secrets of the living. It takes a great deal to shake someone who has heard
        everything through a grille. You have always believed that the heavens are inhabited, and are starting to wonder
        by what.
  sayings:
    fr: |-
      Cette crypte est plus vieille que l’église. Plus vieille que la Genèse, je le crains.
      Priez si vous voulez, mais en courant.
    en: |-
      This crypt is older than the church. Older than Genesis, I fear.
      Pray by all means, but do it running.
  suggestions:
    names:
      fr: |-
        Abbé Firmin Cloarec
        Sœur Marie-Ange, Religieuse
        Père Matthias Roche
        Élie Bloch, Rabbin
        Sœur Bénédicte, Religieuse
        Samuel Peyrot, Pasteur
      en: |-
        Abbé Firmin Cloarec
        Sœur Marie-Ange, Nun
        Père Matthias Roche
        Élie Bloch, Rabbi
        Sœur Bénédicte, Nun
        Samuel Peyrot, Pastor
    bigDream:
      fr: |-
        Recevoir un signe, un seul, qui vienne du bon côté.
        Ramener à la lumière une âme que tous ont condamnée.
      en: |-
        To be given one sign, just one, from the right side.
        To bring back to the light a soul that everyone has given up.
    pride:
      fr: |-
        Personne n’est mort seul dans ma paroisse.
        Ma voix peut arrêter une foule.
      en: |-
        Nobody has died alone in my parish.
        My voice can halt a mob.
    weakness:
      fr: |-
        Je crois tout repentir sincère.
        Je ne mens jamais, même pour sauver une vie.
      en: |-
        I believe every repentance.
        I never lie, even to save a life.
    darkSecret:
      fr: |-
        J’ai perdu la foi le soir où quelque chose a répondu.
        Un mourant m’a confié une date et un lieu, et j’ai juré de me taire.
      en: |-
        I lost my faith on the night when something answered.
        A dying man gave me a date and a place, and I swore to keep silent.
    relationships:
      fr: |-
        je prie pour son âme, qui n’a rien demandé.
        je connais sa faute, et ne l’en aime pas moins.
      en: |-
        I pray for their soul, unasked.
        I know their sin, and love them no less.
