key: alienist
type: archetype
icon: brain
name: { fr: Aliéniste, en: Alienist }
system:
  keyAttribute: empathy
  keySkills: [insight, healing, persuasion]
  talents:
    - { uuid: { $uuid: talents/compassion } }
  gear:
    - { uuid: { $uuid: gear/case-notes } }
    - { uuid: { $uuid: gear/sedatives } }
  money: 700
  portrait: assets/tokens/brain.svg
  description:
    $markdown:
      fr:
        Vous passez vos journées derrière les murs de l’asile, à écouter ceux que plus personne n’écoute. Vous savez apaiser
        une crise et reconnaître un mensonge. Depuis peu, des malades qui ne se sont jamais vus vous racontent le même
        rêve.
      en:
        You spend your days behind the asylum’s walls, listening to those whom nobody else will hear. You can calm a fit and
        spot a lie. Lately, patients who have never met have been telling you the same dream.
  sayings:
    fr: |-
      Asseyez-vous. Reprenons au moment où le mur a respiré.
      Un délire aussi cohérent, cela s’appelle parfois un témoignage.
    en: |-
      Do sit down. Let us go back to when the wall breathed.
      A delusion this consistent is sometimes called testimony.
  suggestions:
    names: |-
      Eugénie Morvan
      Lazare Weil
      Sabine Kessler
      Théodore Aubanel
      Irène Sokolov
      Octave Ferrand
    bigDream:
      fr: |-
        Guérir un seul de ceux que la Faculté dit incurables.
        Ouvrir une maison de santé sans barreaux ni camisoles.
      en: |-
        To cure just one of those whom the Faculty calls incurable.
        To open an asylum with no bars and no straitjackets.
    pride:
      fr: |-
        Aucun forcené ne m’a jamais fait hausser le ton.
        Il me suffit d’un silence pour savoir ce que l’on me cache.
      en: |-
        No maniac has ever made me raise my voice.
        One silence is enough to tell me what is being hidden.
    weakness:
      fr: |-
        Je vois un cas là où il faudrait voir un danger.
        Je ne dors plus sans mon propre véronal.
      en: |-
        I see a case where I ought to see a danger.
        I can no longer sleep without my own veronal.
    darkSecret:
      fr: |-
        J’ai fait interner un homme qui disait vrai, et je le savais.
        Le dossier 114, que je relis chaque nuit, est le mien.
      en: |-
        I had a man committed who was telling the truth, and I knew it.
        File 114, which I reread every night, is my own.
    relationships:
      fr: |-
        je prends des notes à son sujet, en cachette.
        sa santé d’esprit me sert de boussole.
      en: |-
        I keep notes on them, in secret.
        I steer by their sanity.
