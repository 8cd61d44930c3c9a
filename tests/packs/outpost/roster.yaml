units:
  skimmer:
    name: Skimmer
    side: guard
    kind: hover
    move: 4/2
    attack: 2
    defense: 1
    range: 1
  tank:
    name: Siege Tank
    side: guard
    kind: armor
    move: 2
    attack: 5
    defense: 3
    range: 2
  militia:
    name: Militia
    side: guard
    kind: infantry
    move: 2
    attack: 1
    defense: 1
    range: 1
    strength: 2
