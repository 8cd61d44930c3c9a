name: Da Big Field
columns: 15
rows: 11
text: It was a perfectly good field.
hexes:
  crater: [0303, 0309, 0505, 0710, 0903, 1107, 1209, 1304]
hexsides:
  # One heap of scrap to a line.
  ridge: [
    0502/0503, 0502/0603, 0502/0602,
    0206/0207, 0207/0306, 0207/0307,
    0607/0608, 0608/0707, 0608/0708,
    1004/1005, 1004/1104, 1004/1103,
    1206/1207, 1206/1306, 1305/1306,
    0908/0909, 0909/1009,
  ]
labels:
  0806: Center
zones:
  gargant_zone: {name: Gargant zone, around: 0806, radius: 4}
  north_edge: {name: North edge, rows: 1}
  east_edge: {name: East edge, columns: 15}
  south_edge: {name: South edge, rows: 11}
  west_edge: {name: West edge, columns: 1}
scenery: [grass, tracks]
landmarks: {0605: farms, 1006: farms, 0808: farms}
blocks:
  - track: {name: Turn, first: 1, last: "{{ scenarios.loot_da_doom_tank.turns }}"}
  - track: {name: Loot value, first: 0, last: "{{ scenarios.loot_da_doom_tank.victory.collect.count }}"}
