play:
  phases:
    - {name: Refit, do: replace}
    - {name: Trains, do: move, side: blue, along: rail}
    - {name: March, do: move}
    - {name: Battle, do: fight}
    - {name: Rest, do: rally}
  zones_of_control: {leave: never, not_across: river}
  attacks: {compulsory: true, many_hexes: true}
  bombardment: {who: guns, blocked_by: woods}
  retreat: {displace: true}
  advance: 1
  rally: {stat: grit}
combat:
  attack: power
  defense: power
  units_per_hex: 1
  results:
    NE: {name: Lull, do: []}
    EX: {name: Exchange, do: [{lose_step: defender}, {match: attacker}]}
    DR: {name: Rout, do: {retreat: defender, hexes: 2}}
  columns:
    1-1: [NE, NE, NE, EX, EX, DR]
    2-1: [NE, NE, EX, EX, DR, DR]
    3-1: [NE, EX, DR, DR, DR, DR]
conditions:
  mud: {name: Mud, turns: [2, 3], move_at_most: 1, attack: x1/2}
  hungry: {name: Hungry, out_of_supply: true, shift: -1}
  shaken: {name: Shaken, after_losing: {power: 6}, shift_against: +1}
  raid: {name: Raid, card: raid, lasts: one_attack, shift: +2}
terrain:
  woods: {name: Woods, art: forest, shift: -1}
  lake: {name: Lake, art: water, barrier: true}
  river: {name: River, line: river, shift: -1}
  rail: {name: Railway, line: rail}
