cards:
  glory:
    title: Glory
    subtitle: Score each one every time it happens
    side: orks
    art: art/glory.svg
    order: 1
    blocks:
      - text: |
          {{ score_table() }}

          {{ results_table() }}

  mek:
    title: Mek actions
    subtitle: Instead of attacking
    side: orks
    art: art/mek.svg
    order: 2
    blocks:
      - text: |
          The Mek spends loot from his own or an adjacent hex. [Any of these actions moves the Build track on one step.](ruling:what_is_a_conversion)

          {{ briefs('repair', 'wagon_repair', 'upgrade', 'build') }}
      - heading: Getting the loot
      - text: |
          {{ briefs('tread_theft', 'dats_ours', 'hauling') }}

          | Carrier | Nobz | Mek | Trukk |
          |---|:-:|:-:|:-:|
          | Markers | {{ units.nobz.carry }} | {{ units.mek.carry }} | {{ units.trukk.carry }} |

  rolls:
    title: Special rolls
    side: orks
    art: art/trukk.svg
    order: 3
    blocks:
      - text: |
          {{ briefs('still_movin') }}

          {{ rolls('still_movin') }}

          {{ rolls('still_works', 'klaw_ram') }}

          [Reroll a system that has nothing left.](ruling:krushaz_table)

  mishaps:
    title: Bad ideas
    subtitle: What to do when they go wrong
    side: orks
    art: art/buggy.svg
    order: 4
    blocks:
      - text: |
          {{ briefs('red_paint') }}

          {{ briefs('ram') }}

          {{ rolls('crash') }}

          {{ briefs('misfire') }}
      - blanks: {labels: [Riding in Trukk A, Riding in Trukk B]}

  tracks:
    title: Tracks
    subtitle: For every battle
    art: art/looted_tread.svg
    order: 5
    blocks:
      - track: {name: Glory, first: 0, last: 14}
      - boxes: {labels: [The Orks have had a disaster]}
      - track:
          name: Theft total
          text: Shared by all Nobz; each {{ rules.tread_theft.per }} make a marker
          first: 0
          last: "{{ rules.tread_theft.per - 1 }}"

  doom_tracks:
    title: Field tracks
    subtitle: "{{ scenarios.loot_da_doom_tank.name }}"
    art: art/turn.svg
    order: 6
    blocks:
      - track: {name: Turn, first: 1, last: "{{ scenarios.loot_da_doom_tank.turns }}"}
      - track: {name: Loot value, text: Carried or spent, first: 0, last: "{{ scenarios.loot_da_doom_tank.victory.collect.count }}"}

  yard_tracks:
    title: Scrapyard tracks
    subtitle: For the wagon and the Squiggoth
    art: art/build.svg
    order: 7
    blocks:
      - track: {name: Build Da Bigger Wagon, text: Any Repair or Upgrade counts too, first: 0, last: "{{ scenarios.crossing_da_scrapyard.victory.achieve.count }}"}
      - track:
          name: Hides lost this turn
          text: At {{ rules.enrage.hides }}, Enrage
          first: 0
          last: "{{ rules.enrage.hides }}"
