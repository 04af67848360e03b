- key: telegram
  type: handout
  name: { fr: Le télégramme, en: The telegram }
  system:
    style: telegram
    reference: "2871"
    place: Les Aulnes
    date: { fr: 8 févr. 1934 16 h 05, en: 8 Feb. 1934 4.05 pm }
    recipient:
      {
        fr: "Table du jeudi, chez Fayolle\nQuai de Jemmapes Paris",
        en: "Thursday table, Chez Fayolle\nQuai de Jemmapes Paris",
      }
    body:
      fr: "Ai fait chose courageuse et le regrette. Si ne savez plus qui je suis allez 9 rue des Envierges sixième gauche. Avez tous la clef. Avons jusque vendredi minuit. Gardez ma place."
      en: "Have done brave thing and regret it. If you no longer know me go 9 rue des Envierges sixth floor left. You all have key. We have till Friday midnight. Keep my seat."
    annotation:
      { fr: "Signature taxée un mot, mais restée en blanc.", en: "Signature charged as one word, but came out blank." }
- key: cutting
  type: handout
  name: { fr: La coupure de presse, en: The cutting }
  system:
    style: newspaper
    letterhead: L’Écho de minuit
    date: { fr: Jeudi 8 février 1934, en: Thursday 8 February 1934 }
    reference: { fr: Page 5 · Banlieue, en: Page 5 · Suburbs }
    headline: { fr: La Seine sera sage, en: Seine Will Behave }
    subhead:
      {
        fr: "Aux Bas-Aulnes, on ne monte même plus le vin de la cave",
        en: "At Les Bas-Aulnes, nobody even brings the wine upstairs",
      }
    place: Les Aulnes
    body:
      fr: |-
        Malgré les pluies, le fleuve ne dépassera pas 5 m 10 dans la nuit de vendredi. Ainsi l’assure M. Aubin, gardien de l’usine élévatoire, dont les prévisions n’ont pas varié d’un centimètre depuis la guerre.

        On sait que ce coquet lotissement, si éprouvé en 1910, a été depuis épargné à onze reprises. Les ingénieurs invoquent un caprice du sous-sol.

        « Nous étions quatre cents, nous voilà trois mille », nous dit M. Delpech, maire. Le carnaval est maintenu : la petite Lulu Marchais, huit ans, en a été élue reine à l’unanimité.
      en: |-
        In spite of the rain, the river will not pass 5.10 metres on Friday night. So says M. Aubin, keeper of the pumping station, whose forecasts have not been out by a centimetre since the war.

        This trim estate, so sorely tried in 1910, has since been spared eleven times. Engineers put it down to a quirk of the subsoil.

        “We were four hundred, and now we are three thousand,” the mayor, M. Delpech, tells us. The carnival will go ahead: little Lulu Marchais, aged eight, has been unanimously elected its queen.
    annotation:
      {
        fr: "7,90 m ! La digue tient 6,80. Où passe l’eau ?",
        en: "7.90! The dyke holds 6.80. Where does the water go?",
      }
- key: letter
  type: handout
  name: { fr: La lettre, en: The letter }
  system:
    style: handwritten
    place: Belleville
    date: { fr: jeudi matin, en: Thursday morning }
    recipient: { fr: "Mes quatre,", en: "My dear four," }
    body:
      fr: |-
        Il y a aux Aulnes un vieil homme et un livre. On y écrit quelqu’un, et la crue ne vient pas. Hier, il allait écrire une petite fille. Vous me connaissez (non, justement) : je lui ai pris la plume.

        Il faut quelqu’un d’aimé, sans quoi l’encre coule. Je n’ai que vous, et je pensais bien qu’elle coulerait. Elle a tenu. Voilà une drôle de façon de l’apprendre.

        On peut encore me rayer, mais alors l’eau viendra, et ils sont trois mille. Ne le faites pas. Ou faites-le. Je recommence cette phrase depuis l’aube.
      en: |-
        At Les Aulnes there is an old man with a book. You write somebody in it, and the flood does not come. Yesterday he was going to write a little girl. You know me (or rather, you don’t): I took the pen from him.

        It has to be someone who is loved, or the ink runs. I have only you, and I rather thought that it would run. It held. What a way to find out.

        I can still be struck out, but then the water will come, and there are three thousand of them. Don’t do it. Or do. I have been starting this sentence since dawn.
    annotation:
      fr: "Le vrai graphique est dehors, dans le chéneau. Et c’est à Aristide de jouer."
      en: "The true chart is outside, in the gutter. And it is Aristide’s move."
- key: report
  type: handout
  name: { fr: Le rapport, en: The report }
  system:
    style: police
    letterhead: { fr: "Préfecture de police\nBrigade fluviale", en: "Prefecture of Police\nRiver Brigade" }
    reference: "31/1147"
    place: Paris
    date: { fr: le 2 décembre 1931, en: 2 December 1931 }
    recipient: { fr: Monsieur le Commissaire, en: The Superintendent }
    headline: { fr: Onzième noyé non réclamé, en: Eleventh unclaimed body }
    body:
      fr: |-
        Repêché le 28 novembre au pont National : un garçon d’environ dix-sept ans, bien nourri, chandail tricoté main, sans pardessus. Mâchefer aux semelles. Sa carte d’apprenti est en règle, sauf le nom, qui manque sans trace de grattage.

        Dix cas semblables depuis janvier 1919, chacun trois jours après une crue attendue qui n’a pas eu lieu.

        Je me permets d’insister. Ces gens avaient des boutons recousus, des médailles, des tartines dans les poches. Quelqu’un prenait soin d’eux. Personne n’est venu.
      en: |-
        Recovered on 28 November at the Pont National: a boy of about seventeen, well fed, hand-knitted jersey, no overcoat. Clinker in the soles. His apprentice’s card is in order but for the name, which is missing, with no sign of erasure.

        Ten like cases since January 1919, each three days after an expected flood that did not occur.

        I beg to insist. These people had buttons sewn back on, holy medals, bread and butter in their pockets. Somebody was looking after them. Nobody has come.
    signature: { fr: "M. Le Goff\nInspecteur", en: "M. Le Goff\nInspector" }
    stamp: { fr: Classé, en: Closed }
    annotation: { fr: "Le Goff, prenez des vacances.", en: "Le Goff, take a holiday." }
