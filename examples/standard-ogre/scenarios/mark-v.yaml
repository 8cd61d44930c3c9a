name: Mark V Attack
number: 2
map: badlands
text: A bigger Ogre, and a bigger defense to meet it.
turn_order: [ogre, defense]
forces:
  defense:
    setup: [north, middle]
    units: {command_post: 1, infantry: 30}
    buy:
      - name: Armor
        points: 120
        from: [heavy_tank, missile_tank, gev, howitzer]
        suggested: {heavy_tank: 6, missile_tank: 4, gev: 6, howitzer: 2}
    limits:
      - {zone: middle, attack: 40}
  ogre:
    enters: south_edge
    units: {mark_v: 1}
victory:  # the first that holds counts
  - {side: ogre, name: Complete Ogre victory, eliminate: defense}
  - {side: ogre, name: Ogre victory, all: [{destroy: command_post}, {exit: south_edge, who: mark_v}]}
  - {side: ogre, name: Marginal Ogre victory, destroy: command_post, at_end: true}
  - {side: defense, name: Complete defense victory, all: [{destroy: mark_v}, {survive: command_post}], attack_left: 50}
  - {side: defense, name: Defense victory, all: [{destroy: mark_v}, {survive: command_post}]}
  - {side: defense, name: Marginal defense victory, survive: command_post, at_end: true}
