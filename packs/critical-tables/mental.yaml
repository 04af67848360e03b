key: mental
icon: screaming
name: { fr: Blessures critiques mentales, en: Mental Critical Injuries }
description:
  $markdown:
    fr: Un D66, quand la Santé Mentale tombe à 0. Glissez la table sur une fiche ou un jeton pour tirer, ou une de ses
      lignes pour infliger ce traumatisme.
    en:
      A D66, when Sanity falls to 0. Drag the table onto a sheet or a token to roll, or one of its rows to inflict that
      trauma.
formula: 1d6*10 + 1d6
replacement: true
displayRoll: true
flags:
  cthulhu-yze: { critical: mental }
results:
  - { type: document, range: [11, 16], weight: 6, documentUuid: { $uuid: injuries/mental-11 } }
  - { type: document, range: [21, 21], weight: 1, documentUuid: { $uuid: injuries/mental-21 } }
  - { type: document, range: [22, 24], weight: 3, documentUuid: { $uuid: injuries/mental-22 } }
  - { type: document, range: [25, 31], weight: 3, documentUuid: { $uuid: injuries/mental-25 } }
  - { type: document, range: [32, 35], weight: 4, documentUuid: { $uuid: injuries/mental-32 } }
  - { type: document, range: [36, 41], weight: 2, documentUuid: { $uuid: injuries/mental-36 } }
  - { type: document, range: [42, 43], weight: 2, documentUuid: { $uuid: injuries/mental-42 } }
  - { type: document, range: [44, 45], weight: 2, documentUuid: { $uuid: injuries/mental-44 } }
  - { type: document, range: [46, 51], weight: 2, documentUuid: { $uuid: injuries/mental-46 } }
  - { type: document, range: [52, 52], weight: 1, documentUuid: { $uuid: injuries/mental-52 } }
  - { type: document, range: [53, 54], weight: 2, documentUuid: { $uuid: injuries/mental-53 } }
  - { type: document, range: [55, 55], weight: 1, documentUuid: { $uuid: injuries/mental-55 } }
  - { type: document, range: [56, 56], weight: 1, documentUuid: { $uuid: injuries/mental-56 } }
  - { type: document, range: [61, 62], weight: 2, documentUuid: { $uuid: injuries/mental-61 } }
  - { type: document, range: [63, 63], weight: 1, documentUuid: { $uuid: injuries/mental-63 } }
  - { type: document, range: [64, 65], weight: 2, documentUuid: { $uuid: injuries/mental-64 } }
  - { type: document, range: [66, 66], weight: 1, documentUuid: { $uuid: injuries/mental-66 } }
