combat:
  # Each column lists the results for a roll of 1 to 6. NE is no effect.
  columns:
    1-2: [NE, NE, NE, NE, D, X]
    1-1: [NE, NE, D, D, X, X]
    2-1: [NE, D, D, X, X, X]
    3-1: [D, D, X, X, X, X]
    4-1: [D, X, X, X, X, X]
  automatic: 5-1
  track: 1-1
  vehicles_per_hex: 1
  squads_per_hex: 3

terrain:
  crater:
    name: Crater
    text: Nobody enters.
    art: crater
    turn_art: true
    barrier: true
  ridge:
    name: Ridge
    text: Only infantry and Ogre-sized units cross.
    art: [rubble, rubble_2, rubble_3]
    barrier: true
    open_to: [infantry, giant]
