key: parapsychologist
type: archetype
icon: crystal-ball
name: { fr: Parapsychologue, en: Parapsychologist }
system:
  keyAttribute: empathy
  keySkills: [insight, observation, survival]
  talents:
    - { uuid: { $uuid: talents/gut-feeling } }
  gear:
    - { uuid: { $uuid: gear/pendulum } }
    - { uuid: { $uuid: gear/occult-notes } }
  money: 250
  portrait: assets/tokens/crystal-ball.svg
  description:
    $markdown:
      fr:
        Vous avez veillé dans cent maisons hantées et démasqué quatre-vingt-dix-neuf farceurs. Les savants vous méprisent,
        les médiums vous redoutent. C’est pour la centième maison que vous continuez.
      en:
        You have sat up in a hundred haunted houses and unmasked ninety-nine pranksters. Scientists despise you and mediums
        dread you. It is because of the hundredth house that you go on.
  sayings:
    fr: |-
      D’ordinaire, il y a un fil. Aidez-moi à trouver le fil.
      Ne rompez pas le cercle. À qui est la main que je tiens ?
    en: |-
      There is usually a wire. Help me find the wire.
      Do not break the circle. Whose hand am I holding?
  suggestions:
    names: |-
      Séraphine Aubry
      Camille Osty
      Ilona Varga
      Barnabé Quillet
      Yvonne Le Braz
      Isidore Malet
    bigDream:
      fr: |-
        Produire devant l’Académie un phénomène qu’elle ne puisse nier.
        Parler une dernière fois à ma sœur jumelle.
      en: |-
        To show the Academy one phenomenon that it cannot deny.
        To speak to my twin sister one last time.
    pride:
      fr: |-
        Aucun charlatan ne m’a jamais donné le change.
        Je sens quand une pièce n’est pas vide.
      en: |-
        No fraud has ever taken me in.
        I can tell when a room is not empty.
    weakness:
      fr: |-
        Quand on frappe trois coups, je réponds.
        Je ferais n’importe quoi pour que l’on me prenne au sérieux.
      en: |-
        When something knocks three times, I answer.
        I would do anything to be taken seriously.
    darkSecret:
      fr: |-
        Ma plus célèbre séance était truquée, mais la voix n’était pas celle de mon complice.
        Ma main écrit pendant mon sommeil. Elle tient un compte à rebours.
      en: |-
        My most famous séance was rigged, but the voice was not my accomplice’s.
        My hand writes while I sleep. It is counting down.
    relationships:
      fr: |-
        mon pendule s’affole en sa présence, et je n’ai rien dit.
        ses moqueries me gardent les pieds sur terre.
      en: |-
        my pendulum goes wild near them, and I have said nothing.
        their teasing keeps my feet on the ground.
