cards:
  combat:
    title: Combat
    subtitle: Base-game aid
    base_game: true
    art: art/heavy_tank.svg
    order: 90
    blocks:
      - text: |
          {{ combat_table() }}

          - Divide Attack by Defense and round in the defender’s favor. Odds below the first column do nothing.
          - Odds of {{ combat.automatic }} or better are an automatic **X**, as is any attack on a target with no Defense at all.
          - **X** destroys. **D** costs infantry a squad and disables a vehicle; a second **D** destroys it. Systems on a record card ignore **D**.
          - Attacks may pool, except on treads, where one counter of infantry is one attacker. A tread attack always rolls at {{ combat.track }}, and an **X** removes as many treads as its Attack.
          - A hex holds {{ combat.vehicles_per_hex | plural('vehicle') }} or {{ combat.squads_per_hex | plural('squads') }}.
