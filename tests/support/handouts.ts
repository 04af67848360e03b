// One paper of each kind, with every field that it shows.
export const HANDOUTS = {
  telegram: {
    recipient: "Mlle Delorme\n14 rue Servandoni Paris",
    place: "Audierne",
    reference: "4417",
    date: "3 oct. 1932 21h40",
    body: "Votre oncle disparu depuis mardi. Phare éteint trois nuits. Gendarmes refusent débarquer. Venez par premier train.\n\nNe parlez à personne du coffre.",
    signature: "Le Goff",
    annotation: "Express de 8 h 10, gare Montparnasse",
  },
  newspaper: {
    letterhead: "L’Écho du Cap",
    date: "Mercredi 5 octobre 1932",
    reference: "N° 2210 · 25 centimes",
    headline: "Le phare de Tévennec est resté éteint",
    subhead: "Le gardien demeure introuvable ; un thonier a failli se perdre dans le raz",
    place: "Audierne, 4 octobre",
    body: "Une vive émotion règne depuis hier sur le port. Pour la troisième nuit consécutive, le feu n’a pas été allumé, et la vedette des Ponts et Chaussées n’a pu accoster qu’au prix de longs efforts.\n\nOn a trouvé la table mise, la lampe garnie et la porte verrouillée de l’intérieur. Le registre s’arrête au milieu d’une phrase.\n\nLes pêcheurs, que nous avons interrogés, affirment avoir entendu des cloches sous la mer. Le parquet de Quimper a ouvert une information.",
    signature: "A. Kerloc’h",
    annotation: "Comme en 1898 !",
  },
  typed: {
    letterhead: "Étude Lacaze\nNotaires à Quimper · 8, quai de l’Odet · Tél. 2-14",
    reference: "HL/318",
    place: "Quimper",
    date: "le 7 octobre 1932",
    recipient: "Mademoiselle Delorme\n14, rue Servandoni\nParis VIe",
    headline: "succession de M. votre oncle",
    body: "Mademoiselle,\n\nJ’ai l’honneur de vous informer qu’un coffre a été déposé en mon étude, avec la consigne expresse de ne l’ouvrir qu’à marée basse.\n\nJe vous saurais gré de le faire retirer sans délai : mes clercs se plaignent du bruit.",
    signature: "H. Lacaze\nNotaire",
    stamp: "Confidentiel",
    annotation: "Quel bruit ?",
  },
  handwritten: {
    letterhead: "Hôtel du Raz · Plogoff",
    place: "Tévennec",
    date: "29 septembre",
    recipient: "Ma chère Jeanne,",
    body: "Je ne dors plus guère. La mer monte dans l’escalier, une marche de plus chaque nuit, et ne redescend pas avec le jusant.\n\nSi l’on te dit que je suis tombé, n’en crois rien. Je sais à présent qui frappe, et je crains d’avoir répondu.",
    signature: "Ton oncle Émile",
    annotation: "P.-S. Brûle cette lettre, mais garde la clef.",
  },
  police: {
    letterhead: "Sûreté générale\n13e brigade mobile\nRennes",
    reference: "1932/604",
    place: "Audierne",
    date: "6 octobre 1932",
    headline: "Disparition du sieur Delorme",
    recipient: "M. le Procureur, à Quimper",
    body: "Nous, Morel Gaston, inspecteur, nous sommes transporté ce jour au phare, où nous avons constaté ce qui suit.\n\nLa porte ne présente aucune trace d’effraction. Du varech frais a été relevé dans la lanterne, à vingt-huit mètres au-dessus des plus hautes mers.\n\nNous concluons à un accident.",
    signature: "G. Morel\nInspecteur",
    stamp: "Classé sans suite",
    annotation: "Ne pas ébruiter",
  },
};

export const handoutPages = () =>
  Object.entries(HANDOUTS).map(([style, fields]) => ({ name: style, type: "handout", system: { style, ...fields } }));
