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
          The Mek spends loot from his own or an adjacent hex. [Each of these actions advances the Build track.](ruling:what_is_a_conversion)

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
    art: art/theft.svg
    order: 5
    blocks:
      - track: {name: Glory, first: 0, last: 14}
      - boxes: {labels: [The Orks have had a disaster]}
      - track:
          name: Theft total
          text: Shared by all Nobz; each {{ rules.tread_theft.per }} make a marker
          first: 0
          last: "{{ rules.tread_theft.per - 1 }}"

  # Each map has the tracks of its own scenarios. These two say what moves a track, and what comes off one.
  yard_tracks:
    title: A turn
    subtitle: And what to keep track of
    art: art/turn.svg
    order: 6
    blocks:
      - text: |
          1. **Recover** vehicles that have missed a turn.
          2. **Move** and ram, an Enraged Squiggoth first. Infantry get on and off Trukks.
          3. **Fire,** steal treads, or have the Mek spend loot.
          4. **Move** Buggies again.

          {{ terrain_table() }}
      - heading: The tracks beside the maps
      - text: |
          **Build.** Advance it for each Repair, Upgrade or Build. In the first scenario the Orks win at {{ scenarios.crossing_da_scrapyard.victory.achieve.count }}.

          **Hides lost.** Start from nothing in each player’s turn. At {{ rules.enrage.hides }} the Squiggoth is Enraged, or sooner with a toothache.

          **Loot value.** Count all the loot that the Orks are carrying or have spent.

          **Turn.** Advance it when both sides have played.

  doom_tracks:
    title: Ramming
    subtitle: What it does to treads, Legz and Hides
    art: art/looted_tread.svg
    order: 7
    blocks:
      - text: |
          Ram while you move, as in *Ogre*. A Trukk has a Ram of its own.

          **A big unit rams a vehicle,** up to {{ combat.ramming.per_turn | plural('times') }} a turn: {{ combat.ramming.disables }} disables it, and any other roll destroys it. A Kannon or a disabled vehicle is simply crushed.

          **A vehicle rams a big unit,** and is destroyed. Whoever rammed, the big unit loses {{ combat.ramming.treads.other | plural('boxes') }}, or {{ combat.ramming.treads.battlewagon }} to a Battlewagon and {{ combat.ramming.treads.half_track }} to a Half-track.

          **A big unit rams another,** once, and stops short. [The victim loses nothing, and the rammer loses {{ combat.ramming.recoil | plural('boxes') }}.](ruling:giant_rams) The Gargant then uses its klaw.

          **A Buggy rams a vehicle** at {{ combat.ramming.hover_attack }} times its Attack, and is destroyed.

          {{ rolls('klaw_ram') }}
