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
  # Playtests use these, and a booklet may quote them.
  # Sources differ on the roll that disables, and on what the post and a Heavy Tank cost.
  ramming:
    per_turn: 2
    disables: 1-3
    crushed: artillery
    buildings: structure
    treads: {heavy_tank: 2, other: 1}
    dice: {mark_iii: 2, mark_v: 4, other: 1}
    recoil: 3
    recoil_from_larger: 5
    hovers: hover
    hover_attack: 2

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
