name: Miller’s Ford
columns: 11
rows: 14
hexes:
  town: [0603, 0504, 0604, 0704, 0605]
  forest: [0203, 0204, 0303, 0304, 0905, 1005, 1006, 0309, 0410, 0310, 0911, 0812, 0912]
  swamp: [0208, 0308, 0908, 1008, 1009]
  river: [0107, 0207, 0307, 0407, 0507, 0607, 0707, 0807, 0907, 1007, 1107]
  crater: [0810, 0212]
routes:
  road:
    - [0601, 0602, 0603, 0604, 0605, 0606, 0607, 0608, 0609, 0610, 0611, 0612, 0613, 0614]
    - [0604, 0703, 0803, 0902, 1002, 1102]
zones:
  town: {hexes: [0603, 0504, 0604, 0704, 0605]}
  north_bank: {rows: 1-6}
  outposts: {rows: 1-10, except: north_bank}
  north_road: {hexes: [0601]}
  east_road: {hexes: [1102]}
  south_edge: {rows: 14}
scenery: grass
landmarks: {0512: farms}
