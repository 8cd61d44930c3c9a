name: Landfall
number: 1
map: valley
turns: 10
text: >-
  A 2300 AD battle. The raiders are down, {{ derived.ratings.costs.landfall.raiders | plural('points') }} of them, and want the
  command post in one piece. The colony has {{ derived.ratings.costs.landfall.colony | plural('points') }}.
forces:
  colony:
    setup: settlement
    units: {bulwark: 2, petrel: 2, quiver: 2, whippet: 2, stilt: 3, militia: 6, command_post: 1}
    within: {command_post: post}
  raiders:
    setup: landing_ground
    units: {scythe: 4, gnat: 2, grinder: 2, toad: 1, horde: 6}
first: raiders
setup: The colony sets up first. Keep the missile log.
victory:
  # A hover's missiles could destroy the post from out of reach by the second turn, so it must be taken instead.
  - {side: raiders, reach: post, who: grinder, text: Move a Grinder into the post’s hex.}
  - {side: colony, survive: command_post, text: "Hold the post to the end of turn {{ this.turns }}."}
