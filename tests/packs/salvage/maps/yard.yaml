name: The Yard
columns: 4
rows: 9
hexes:
  crater: [0305]
hexsides:
  ridge: [0102/0203]
routes:
  road: [[0101, 0102, 0103]]
labels:
  0404: Gate
zones:
  camp: {rows: 1-2}
  pit: {around: 0204, radius: 1}
  lane: {rows: 9}
