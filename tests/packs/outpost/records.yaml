records:
  colossus:
    name: Colossus
    side: guard
    systems:
      lance: {name: Lance, attack: 6, range: 3, defense: 4, count: 2}
      burner: {name: Burner, attack: 2, range: 1, defense: 2, count: 3}
    track:
      name: Pistons
      total: 16
      bands:
        - {left: 16-9, move: 2}
        - {left: 8-1, move: 1}
        - {left: 0, move: 0}
