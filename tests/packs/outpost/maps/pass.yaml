name: The Pass
columns: 8
rows: 10
hexes:
  crater: [0110, 0304, 0706]
hexsides:
  ridge: [0102/0203, 0505/0506]
zones:
  camp: {rows: 1-4}
  road: {rows: 10}
