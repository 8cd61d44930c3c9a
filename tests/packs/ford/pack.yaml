format: 1
id: ford
title: The Ford
extends: ogre-base
sides:
  blue: {name: Blue, color: "#274f73"}
  green: {name: Green, color: "#4f9a45"}
  red: {name: Red, color: "#f0a898"}
units:
  scout: {name: Scout, kind: hover, move: 4/2, attack: 2, range: 2, defense: 2, points: 6, die_modifier: -1}
  tank: {name: Tank, kind: armor, move: 3, attack: 4, range: 2, defense: 3, points: 6}
  gun: {name: Gun, kind: armor, move: 1, attack: 3, range: 4, defense: 1, points: 12}
records:
  titan:
    name: Titan
    points: 60
    systems:
      cannon: {name: Cannon, attack: 4, range: 3, defense: 4, count: 2}
      rack: {name: Rack, attack: 6, range: 5, defense: 3, count: 2, fires_from: rockets}
      flak: {name: Flak, attack: 1, range: 1, defense: 1, count: 2, only_against: infantry}
    stores:
      rockets: {name: Rockets, count: 6, lost_with_rack: 1}
    track:
      name: Treads
      total: 24
      bands: [{left: 24-13, move: 3}, {left: 12-1, move: 2}, {left: 0, move: 0}]
terrain:
  wood: {name: Wood, color: "#9fbf8a", cost: {hover: 2}, defense: {infantry: x2, armor: +1}}
  village: {name: Village, color: "#c9b8a0", cost: 2, defense: x2}
maps:
  ford:
    name: The Ford
    columns: 6
    rows: 8
    hexes: {wood: [0203, 0204], village: [0302]}
    zones:
      top: {rows: 1}
      rear: {rows: 1-2}
      front: {rows: 1-4, except: rear}
      bottom: {rows: 8}
