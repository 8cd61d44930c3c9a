records:
  mark_iii:
    name: Ogre Mark III
    short: Mark III
    side: ogre
    art: art/mark_iii.svg
    base_game: true
    points: 100  # from a single source
    systems:
      main: &main {name: Main battery, attack: 4, range: 3, defense: 4, count: 1}
      secondary: &secondary {name: Secondary, attack: 3, range: 2, defense: 3, count: 4}
      missile: &missile {name: Missile, attack: 6, range: 5, defense: 3, count: 2, one_shot: true}
      ap: &ap {name: AP gun, attack: 1, range: 1, defense: 1, count: 8, only_against: [infantry, command_post]}
    track:
      name: Treads
      total: 45
      bands:
        - {left: 45-31, move: 3}
        - {left: 30-16, move: 2}
        - {left: 15-1, move: 1}
        - {left: 0, move: 0}
  mark_v:
    name: Ogre Mark V
    short: Mark V
    side: ogre
    art: art/mark_v.svg
    base_game: true
    points: 150  # from a single source
    systems:
      main: {<<: *main, count: 2}
      secondary: {<<: *secondary, count: 6}
      missile: {<<: *missile, count: 6}
      ap: {<<: *ap, count: 12}
    track:
      name: Treads
      total: 60
      bands:
        - {left: 60-41, move: 3}
        - {left: 40-21, move: 2}
        - {left: 20-1, move: 1}
        - {left: 0, move: 0}
