name: Plain
columns: 9
rows: 3
hexes:
  woods: [0401]
  lake: [0603]
hexsides:
  river: [0501/0601]
routes:
  rail: [[0702, 0802, 0902]]
zones:
  west: {columns: 1}
  east: {columns: 9}
  town: {hexes: [0801, 0802]}
