# A small, crowded game that uses every key of scenarios and terrain, so that random play meets every rule.
format: 1
id: melee
title: Melee
extends: ogre-base
sides:
  blue: {name: Blue, color: "#274f73"}
  green: {name: Green, color: "#4f9a45"}
  red: {name: Red, color: "#f0a898"}
units:
  skimmer: {name: Skimmer, kind: hover, move: 3/2, attack: 2, range: 1, defense: 2, points: 5, die_modifier: -1}
  crawler: {name: Crawler, kind: walker, move: (2), attack: 3, range: 2, defense: 2, points: 4, tags: [wader]}
  guards: {name: Guards, kind: infantry, move: 2, attack: 2, range: 1, defense: 2, strength: 2, points: 6}
  lorry: {name: Lorry, kind: transport, move: 3, defense: 1, points: 1, die_modifier: 1}
  bunker: {name: Bunker, kind: structure, move: 0, attack: 2, range: 2, defense: 3, points: 8}
records:
  titan:
    name: Titan
    points: 40
    die_modifier: -1
    systems:
      cannon: {name: Cannon, attack: 4, range: 2, defense: 3}
      rack: {name: Rack, attack: 5, range: 4, defense: 2, count: 2, fires_from: rockets}
      flak: {name: Flak, attack: 1, range: 1, defense: 1, count: 3, only_against: infantry}
    stores:
      rockets: {name: Rockets, count: 5, lost_with_rack: 2}
    track:
      name: Treads
      total: 14
      bands: [{left: 14-9, move: 3}, {left: 8-1, move: 2}, {left: 0, move: 0}]
terrain:
  wood: {name: Wood, art: forest, cost: {hover: 2, wader: 1, other: 3/2}, defense: {infantry: x2, armor: +1}}
  village: {name: Village, art: town, cost: 2, defense: {structure: +2, other: x2}}
  marsh: {name: Marsh, art: swamp, defense: -1}
  lake: {name: Lake, art: water, barrier: true, open_to: [hover, wader]}
  stream: {name: Stream, line: river, cost: {hover: 1/2, other: 1}}
  road: {name: Road, line: road, cost: {infantry: 1, other: 1/2}}
  trail: {name: Trail, line: dashed}
maps:
  vale:
    name: The Vale
    columns: 6
    rows: 7
    high_columns: odd
    hexes:
      wood: [0203, 0204, 0502]
      village: [0302, 0502]
      marsh: [0405, 0505]
      lake: [0304, 0604]
      crater: [0105]
    hexsides:
      stream: [0403/0404, 0503/0504, 0305/0306]
      ridge: [0102/0103, 0205/0206, 0303/0403]
    routes:
      road: [[0301, 0302, 0303, 0304, 0305, 0306, 0307]]
      trail: [[0205, 0206]]
    zones:
      top: {rows: 1}
      rear: {rows: 1-2}
      front: {rows: 1-4, except: rear}
      square: {around: 0302, radius: 1}
      east: {columns: 6, hexes: [0507]}
      south: {rows: 6-7}
      bottom: {rows: 7}
scenarios:
  siege:
    name: Siege
    map: vale
    turns: 7
    turn_order: [red, green, blue]
    teams: [[blue, green]]
    forces:
      blue:
        setup: [rear, front]
        units: {command_post: 1, bunker: 1, heavy_tank: 2, infantry: 5, guards: 1, lorry: 1}
        at: {bunker: 0502, heavy_tank: [0202], infantry: {0303: 2}}
        within: {command_post: square}
        buy: [{points: 21, from: [howitzer, skimmer, crawler], most: {skimmer: 2}}]
        limits:
          - {zone: front, attack: 12}
          - {zone: top, units: 2, who: [hover, walker]}
          - {zone: square, points: 20}
      green:
        arrives:
          - {turn: 2, enters: top, units: {skimmer: 2}}
          - {turn: 4, enters: [top, east], units: {infantry: 2, titan: 1}}
      red:
        setup: south
        enters: [bottom, east]
        entry_chosen_by: blue
        units: {mark_iii: 1, titan: 1, gev: 2, guards: 1}
        lost: {mark_iii.track: 25, mark_iii.missile: 1, mark_iii.ap: 6, titan.rockets: 1}
    victory:
      - {side: red, all: [{destroy: command_post}, {exit: top, who: giant}]}
      - {side: blue, eliminate: red, attack_left: 10}
      - {side: red, reach: top, count: 3}
      - {side: red, hold: square, who: infantry}
      - {draw: true, destroy: command_post, at_end: true}
      - {side: blue, all: [{immobilize: mark_iii}, {survive: bunker}]}
    victory_points:
      awards: [{destroy: any}, {side: red, exit: top, points: 10}, {hold: rear, points: 15}]
      margin_for: red
      results:
        - {margin: 10+, side: red, name: Raid}
        - {margin: 0 to 9, draw: true, name: Even}
        - {margin: -1 or less, name: Held}
    variants:
      unarmed:
        name: Unarmed
        turns: 5
        forces:
          red: {lost: {mark_iii.ap: 8, titan.flak: 3, titan.track: 6}}
  brawl:
    name: Brawl
    map: vale
    turns: 6
    first: green
    forces:
      blue: {setup: rear, units: {titan: 1, infantry: 4, light_tank: 1}}
      green: {setup: front, units: {skimmer: 2, crawler: 1, guards: 2}}
      red: {setup: south, units: {titan: 1, gev: 1, lorry: 1}}
    victory_points:
      awards: [{destroy: [giant, infantry]}, {destroy: hover, points: 2}, {exit: east, who: hover}]
