- key: map
  name: { fr: L’usine des Aulnes, en: The Aulnes Pumping Station }
  active: false
  background: { src: { fr: assets/scenario/station-fr.svg, en: assets/scenario/station-en.svg } }
  backgroundColor: "#131e1a"
  width: 2600
  height: 1600
  # With no padding, the coordinates below are those of the drawing.
  padding: 0
  grid: { type: 0, size: 100, distance: 1.5, units: m }
  tokenVision: false
  regions:
    - key: yard
      name: { fr: 1. Cour, en: 1. Yard }
      shapes: [{ type: rectangle, x: 100, y: 400, width: 500, height: 1100 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    - key: office
      name: { fr: 2. Bureau, en: 2. Office }
      shapes: [{ type: rectangle, x: 600, y: 400, width: 500, height: 400 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    - key: coal-store
      name: { fr: 3. Soute à charbon, en: 3. Coal store }
      shapes: [{ type: rectangle, x: 1100, y: 400, width: 700, height: 400 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone, system: { dark: true, cluttered: true } }]
    - key: pump-hall
      name: { fr: 4. Salle des pompes, en: 4. Pump hall }
      shapes: [{ type: rectangle, x: 600, y: 800, width: 700, height: 700 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    - key: well-chamber
      name: { fr: 5. Chambre du puits, en: 5. Well chamber }
      shapes: [{ type: rectangle, x: 1300, y: 800, width: 500, height: 700 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    - key: culvert
      name: { fr: 6. Aqueduc, en: 6. Culvert }
      shapes: [{ type: rectangle, x: 1800, y: 1100, width: 300, height: 200 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone, system: { dark: true, cramped: true } }]
    - key: dyke
      name: { fr: 7. Digue, en: 7. Dyke }
      shapes:
        [
          { type: rectangle, x: 1800, y: 100, width: 300, height: 1000 },
          { type: rectangle, x: 1800, y: 1300, width: 300, height: 200 },
        ]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
    - key: seine
      name: { fr: 8. Seine, en: 8. Seine }
      shapes: [{ type: rectangle, x: 2100, y: 100, width: 400, height: 1400 }]
      behaviors: [{ type: cthulhu-yze.zone, name: Zone }]
  tokens:
    - key: jeanne
      name: Jeanne Delorme
      actorId: { $id: scenario/table-for-five/jeanne }
      actorLink: true
      texture: { src: assets/portraits/jeanne.svg }
      x: 400
      y: 900
      _regions: [{ $id: scenario/table-for-five/map/yard }]
      disposition: 1
      displayName: 30
      displayBars: 40
    - key: aristide
      name: Aristide Sainte-Rose
      actorId: { $id: scenario/table-for-five/aristide }
      actorLink: true
      texture: { src: assets/portraits/aristide.svg }
      x: 250
      y: 950
      _regions: [{ $id: scenario/table-for-five/map/yard }]
      disposition: 1
      displayName: 30
      displayBars: 40
    - key: marcel
      name: Marcel Le Goff
      actorId: { $id: scenario/table-for-five/marcel }
      actorLink: true
      texture: { src: assets/portraits/marcel.svg }
      x: 400
      y: 1100
      _regions: [{ $id: scenario/table-for-five/map/yard }]
      disposition: 1
      displayName: 30
      displayBars: 40
    - key: nadia
      name: Nadia Orlova
      actorId: { $id: scenario/table-for-five/nadia }
      actorLink: true
      texture: { src: assets/portraits/nadia.svg }
      x: 250
      y: 1150
      _regions: [{ $id: scenario/table-for-five/map/yard }]
      disposition: 1
      displayName: 30
      displayBars: 40
    - key: aubin
      name: Célestin Aubin
      actorId: { $id: scenario/table-for-five/aubin }
      actorLink: true
      texture: { src: assets/portraits/faces/elder.svg }
      x: 690
      y: 520
      _regions: [{ $id: scenario/table-for-five/map/office }]
      disposition: 0
      displayName: 20
      displayBars: 20
    - key: irene
      name: { fr: La cinquième convive, en: The Fifth Guest }
      actorId: { $id: scenario/table-for-five/irene }
      actorLink: true
      texture: { src: assets/scenario/irene.svg }
      x: 960
      y: 520
      _regions: [{ $id: scenario/table-for-five/map/office }]
      disposition: 0
      displayName: 20
      displayBars: 20
      hidden: true
    - key: receiver
      name: { fr: Le Receveur, en: The Receiver }
      actorId: { $id: scenario/table-for-five/receiver }
      actorLink: true
      texture: { src: assets/tokens/pirate-coat.svg }
      x: 1500
      y: 1150
      _regions: [{ $id: scenario/table-for-five/map/well-chamber }]
      disposition: -1
      displayName: 20
      displayBars: 20
      bar2: { attribute: null }
      hidden: true
