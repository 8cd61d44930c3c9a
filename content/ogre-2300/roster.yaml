# Examples, not official designs. No figure here is a rating: bagkit works those out from the statistics.
# To overrule one, add attack, range, defense, move or points to a unit, or attack or range to a weapon.
units:
  bulwark:
    name: Bulwark battle tank
    short: Bulwark
    side: colony
    kind: armor
    unit_class: heavy_tank
    armor: 90
    speed: 70
    weapons:
      mass_driver: {dp: 90, meters: 4000}
      machine_gun: {dp: 4, meters: 900}
    art: art/bulwark.svg
    text: Shipped out in pieces, at ruinous cost. Park it where you do not want the enemy to be.

  petrel:
    name: Petrel hovertank
    short: Petrel
    side: colony
    kind: hover
    unit_class: gev
    armor: 45
    speed: 200
    weapons:
      cannon: {dp: 80, meters: 3000}
      missile: {ep: 30, tamped: true, meters: 6000, missiles: 2}
    art: art/petrel.svg
    text: Arrives, fires, and is somewhere else before the reply.

  quiver:
    name: Quiver missile carrier
    short: Quiver
    side: colony
    kind: armor
    unit_class: missile_tank
    armor: 20
    speed: 50
    weapons:
      autocannon: {dp: 10, meters: 1200}
      missile: {ep: 40, tamped: true, meters: 7500, missiles: 4}
    art: art/quiver.svg
    text: The most dangerous thing on the map, until the rack is empty.

  whippet:
    name: Whippet scout car
    short: Whippet
    side: colony
    kind: armor
    unit_class: light_tank
    armor: 6
    speed: 110
    weapons:
      autocannon: {dp: 30, meters: 2250}
    art: art/whippet.svg
    text: A survey truck with a gun where the drill used to be.

  stilt:
    name: Stilt combat walker
    short: Stilt
    side: colony
    kind: walker
    unit_class: walker
    armor: 8
    speed: 80
    weapons:
      plasma_gun: {dp: 20, meters: 1500}
      machine_gun: {dp: 4, meters: 900}
    art: art/stilt.svg
    text: Cheap, hard to hit, and best in threes.

  militia:
    name: Militia squad
    short: Militia
    side: colony
    kind: infantry
    unit_class: infantry
    strength: 1
    armor: 1
    speed: 220
    weapons:
      plasma_rifle: {dp: 15, meters: 1000}
    art: art/militia.svg
    text: Farmers, who know every gully in the valley.

  scythe:
    name: Scythe hovertank
    short: Scythe
    side: raiders
    kind: hover
    unit_class: gev
    armor: 70
    speed: 160
    weapons:
      beam: {dp: 100, meters: 3000}
      missile: {dp: 160, meters: 7500, missiles: 2}
    art: art/scythe.svg
    text: Leads every raid, and spends its missiles early.

  gnat:
    name: Gnat skiff
    short: Gnat
    side: raiders
    kind: hover
    unit_class: gev
    armor: 5
    speed: 230
    weapons:
      laser: {dp: 40, meters: 2500}
      repeater: {dp: 6, meters: 800, count: 2}
    art: art/gnat.svg
    text: An engine with a seat on it. Good for hunting infantry.

  grinder:
    name: Grinder siege crawler
    short: Grinder
    side: raiders
    kind: armor
    unit_class: heavy_tank
    armor: 110
    speed: 40
    weapons:
      siege_gun: {dp: 80, meters: 4500}
      turret: {dp: 60, meters: 3000, count: 3}
    art: art/grinder.svg
    text: Slow to arrive, and nothing is left when it goes.

  toad:
    name: Toad mortar
    short: Toad
    side: raiders
    kind: artillery
    unit_class: howitzer
    armor: 15
    speed: 25
    weapons:
      mortar: {ep: 110, meters: 10500}
    art: art/toad.svg
    text: Squats near the landing ground and lobs things.

  horde:
    name: Horde squad
    short: Horde
    side: raiders
    kind: infantry
    unit_class: infantry
    strength: 1
    tags: overrun
    lower_right: overrun
    armor: 3
    speed: 75
    weapons:
      laser: {dp: 12, meters: 800}
    art: art/horde.svg
    text: Slow, but always ready to [overrun](#rules.overrun).

markers:
  turn:
    name: Turn
    art: pointer
    text: Goes on the turn track, so that everyone knows when the slow units may move.
