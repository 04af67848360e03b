key: ghoul
icon: ent-mouth
type: monster
name: { fr: "Goule", en: "Ghoul" }
prototypeToken: { disposition: -1, bar2: { attribute: null } }
system:
  speed: 2
  health: { value: 8, max: 8 }
  protection: 2
  fright: 2
  mythos: { value: 1 }
  skills:
    melee: { value: 5 }
    mobility: { value: 7 }
    stealth: { value: 8 }
    observation: { value: 5 }
    force: { value: 6 }
  description:
    $markdown:
      fr: |-
        Voûtée, caoutchouteuse, le museau d’un chien et le rire d’un vieil ami. Les goules relient les cimetières par leurs galeries et se souviennent de ce qu’ont su ceux qu’elles mangent. On peut traiter avec elles ; elles fuient dès que le repas se défend trop bien.

        <section class="secret"><p><strong>Menace : sérieuse.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 2 % des combats simulés et en met 0,3 hors de combat en moyenne.</p></section>
      en: |-
        Stooped and rubbery, with a dog’s muzzle and an old friend’s laugh. Ghouls join graveyard to graveyard with their tunnels, and remember what their meals once knew. They can be bargained with, and run as soon as dinner fights back too well.

        <section class="secret"><p><strong>Threat: serious.</strong> Against the four ready-made investigators, it wins 2% of simulated fights and puts 0.3 of them down on average.</p></section>
items:
  - key: gravediggers-claws
    icon: claw-slashes
    type: monsterAction
    name: { fr: "Griffes de fossoyeur", en: "Gravedigger’s Claws" }
    system:
      faces: { from: 1, to: 1 }
      dice: 8
      damage: 2
      description:
        $markdown:
          fr: "Des ongles faits pour le chêne des cercueils."
          en: "Nails made for coffin oak."
  - key: rotten-bite
    icon: fangs
    type: monsterAction
    name: { fr: "Morsure putride", en: "Rotten Bite" }
    system:
      faces: { from: 2, to: 2 }
      dice: 6
      damage: 1
      condition: sick
      potency: 4
      description:
        $markdown:
          fr: "Elle goûte, et la plaie noircit déjà."
          en: "It has a taste, and the wound is already darkening."
  - key: drag-to-the-burrow
    icon: grasping-claws
    type: monsterAction
    name: { fr: "Traîner au terrier", en: "Drag to the Burrow" }
    system:
      faces: { from: 3, to: 3 }
      dice: 7
      grabs: true
      description:
        $markdown:
          fr: "Elle saisit une cheville et recule vers un trou que personne n’avait vu."
          en: "It seizes an ankle and backs towards a hole that nobody had noticed."
  - key: yelping
    icon: wolf-howl
    type: monsterAction
    name: { fr: "Glapissement", en: "Yelping" }
    system:
      faces: { from: 4, to: 4 }
      stress: 1
      area: true
      range: short
      description:
        $markdown:
          fr: "Elle appelle. De sous vos pieds, on lui répond."
          en: "It calls. From under your feet, something answers."
  - key: torn-up-slab
    icon: tombstone
    type: monsterAction
    name: { fr: "Dalle arrachée", en: "Torn-up Slab" }
    system:
      faces: { from: 5, to: 5 }
      dice: 6
      damage: 1
      range: short
      condition: prone
      description:
        $markdown:
          fr: "Une pierre tombale traverse l’air, épitaphe en avant."
          en: "A headstone comes through the air, epitaph first."
  - key: the-voice-of-the-dead
    icon: lips
    type: monsterAction
    name: { fr: "La voix du défunt", en: "The Voice of the Dead" }
    system:
      faces: { from: 6, to: 6 }
      stress: 2
      range: short
      description:
        $markdown:
          fr: "Elle vous parle avec la voix de quelqu’un que vous avez enterré."
          en: "It speaks to you in the voice of someone you buried."
