key: physical
icon: ragged-wound
name: { fr: Blessures critiques physiques, en: Physical Critical Injuries }
description:
  $markdown:
    fr:
      Un D66, quand la Santé tombe à 0. Glissez la table sur une fiche ou un jeton pour tirer, ou une de ses lignes pour
      infliger cette blessure.
    en:
      A D66, when Health falls to 0. Drag the table onto a sheet or a token to roll, or one of its rows to inflict that
      injury.
formula: 1d6*10 + 1d6
replacement: true
displayRoll: true
flags:
  cthulhu-yze: { critical: physical }
results:
  - { type: document, range: [11, 11], weight: 1, documentUuid: { $uuid: injuries/physical-11 } }
  - { type: document, range: [12, 12], weight: 1, documentUuid: { $uuid: injuries/physical-12 } }
  - { type: document, range: [13, 13], weight: 1, documentUuid: { $uuid: injuries/physical-13 } }
  - { type: document, range: [14, 14], weight: 1, documentUuid: { $uuid: injuries/physical-14 } }
  - { type: document, range: [15, 15], weight: 1, documentUuid: { $uuid: injuries/physical-15 } }
  - { type: document, range: [16, 16], weight: 1, documentUuid: { $uuid: injuries/physical-16 } }
  - { type: document, range: [21, 21], weight: 1, documentUuid: { $uuid: injuries/physical-21 } }
  - { type: document, range: [22, 22], weight: 1, documentUuid: { $uuid: injuries/physical-22 } }
  - { type: document, range: [23, 23], weight: 1, documentUuid: { $uuid: injuries/physical-23 } }
  - { type: document, range: [24, 24], weight: 1, documentUuid: { $uuid: injuries/physical-24 } }
  - { type: document, range: [25, 25], weight: 1, documentUuid: { $uuid: injuries/physical-25 } }
  - { type: document, range: [26, 26], weight: 1, documentUuid: { $uuid: injuries/physical-26 } }
  - { type: document, range: [31, 31], weight: 1, documentUuid: { $uuid: injuries/physical-31 } }
  - { type: document, range: [32, 32], weight: 1, documentUuid: { $uuid: injuries/physical-32 } }
  - { type: document, range: [33, 33], weight: 1, documentUuid: { $uuid: injuries/physical-33 } }
  - { type: document, range: [34, 34], weight: 1, documentUuid: { $uuid: injuries/physical-34 } }
  - { type: document, range: [35, 35], weight: 1, documentUuid: { $uuid: injuries/physical-35 } }
  - { type: document, range: [36, 36], weight: 1, documentUuid: { $uuid: injuries/physical-36 } }
  - { type: document, range: [41, 41], weight: 1, documentUuid: { $uuid: injuries/physical-41 } }
  - { type: document, range: [42, 42], weight: 1, documentUuid: { $uuid: injuries/physical-42 } }
  - { type: document, range: [43, 43], weight: 1, documentUuid: { $uuid: injuries/physical-43 } }
  - { type: document, range: [44, 44], weight: 1, documentUuid: { $uuid: injuries/physical-44 } }
  - { type: document, range: [45, 45], weight: 1, documentUuid: { $uuid: injuries/physical-45 } }
  - { type: document, range: [46, 46], weight: 1, documentUuid: { $uuid: injuries/physical-46 } }
  - { type: document, range: [51, 51], weight: 1, documentUuid: { $uuid: injuries/physical-51 } }
  - { type: document, range: [52, 52], weight: 1, documentUuid: { $uuid: injuries/physical-52 } }
  - { type: document, range: [53, 53], weight: 1, documentUuid: { $uuid: injuries/physical-53 } }
  - { type: document, range: [54, 54], weight: 1, documentUuid: { $uuid: injuries/physical-54 } }
  - { type: document, range: [55, 55], weight: 1, documentUuid: { $uuid: injuries/physical-55 } }
  - { type: document, range: [56, 56], weight: 1, documentUuid: { $uuid: injuries/physical-56 } }
  - { type: document, range: [61, 61], weight: 1, documentUuid: { $uuid: injuries/physical-61 } }
  - { type: document, range: [62, 62], weight: 1, documentUuid: { $uuid: injuries/physical-62 } }
  - { type: document, range: [63, 63], weight: 1, documentUuid: { $uuid: injuries/physical-63 } }
  - { type: document, range: [64, 64], weight: 1, documentUuid: { $uuid: injuries/physical-64 } }
  - { type: document, range: [65, 65], weight: 1, documentUuid: { $uuid: injuries/physical-65 } }
  - { type: document, range: [66, 66], weight: 1, documentUuid: { $uuid: injuries/physical-66 } }
