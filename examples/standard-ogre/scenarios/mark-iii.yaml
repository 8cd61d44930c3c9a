name: Mark III Attack
number: 1
map: badlands
text: One Ogre, one command post, and whatever the defense can put between them.
turn_order: [ogre, defense]
forces:
  defense:
    setup: [north, middle]
    units: {command_post: 1, infantry: 20}
    buy:
      - name: Armor
        points: 72
        from: [heavy_tank, missile_tank, gev, howitzer]
        suggested: {heavy_tank: 4, missile_tank: 2, gev: 4, howitzer: 1}
    limits:
      - {zone: middle, attack: 20}
  ogre:
    enters: south_edge
    units: {mark_iii: 1}
victory:  # the first that holds counts
  - {side: ogre, name: Complete Ogre victory, eliminate: defense}
  - {side: ogre, name: Ogre victory, all: [{destroy: command_post}, {exit: south_edge, who: mark_iii}]}
  - {side: ogre, name: Marginal Ogre victory, destroy: command_post, at_end: true}
  - {side: defense, name: Complete defense victory, all: [{destroy: mark_iii}, {survive: command_post}], attack_left: 30}
  - {side: defense, name: Defense victory, all: [{destroy: mark_iii}, {survive: command_post}]}
  - {side: defense, name: Marginal defense victory, survive: command_post, at_end: true}
