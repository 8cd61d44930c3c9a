units:
  tank:
    name: Siege Tank
    side: crew
    kind: armor
    move: 2
    attack: 4
    defense: 3
    range: 2
    text: Slow and sure.
  big_tank:
    like: tank
    name: Plated Tank
    defense: 5
  sappers:
    name: Sappers
    side: crew
    kind: infantry
    move: 2
    attack: 1
    defense: 1
    range: 1
    strength: 2
markers:
  scrap:
    name: Scrap
    worth: 1
