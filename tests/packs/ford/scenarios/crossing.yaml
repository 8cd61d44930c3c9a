name: Crossing
map: ford
turns: 10
turn_order: [red, blue, green]
teams: [[blue, green]]
forces:
  blue:
    setup: [rear, front]
    units: {tank: 2, infantry: 4}
    at: {tank: [0202, 0402], infantry: {0302: 3}}
    buy: [{points: 24, from: [tank, gun], most: {gun: 1}, suggested: {tank: 2, gun: 1}}]
    limits: [{zone: front, attack: 12}]
  green:
    arrives: [{turn: 3, enters: top, units: {scout: 2}}]
  red:
    enters: bottom
    units: {titan: 1}
victory:
  - {side: red, name: Rout, all: [{destroy: tank, count: 2}, {exit: top}]}
  - {side: blue, name: Stand, eliminate: red, attack_left: 8}
victory_points:
  awards: [{destroy: [tank, titan]}, {side: blue, hold: rear, points: 10}]
  margin_for: red
  results:
    - {margin: 1+, side: red, name: Raid}
    - {margin: 0 or less, side: blue, name: Held}
variants:
  worn:
    name: Worn
    text: The Titan has come a long way.
    forces:
      red: {lost: {titan.track: 6, titan.cannon: 2, titan.rockets: 5}}
