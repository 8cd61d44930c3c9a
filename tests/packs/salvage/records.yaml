records:
  mark_iii:
    tags: [wreckable]
  crane:
    name: Crane
    side: crew
    systems:
      lance: {name: Lance, attack: 3, range: 3, defense: 4, count: 2}
      hook: {name: Hook, attack: 2, range: 1, targetable: false}
    track:
      name: Pistons
      total: 16
      bands:
        - {left: 16-9, move: 2}
        - {left: 8-1, move: 1}
        - {left: 0, move: 0}
