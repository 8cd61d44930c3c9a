name: Something Bigger
number: 2
map: valley
text: >-
  An Ogre battle. Nobody knows who sent it. At Ogre prices the colony’s vehicles come to
  {{ derived.ratings.costs.something_bigger.colony | plural('points') }}, against {{ derived.ratings.costs.something_bigger.ogre }}
  for the visitor. The militia has sensibly gone home.
forces:
  colony:
    setup: settlement
    units: {bulwark: 2, petrel: 2, quiver: 2, whippet: 2, stilt: 4, command_post: 1}
    within: {command_post: post}
  ogre:
    enters: entry_edge
    units: {mark_iii: 1}
first: ogre
setup: The colony sets up first.
victory:
  - {side: ogre, destroy: command_post}
  - side: colony
    immobilize: mark_iii
    text: Destroy the Ogre, or cut it to Move 0, while the post still stands.
notes: >-
  Only bots have tried these two scenarios. In 1,000 games of each, the colony won 48% of the first and 57% of this
  one. If one side wins easily at your table, take a vehicle away from it and swap seats.
