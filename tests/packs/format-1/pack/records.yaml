records:
  barge:
    name: War Barge
    short: Barge
    side: raiders
    art: giant
    text: Slow and wide.
    points: 40
    counts_as: a giant
    tags: [boat]
    counters: 1
    order: 1
    base_game: false
    systems:
      gun: {name: Gun, group: bow, attack: 4, range: 2, defense: 3, count: 2}
      mine: {name: Mine, attack: 2, range: 1, defense: 1, one_shot: true, only_against: [infantry]}
      prow: {name: Prow, attack: 1, range: 0, targetable: false}
    track:
      name: Oars
      total: 6
      bands: [{left: 6-4, move: 2}, {left: 3-1, move: 1}, {left: 0, move: 0}]
    blocks:
      - blanks: {labels: [Captain]}
  tender: {name: Tender, like: barge}
