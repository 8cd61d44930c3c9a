markers:
  # Patterns. Each post, company and depot gets a copy with its own name and its side's color.
  company_counter: &pattern
    name: Company
    art: art/company.svg
    counters: 0
    back: {name: Unspotted, art: art/unspotted.svg}
  alpha_post: {<<: *pattern, name: Alpha, art: art/alpha_post.svg, color: "#1f6650"}
  beta_post: {<<: *pattern, name: Beta, art: art/beta_post.svg, color: "#1f6650"}
  gamma_post: {<<: *pattern, name: Gamma, art: art/gamma_post.svg, color: "#1f6650"}
  depot_counter: {<<: *pattern, name: Depot, art: art/depot.svg}

  isolated:
    name: Isolated
    art: art/isolated.svg
    counters: 6
    order: 10
    back: {name: On depot, art: art/supplies.svg}
    text: Cut off from supply. Flip it while a depot feeds the company.
  no_command:
    name: No command
    art: art/no_command.svg
    counters: 6
    order: 10
    text: This company has no post.
  acting_alpha:
    name: Acting Alpha
    art: art/acting_alpha.svg
    counters: 2
    order: 10
    text: A Beta post that has been promoted.
  satellite_pass:
    name: Satellite
    art: art/satellite.svg
    counters: 2
    order: 10
    text: The middle of the picture.
  wrecks:
    name: Wrecks
    art: art/wreck.svg
    counters: 6
    order: 11
    back: {name: In repair, art: art/repair.svg}
    text: Salvage or broken-down units lie here. Flip it at the workshop.
  demolished:
    name: Demolished
    art: art/demolished.svg
    color: "#3a3733"
    counters: 6
    order: 12
    text: A bridge, rail line, factory or depot is gone.
  blockade:
    name: Blockade
    art: art/blockade.svg
    color: "#3a3733"
    counters: 2
    order: 12
    text: This port is shut off from the sea.
  captured:
    name: Captured
    art: art/captured.svg
    color: "#3a3733"
    counters: 6
    order: 12
    text: This place has changed hands.

  # Pointers for the track cards. There is one for each post and each depot.
  command_pointer: &pointer {name: Command, art: art/orders.svg, color: "#dcebdc", order: 13}
  stock_pointer: {<<: *pointer, name: Stock, art: art/supplies.svg}
  day_pointer: {<<: *pointer, name: Day, art: art/day.svg, counters: 1, order: 14}
  hour_pointer: {<<: *pointer, name: Hour, art: art/hour.svg, counters: 1, order: 14}
  minutes_pointer: {<<: *pointer, name: Turn of hour, art: art/quarter.svg, counters: 1, order: 14}
