# The rules' constants, and then an example campaign.
campaign:
  # Marching
  inches_per_hex: 2
  mph_per_inch: 7.5
  turn_minutes: 15
  road_rate: 1  # a ruling
  cross_country_rate: 0.75
  unit_endurance: {hours: 8, die: 10}
  record_endurance: {hours: 20, die: 6}

  # Command
  post_types:
    alpha:
      name: Alpha post
      points: 30
      companies: 10
      command_points: 5
      repairs: 20
      leads: true
      marker: alpha_post
      order: 1
      if_lost: Its companies have no command. Each Beta is short one company’s orders until you promote one.
    beta:
      name: Beta post
      points: 15
      companies: 6
      command_points: 5
      repairs: 20
      marker: beta_post
      order: 2
      if_lost: Its companies may not attack or march, and fight at {{ campaign.modifier }}, until reassigned.
    gamma:
      name: Gamma post
      points: 10
      companies: 4
      command_points: 3
      marker: gamma_post
      order: 3
      if_lost: Its companies have no command. Special forces make for a pickup point or the nearest post.
  hardening_cost: 5
  posts_move_as: gev  # a ruling

  # Repair
  repair_rate: 0.5  # inferred
  facilities:
    factory: {name: Factory, repairs: 60}
    repair_company: {name: Repair company, repairs: 20}
    vulcan: {name: Vulcan Ogre, repairs: 20}
  part_prices: {main: 8, secondary: 4, missile: 1, ap: 1, track: 1}  # a ruling, from a single source

  # Figures that only the text quotes
  figures:
    modifier: -1
    usual_companies: 5
    usual_gamma_companies: 3
    order_cost: 1
    depot_use: 1
    surrender_die: 6
    wrecks_for_parts: 2
    satellite_minutes: 60
    # Rulings
    satellite_radius: 2
    spot_fixed: 2+
    spot_moving: 3+
    spot_halted: 5+
    false_report: 1
    # The example's
    satellites: 2
    metropolis_score: 3
    city_score: 1

  company_marker: company_counter
  depot_marker: depot_counter
  post_pointer: command_pointer
  depot_pointer: stock_pointer

  # An example. The places, the formations and the timeline are invented, and none of them is official.
  name: The Ald Crossings
  map: ald-valley
  miles_per_hex: 120  # a day by road is then one hex for each point of Move
  year: 2072
  days: 5
  text: >-
    One army is ashore and the other is awake. Between them runs the Ald, with few bridges and a port that
    both of them need. Each side may launch {{ campaign.satellites | plural('satellites') }}.
  victory: >-
    When day {{ campaign.days }} ends, score {{ campaign.metropolis_score }} for each metropolis that you hold and
    {{ campaign.city_score }} for each city, port or standing factory. The higher score wins; a tie goes to whoever holds Aldgate.

  available:
    infantry: 2055
    howitzer: 2055
    light_tank: 2055
    heavy_tank: 2058
    missile_tank: 2058
    gev: 2062
    mark_iii: 2066
    mark_v: 2076

  forces:
    combine:
      text: Holds every place on the west bank but Aldgate, and has come for the rest.
      posts:
        army: {name: Army West, type: alpha, hardening: 2, at: 0307}
        armor: {name: Armor HQ, type: beta, hardening: 1, at: 0604}
        raiders: {name: Raider HQ, type: gamma, at: 0609}
      battalions:
        armored: {name: 1st Armored, post: armor}
        hover: {name: Task Force Gale, post: raiders}
      companies:
        anvil: {name: Anvil, battalion: armored, units: {heavy_tank: 6}, at: 0704}
        bolt: {name: Bolt, battalion: armored, units: {missile_tank: 4, light_tank: 2}, at: 0604}
        cinder: {name: Cinder, battalion: armored, units: {infantry: 8}, at: 0605}
        dart: {name: Dart, battalion: hover, units: {gev: 5}, at: 0609}
        eddy: {name: Eddy, battalion: hover, units: {gev: 5}, at: 0608}
        tyrant: {name: Tyrant, battalion: hover, post: army, units: {mark_iii: 1}, at: 0204}
      depots:
        beach: {name: Beach depot, stock: 9, at: 0204}
        forward: {name: Forward depot, short: Fwd. depot, stock: 4, at: 0604}

    paneuropean:
      text: Holds Aldgate and every place on the east bank, and would like to keep them.
      posts:
        army: {name: Army East, type: alpha, hardening: 3, at: 1406}
        river: {name: River HQ, type: beta, hardening: 2, at: 1005}
        lancers: {name: Lancer HQ, type: gamma, at: 1009}
      battalions:
        guard: {name: River Guard, post: river}
        lancers: {name: 4th Lancers, post: lancers}
      companies:
        bastion: {name: Bastion, battalion: guard, units: {howitzer: 2, infantry: 3}, at: 0905}
        pike: {name: Pike, battalion: guard, units: {infantry: 8}, at: 0905}
        ram: {name: Ram, battalion: guard, units: {heavy_tank: 4, missile_tank: 2}, at: 1103}
        hussar: {name: Hussar, battalion: lancers, units: {gev: 5}, at: 1009}
        uhlan: {name: Uhlan, battalion: lancers, units: {light_tank: 8}, at: 0909}
        roland: {name: Roland, battalion: lancers, post: army, units: {mark_iii: 1}, at: 1406}
      depots:
        quay: {name: Quay depot, stock: 4, at: 0905}
        railhead: {name: Rail depot, stock: 9, at: 1305}
