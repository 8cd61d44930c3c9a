cards:
  ratings:
    title: Ratings
    subtitle: Weapons are Attack/Range
    art: art/bulwark.svg
    order: 1
    blocks:
      - text: |
          {{ ratings_table() }}

          {{ briefs('guns', 'missiles', 'light_weapons', 'slow', 'overrun') }}

  missile_log:
    title: Missile log
    subtitle: For 2300 AD battles. Tick each launch
    art: art/quiver.svg
    used_up: true
    order: 2
    blocks:
      - text: "{{ missile_log() }}"

  turns:
    title: Turn track
    subtitle: "{{ scenarios.landfall.name }}"
    art: art/horde.svg
    order: 3
    blocks:
      - track: {name: Turn, first: 1, last: "{{ scenarios.landfall.turns }}"}
      - text: |
          {{ briefs('slow') }}

          {{ rulings('odd_turns') }}

          {{ briefs('overrun') }}

  worksheet:
    title: Worksheet
    subtitle: Convert one unit. Halves round up
    art: art/stilt.svg
    used_up: true
    order: 4
    blocks:
      - blanks: {labels: [Name and class]}
      - blanks: {labels: [Armor, "Armor ÷ {{ ratings.armor_per_defense }}", Defense], rows: 1}
      - text: >-
          For Defense, {{ derived.ratings.defense_steps }}.
          Infantry and walkers add {{ ratings.small_target_bonus }}.
      - blanks: {labels: [Speed, Hexes a turn, Move], rows: 1}
      - text: >-
          Vehicle × {{ ratings.vehicle_move_per_speed }} (a hover splits it). Walker ÷ {{ ratings.walker_speed_per_move }}.
          Infantry ÷ {{ ratings.infantry_speed_per_move }}, to the nearest half.
      - blanks: {labels: [Weapon, Number, DP, Attack, Meters, Range], rows: 4}
      - text: |
          Attack is DP ÷ {{ ratings.dp_per_attack }}. Range is meters ÷ {{ ratings.meters_per_hex }}.\
          An explosive’s DP is EP × {{ ratings.dp_per_ep }}, or EP × {{ ratings.dp_per_tamped_ep }} if tamped.
