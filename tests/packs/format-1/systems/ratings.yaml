# Smith and Chadwick's constants. The roster, the booklet, the worksheet and `bagkit convert` all read them here.
ratings:
  armor_per_defense: 20
  defense_up_to: {1: 0.3, 2: 2}  # Defense: the highest quotient that gives it. Above these, round up.
  small_target_bonus: 1          # for infantry and walkers

  vehicle_move_per_speed: 0.044
  walker_speed_per_move: 40
  infantry_speed_per_move: 150

  dp_per_attack: 20
  dp_per_ep: 1
  dp_per_tamped_ep: 4
  meters_per_hex: 1500

  zero_attack_alone: 1           # against infantry only
  zero_attack_pooled: 0.5
  ogre_cost_factor: 2

  classes:
    gev: {name: GEV, terrain: gev, cost: gev}
    heavy_tank: {name: Heavy, terrain: heavy_tank, cost: heavy_tank}
    howitzer: {name: Howitzer, terrain: howitzer, cost: howitzer}
    infantry: {name: Infantry, terrain: infantry, cost: infantry}
    light_tank: {name: Light, terrain: light_tank, cost: light_tank}
    missile_tank: {name: Missile, terrain: missile_tank, cost: missile_tank}
    walker: {name: Walker, terrain: light_tank, cost: infantry}
