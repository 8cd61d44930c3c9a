# These units have no side: they take the color of whoever fields them.
units:
  heavy_tank: {name: Heavy Tank, kind: armor, attack: 4, range: 2, defense: 3, move: 3, points: 6, art: art/heavy_tank.svg}
  missile_tank: {name: Missile Tank, kind: armor, attack: 3, range: 4, defense: 2, move: 2, points: 6, art: art/missile_tank.svg}
  gev: {name: GEV, kind: hover, attack: 2, range: 2, defense: 2, move: 4/3, points: 6, art: art/gev.svg}
  howitzer: {name: Howitzer, kind: artillery, attack: 6, range: 8, defense: 1, move: 0, points: 12, art: art/howitzer.svg}
  light_tank: {name: Light Tank, kind: armor, attack: 2, range: 2, defense: 2, move: 3, points: 3, art: art/light_tank.svg}
  infantry: {name: Infantry, kind: infantry, attack: 1, range: 1, defense: 1, move: 2, strength: 1, points: 2, art: art/infantry.svg}
  command_post: {name: Command Post, kind: structure, defense: 0, move: 0, art: art/command_post.svg}
