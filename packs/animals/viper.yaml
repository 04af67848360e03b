key: viper
icon: snake
type: monster
name: { fr: "Vipère aspic", en: "Asp Viper" }
prototypeToken: { disposition: -1, bar2: { attribute: null }, width: 0.5, height: 0.5 }
system:
  speed: 1
  health: { value: 1, max: 1 }
  protection: 0
  fright: 1
  mythos: { value: 0 }
  skills:
    mobility: { value: 5 }
    observation: { value: 4 }
    stealth: { value: 10 }
  description:
    $markdown:
      fr: |-
        Elle dort entre les pierres chaudes des ruines, juste là où l’on pose la main. Le danger, c’est son venin, bien après le combat.

        <section class="secret"><p><strong>Menace : faible.</strong> Face aux quatre investigateurs prêts à jouer, l’emporte dans 0 % des combats simulés et en met 0,0 hors de combat en moyenne.</p></section>
      en: |-
        It sleeps among the warm stones of ruins, just where a hand would go. The danger is its venom, well after the fight.

        <section class="secret"><p><strong>Threat: slight.</strong> Against the four ready-made investigators, it wins 0% of simulated fights and puts 0.0 of them down on average.</p></section>
items:
  - key: venomous-bite
    icon: snake-bite
    type: monsterAction
    name: { fr: "Crochets", en: "Venomous Bite" }
    system:
      faces: { from: 1, to: 4 }
      dice: 6
      damage: 1
      condition: poisoned
      potency: 3
      description:
        $markdown:
          fr: "Deux piqûres d’épingle."
          en: "Two pinpricks."
  - key: hiss
    icon: snake-tongue
    type: monsterAction
    name: { fr: "Sifflement", en: "Hiss" }
    system:
      faces: { from: 5, to: 6 }
      stress: 1
      range: short
      description:
        $markdown:
          fr: "Elle se love et prévient."
          en: "It coils, and gives warning."
