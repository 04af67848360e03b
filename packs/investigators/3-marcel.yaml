key: marcel
type: investigator
name: Marcel Le Goff
img: assets/portraits/marcel.svg
prototypeToken: { actorLink: true, disposition: 1 }
system:
  occupation: { fr: Policier, en: Police Officer }
  age: "44"
  money: 220
  attributes:
    strength: { value: 5 }
    agility: { value: 3 }
    wits: { value: 3 }
    empathy: { value: 3 }
  skills:
    force: { value: 1 }
    melee: { value: 3 }
    stamina: { value: 1 }
    marksmanship: { value: 2 }
    observation: { value: 2 }
    insight: { value: 1 }
  health: { value: 5 }
  sanity: { value: 4 }
  description:
    $markdown:
      fr:
        Fils d’un goémonier du Finistère, l’inspecteur Le Goff remplit une porte à lui seul. Vingt ans de brigade fluviale
        lui ont appris tout ce que la Seine peut rendre. Ses chefs lui laissent les dossiers qu’ils voudraient
        oublier.
      en:
        The son of a Finistère seaweed gatherer, Inspector Le Goff fills a doorway by himself. Twenty years with the river
        police have taught him all that the Seine can give back. His chiefs leave him the files they would rather
        forget.
  traits:
    bigDream:
      fr: Rendre son nom à chacun des onze noyés de mon tiroir du bas.
      en: To give a name to each of the eleven drowned in my bottom drawer.
    pride: { fr: Personne ne m’a jamais fait reculer d’un pas., en: Nobody has ever made me take a step back. }
    weakness:
      fr: Qu’on lève la main sur plus faible que soi, et j’oublie le règlement.
      en: Raise a hand to someone weaker, and I forget the regulations.
    darkSecret:
      fr: Le douzième noyé a ouvert les yeux et m’a appelé « cousin ». Je l’ai remis à l’eau.
      en: The twelfth opened his eyes and called me “cousin”. I put him back in the water.
    relationships:
      fr: |-
        Jeanne : une calamité, mais elle lit mes rapports, elle.
        Aristide : je lui dois la vie, et je compte bien payer.
        Nadia : ses papiers sont faux. Je ne les ai jamais vus.
      en: |-
        Jeanne: a menace, but at least she reads my reports.
        Aristide: I owe him my life, and I mean to pay.
        Nadia: her papers are forged. I have never seen them.
items:
  - { $copy: talents/hard-hitter }
  - { $copy: weapons/revolver }
  - { $copy: gear/notebook }
  - { $copy: gear/lantern }
  - { $copy: gear/handcuffs }
