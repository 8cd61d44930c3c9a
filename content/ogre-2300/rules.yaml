figures:
  minutes_per_turn: 4

rules:
  guns:
    name: Several guns
    restates: several_guns
    text: >-
      A number *before* a rating counts guns: {{ units.grinder.weapons.turret.count }} ×
      {{ units.grinder.weapons.turret.attack }}/{{ units.grinder.weapons.turret.range }} is
      {{ units.grinder.weapons.turret.count | plural('guns') }}, each of Attack {{ units.grinder.weapons.turret.attack }} and
      Range {{ units.grinder.weapons.turret.range }}. Every gun, main or secondary, gets one shot a turn.
    brief: A number before a rating counts guns. Each gets one shot a turn.

  missiles:
    name: Missiles
    restates: missiles
    text: >-
      A number *after* a rating counts missiles: {{ units.scythe.weapons.missile.attack }}/{{ units.scythe.weapons.missile.range }} ×
      {{ units.scythe.weapons.missile.missiles }} is a stock of {{ units.scythe.weapons.missile.missiles }}. Launch as many
      in a turn as you like. Each flies once, so tick it off on the missile log.
    brief: A number after a rating counts missiles. Where they are logged, launch any or all, once each.

  light_weapons:
    name: Attack 0
    restates: attack_zero
    text: >-
      On its own, such a weapon can hit only infantry, at Attack {{ ratings.zero_attack_alone }}. Pooled with other
      weapons, it adds {{ ratings.zero_attack_pooled }} against any target. Drop any fraction from the total.
    brief: >-
      Alone, Attack {{ ratings.zero_attack_alone }} against infantry only. Pooled, it adds
      {{ ratings.zero_attack_pooled }}; round the total down.

  two_phases:
    name: Two phases
    restates: second_move
    who: hover
    text: >-
      A hover with Move {{ units.petrel.move }} uses the first figure when everyone moves, and the second in the
      GEVs’ extra phase.

  slow:
    name: Every other turn
    restates: slow_move
    text: >-
      A Move in parentheses, such as {{ units.militia.move }}, is the distance that the unit covers on alternate
      turns. In between, it stays put.
    brief: A Move in parentheses is made on alternate turns.

  overrun:
    name: Overrun
    who: overrun
    figures: {hexes: 1}
    text: >-
      A unit starred in the ratings table can advance {{ this.hexes | plural('hex') }} into an overrun on any turn, even one on
      which it could not otherwise move. The authors gave this to Kafer infantry.
    brief: A starred unit can always move {{ this.hexes | plural('hex') }} to overrun.
    effects:
      - {when: instead_of_moving, do: {extra_move: hexes, ending: beside_enemy}}

  spare_the_post:
    name: In one piece
    who: command_post
    optional: true
    only_in: landfall
    text: Nobody may attack or ram the post.
    effects:
      - {when: always, do: {forbid: being_attacked}}

  endless_missiles:
    name: Endless missiles
    who: [petrel, quiver]
    optional: true
    only_in: something-bigger
    text: The colony’s missiles never run out. Each vehicle launches one a turn.
    effects:
      - {when: always, do: {allow: endless_missiles}}

rulings:
  odd_turns:
    about: rules.slow
    text: Such units move on the odd-numbered turns.
  no_overrun_rules:
    about: rules.overrun
    text: If you play without overruns, it may move that far whenever doing so puts it next to an enemy.
  ramming:
    text: >-
      Play with ramming. Class does not count there: a hover rams as a GEV, artillery as a Howitzer, and any other
      vehicle as a Light Tank.
  one_missile:
    text: >-
      With no limit on its stock, a vehicle launches one missile a turn. Walkers may join an Ogre battle, and
      their cost is multiplied like a vehicle’s.
  halves:
    text: In these formulas a half rounds up. Compare the Defense quotient with its limits before any rounding.
  speeds:
    text: >-
      Vehicle speed is in km/h, and its Move rounds to a whole number. A hover splits that total, larger half first.
      An infantry Move that ends in a half is doubled and put in parentheses.
  classes:
    text: >-
      No formula gives a class: pick the nearest. The list here is ours, apart from the walker’s line.
  main_weapon:
    text: >-
      The main weapon is the strongest gun, unless you prefer another. A weapon of Range 0 cannot reach the next
      hex, so you may prefer to round that one up.

terrain:
  lake:
    name: Lake
    text: Only hovers enter.
    color: "#bcdce6"
    art: [water, art/lake.svg]
    line: shore
    barrier: true
    open_to: hover
