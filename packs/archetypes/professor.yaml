key: professor
type: archetype
icon: graduate-cap
name: { fr: Professeur, en: Professor }
system:
  keyAttribute: wits
  keySkills: [observation, persuasion, insight]
  talents:
    - { uuid: { $uuid: talents/inquisitive } }
  gear:
    - { uuid: { $uuid: gear/fountain-pen } }
    - { uuid: { $uuid: gear/reference-book } }
  money: 600
  portrait: assets/tokens/graduate-cap.svg
  description:
    $markdown:
      fr:
        Vous faites autorité sur un sujet que douze personnes au monde comprennent, et vous êtes en froid avec onze. Les
        archives n’ont pas de secret pour vous, sinon cette note en bas de page qui renvoie à un livre censé ne pas
        exister.
      en:
        You are the authority on a subject that twelve people in the world understand, and you are not speaking to eleven.
        Archives hold no secrets for you, save one footnote that cites a book which is not supposed to exist.
  sayings:
    fr: |-
      « Tombeau » est un contresens. Je traduirais par « chambre à coucher ».
      Ne lisez pas cela à voix haute, votre accent est déplorable.
    en: |-
      “Tomb” is a mistranslation. I would say “bedroom”.
      Do not read that aloud, your accent is deplorable.
  suggestions:
    names:
      fr: |-
        Anselme Daubrée
        Mathilde Reinach, Archéologue
        Honoré Castaing
        Judith Halévy, Linguiste
        Wen Liang
        Adèle Fauriel, Historienne
      en: |-
        Anselme Daubrée
        Mathilde Reinach, Archaeologist
        Honoré Castaing
        Judith Halévy, Linguist
        Wen Liang
        Adèle Fauriel, Historian
    bigDream:
      fr: |-
        Déchiffrer l’écriture qui a rendu fou mon maître.
        Prouver qu’une civilisation a précédé l’homme.
      en: |-
        To decipher the script that drove my teacher mad.
        To prove that there was a civilisation before mankind.
    pride:
      fr: |-
        Je retiens tout ce que j’ai lu, à la page près.
        Je peux captiver n’importe quel auditoire.
      en: |-
        I remember all that I have read, down to the page.
        I can hold any audience.
    weakness:
      fr: |-
        Je ne peux pas laisser un livre fermé.
        Plutôt mourir que dire « je ne sais pas ».
      en: |-
        I cannot leave a book shut.
        I would sooner die than say “I do not know”.
    darkSecret:
      fr: |-
        Ma grande thèse est l’œuvre d’un étudiant qui a disparu en l’achevant.
        J’ai volé un feuillet à la Réserve. Son texte change.
      en: |-
        My great thesis is the work of a student who vanished on finishing it.
        I stole a leaf from the rare books room. Its text changes.
    relationships:
      fr: |-
        un esprit remarquable, hélas sans méthode.
        je lui léguerai mes notes, et j’en ai honte d’avance.
      en: |-
        a remarkable mind, sadly without method.
        I shall leave them my notes, and I am ashamed already.
