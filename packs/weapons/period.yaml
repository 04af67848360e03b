# Weapons of the 1930s that this system adds to the game's table.

- key: revolver
  type: weapon
  icon: revolver
  name: { fr: Revolver, en: Revolver }
  system:
    grip: 1
    bonus: 2
    damage: 2
    range: medium
    weight: 0.5
    family: pistol
    handling: magazine
    description:
      $markdown:
        fr: "Six coups, modèle 1892 : l’arme des agents et des gardiens de nuit."
        en: "Six shots, model of 1892: the sidearm of constables and night watchmen."

- key: pocket-pistol
  type: weapon
  icon: walther-ppk
  name: { fr: Pistolet de poche, en: Pocket Pistol }
  system:
    grip: 1
    bonus: 1
    damage: 2
    range: short
    weight: 0.25
    family: pistol
    handling: magazine
    description:
      $markdown:
        fr: Un 6,35 mm à crosse de nacre, qui se glisse dans un gousset ou un sac du soir.
        en: A pearl-handled 6.35 mm that slips into a waistcoat or an evening bag.

- key: shotgun
  type: weapon
  icon: sawed-off-shotgun
  name: { fr: Fusil de chasse, en: Shotgun }
  system:
    grip: 2
    bonus: 2
    damage: 3
    range: medium
    weight: 1
    family: shotgun
    handling: singleShot
    description:
      $markdown:
        fr: Un calibre 12 chargé de chevrotine, pendu dans toutes les fermes. Se recharge après chaque tir.
        en: A twelve-bore loaded with buckshot, as hangs in every farmhouse. Reloaded after each shot.

- key: thompson
  type: weapon
  icon: thompson-m1928
  name: { fr: Mitraillette Thompson, en: Thompson }
  system:
    grip: 2
    bonus: 2
    damage: 2
    range: medium
    weight: 1
    family: automatic
    handling: magazine
    automatic: true
    description:
      $markdown:
        fr: Arrivée d’Amérique dans une caisse de machines à coudre. Peut tirer en rafale.
        en: It came from America in a crate of sewing machines. Capable of automatic fire.

- key: sword-cane
  type: weapon
  icon: stiletto
  name: { fr: Canne-épée, en: Sword Cane }
  system:
    grip: 1
    bonus: 1
    damage: 2
    range: engaged
    weight: 0.5
    family: sword
    handling: melee
    description:
      $markdown:
        fr: Un jonc à pommeau d’argent, qu’aucun vestiaire ne songe à vous retirer.
        en: A silver-topped cane that no cloakroom thinks to take from you.

- key: scalpel
  type: weapon
  icon: scalpel
  name: { fr: Scalpel, en: Scalpel }
  system:
    grip: 1
    bonus: 0
    damage: 2
    range: engaged
    weight: 0
    family: knife
    handling: melee
    description:
      $markdown:
        fr: Trop court pour parer, bien assez tranchant pour le reste.
        en: Too short to parry with, quite sharp enough for the rest.
