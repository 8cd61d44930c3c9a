name: Landfall
number: 1
map: valley
turns: 10
text: >-
  A 2300 AD battle. The raiders are down, {{ derived.ratings.costs.landfall.raiders }} points of them, and mean to
  silence the colony before it can call for help. The colony has {{ derived.ratings.costs.landfall.colony }} points
  and a clock.
forces:
  colony:
    setup: settlement
    units: {bulwark: 2, petrel: 2, quiver: 2, whippet: 2, stilt: 3, militia: 6, command_post: 1}
    within: {command_post: post}
  raiders:
    setup: landing_ground
    units: {scythe: 3, gnat: 2, grinder: 2, toad: 1, horde: 6}
first: raiders
setup: The colony sets up first. Missiles are limited, so keep the log.
victory:
  - {side: raiders, destroy: command_post}
  - {side: colony, survive: command_post}
