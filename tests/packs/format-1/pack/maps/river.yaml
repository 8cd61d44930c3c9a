name: The River
text: Shallow in summer.
columns: 5
rows: 6
high_columns: odd
hexes: {rocks: [0103]}
hexsides: {fence: [0402/0403]}
routes: {stream: [[0203, 0204, 0205]]}
labels: {0301: Ferry}
zones:
  bank: {name: North bank, rows: 1-2, columns: 1-5, color: "#cde"}
  landing: {around: 0301, radius: 1, hexes: [0501]}
  mouth: {rows: 6}
