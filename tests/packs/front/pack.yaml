id: front
title: Front
sides:
  red: {name: Red, color: "#8c2a22"}
  blue: {name: Blue, color: "#a9bfd0"}
stats:
  power: {name: Power}
  grit: {name: Grit}
kinds:
  foot: {name: Foot, symbol: infantry}
  guns: {name: Gun, symbol: artillery}
units:
  r1: {name: First, side: red, kind: foot, power: 6, grit: 3, move: 3, back: {power: 3}}
  r2: {name: Second, side: red, kind: foot, power: 5, grit: 3, move: 3, back: {power: 2}}
  r3: {name: Battery, side: red, kind: guns, power: 2, range: 2, move: 2}
  b1: {name: Guard, side: blue, kind: foot, power: 4, grit: 4, move: 3, back: {power: 2}}
  b2: {name: Levy, side: blue, kind: foot, power: 3, grit: 2, move: 3, back: {power: 1}}
cards:
  raid:
    title: Raid
    side: red
    blocks: [{text: "{{ card_rules('raid') }}"}]
