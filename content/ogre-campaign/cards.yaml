cards:
  command_post_card:
    each: derived.campaign.posts
    title: "{{ each.name }}"
    subtitle: "{{ each.type }}"
    side: "{{ each.side }}"
    art: art/orders.svg
    order: 20
    blocks:
      - text: "{{ post_summary(each.id) }}"
      - track: {name: Command points, text: Lift the pointer when all are spent, first: 1, last: "{{ each.command_points }}"}
      - text: "{{ post_companies(each.id) }}"

  company_roster:
    each: derived.campaign.rosters
    title: "{{ each.name }}"
    subtitle: "{{ each.force }} roster · {{ each.points | plural('points') }}"
    side: "{{ each.side }}"
    art: art/company.svg
    used_up: true
    order: 21
    blocks:
      - text: "{{ company_rosters(each.id) }}"
      - text: "*Speeds are by road / off the road. Slash a box for a wreck, and fill it in for a total loss.*"

  depot_tracks:
    each: derived.campaign.forces_with_depots
    title: Depots
    subtitle: "{{ each.name }}"
    side: "{{ each.id }}"
    art: art/depot.svg
    order: 22
    blocks:
      - text: >-
          Each evening an isolated company eats {{ campaign.depot_use | plural('logistic point') }}. If it cannot, it rolls a
          d{{ campaign.surrender_die }} and surrenders on a 1.
      - each: each.depots
        track: {name: "{{ each.name }}", text: Logistic points, first: 0, last: "{{ each.stock }}"}

  repair_ledger:
    each: derived.campaign.forces
    title: Repair ledger
    subtitle: "{{ each.name }}"
    side: "{{ each.id }}"
    art: art/repair.svg
    used_up: true
    order: 23
    blocks:
      - blanks: {labels: [Unit or part, Company, Facility, Points, Day ready], rows: 12}

  order_slips:
    each: derived.campaign.forces
    title: Orders
    subtitle: "{{ each.name }} · Keep them hidden"
    side: "{{ each.id }}"
    art: art/orders.svg
    copies: 2
    used_up: true
    order: 24
    blocks:
      - &who {blanks: {labels: [Day, Hour, From post, To company], rows: 1}}
      - &where {blanks: {labels: [Route or target]}}
      - &what {boxes: {labels: [March, Attack, Demolish, Reassign]}}
      - text: "---"
      - *who
      - *where
      - *what
      - text: "---"
      - *who
      - *where
      - *what

  day_track:
    title: Days
    subtitle: "{{ campaign.name }}"
    art: art/day.svg
    order: 25
    blocks:
      - track: {name: Day, first: 1, last: "{{ campaign.days }}"}
      - track: {name: Turn of the hour, text: "{{ campaign.turn_minutes | plural('minutes') }} each", first: 1, last: "{{ 60 // campaign.turn_minutes }}"}
      - heading: The order of the day
      - text: |
          1. **Morning.** Reset command points. Write orders.
          2. **Each hour.** Launch satellites, march, roll for breakdown, then fight.
          3. **Evening.** Check supply, feed or roll for the isolated, then repair.

  hour_track:
    title: Hours
    art: art/hour.svg
    order: 26
    blocks:
      - track: {name: Hour, text: Skip any in which nobody moves, first: 1, last: 24}

  march_aid:
    title: Marching
    subtitle: Miles and hexes in an hour
    art: art/march.svg
    order: 27
    blocks:
      - text: |
          {{ speed_table() }}

          - A company keeps the pace of its slowest unit. Carry part of a hex over to the next hour.
          - **Units** march {{ campaign.unit_endurance.hours | plural('hours') }} a day safely. For each hour more, roll a d{{ campaign.unit_endurance.die }} for each: on a 1 it breaks down.
          - **Ogres** march {{ campaign.record_endurance.hours | plural('hours') }}. For each hour more, roll a d{{ campaign.record_endurance.die }}: on a 1, cross off a tread.

  repair_aid:
    title: Repairs
    subtitle: Points, and days in the workshop
    art: art/wreck.svg
    order: 28
    blocks:
      - text: |
          {{ facility_table() }}

          {{ repair_table() }}

          {{ parts_table() }}
