name: Push
map: plain
turns: 4
first: red
forces:
  red:
    units: all
    setup: west
    supply: west
  blue:
    at: {b1: 0802}
    arrives: [{turn: 2, enters: east, units: {b2: 1}}]
    controls: town
    supply: east
    replacements: {steps: 2, enters: east}
victory:
  - {side: blue, enemy_is: shaken}
  - {side: red, control: town}
  - {side: blue, otherwise: true}
