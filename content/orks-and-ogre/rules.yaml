glossary:
  ogre_class:
    term: Ogre-class
    text: >-
      The Stompa, Squiggoth and Gargant. Each takes damage box by box on a record card, and some rules
      work only against their kind.
  under_fire:
    term: Under fire
    text: >-
      An enemy that still has an Attack is within Range {{ figures.under_fire_range }} of the unit, with a
      line of sight to it.
  carrying:
    term: Carrying
    text: >-
      Having picked up a Looted Tread, which then travels with the unit. Carry, in a unit’s entry, is how
      many loot markers it can hold. Any more drop into its hex at once.
  last_gun:
    term: Last gun
    text: >-
      The only weapon of its name left on a record card. Names count and batteries do not: all of a
      Gargant’s Supa-shootas share one last gun.
  crossed_off:
    term: Crossed off
    text: Said of a lost weapon or movement box. It does nothing unless a Mek repairs it.
  disaster:
    term: Disaster
    text: >-
      A self-inflicted one: an Ork special rule harms or destroys an Ork unit. Burnt-out blastas, trampled
      friends, passengers lost in a Ram and Kannon shells gone astray all count. You need one for
      {{ score.results.legendary_stupidity.name }}.

figures:
  under_fire_range: 2

combat:
  ramming:
    treads: {battlewagon: 2, half_track: 2}
    dice: {gargant: 4}

rules:
  red_paint:
    name: Red paint job
    who: buggy
    makes: red_paint
    gives: disaster
    figures: {move: 4/2, attack: 1, uses: 1}
    text: >-
      Once a game, announce it for one Buggy before that Buggy moves. It has Move {{ this.move }} for the turn,
      and at once suffers an attack from its own engine.
    effects:
      - when: before_moving
        uses: uses
        do:
          - {mark: red_paint, until: turn_ends}
          - {set: move, to: move}
          - {attack: attack, whom: self}
          - {if: {harmed: friend}, give: disaster}

  transport:
    name: Passengers
    who: trukk
    target: {who: infantry, side: friend}
    optional: true
    text: A Trukk has room for one infantry counter, besides its loot.
    effects:
      - {when: always, do: {allow: passengers}}
  ram:
    name: Ram
    who: trukk
    target: {side: enemy}
    order: 1
    figures: {attack: 2, range: 0, treads: 2}
    text: >-
      A Trukk that drives into an occupied hex may Ram, in place of the base game’s way of fighting there. Roll
      Attack {{ this.attack }}, at Range {{ this.range }}, on the combat table. If you aim at the movement track of an
      [[Ogre-class]] unit, skip the roll and cross off {{ this.treads | plural('boxes') }}. Hit or miss, the Trukk is destroyed.
    effects:
      - when: ramming
        range: range
        do:
          - {if: {part: track}, cross_off: treads}
          - {if: {part: other}, attack: attack}
          - destroy: self
  crash:
    name: Crash roll
    who: trukk
    target: {who: infantry, side: friend}
    order: 2
    text: Roll for the passengers of a Trukk that Rams. Those who live land in the target’s hex.
    roll:
      - {die: 1-3, text: Nobody gets out., gives: disaster}
      - {die: 4-5, text: Nobz live; Boyz do not., do: {if: {target_is: nobz}, unload: target}}
      - {die: 6, text: Nobz or Boyz live., do: {unload: target}}
    effects:
      - when: is_wrecked
        do: [{roll: table}, {if: {target_aboard: true}, give: disaster}]

  direct_fire:
    name: Direct fire
    who: kannon
    figures: {attack: 5, range: 3}
    text: Attack {{ this.attack }} at Range {{ this.range }}.
    effects:
      - {when: firing, attack: attack, range: range}
  indirect_fire:
    name: Indirect fire
    who: kannon
    instead_of: direct_fire
    text: Attack {{ units.kannon.attack }} at Range {{ units.kannon.range }}.
    effects:
      - {when: firing}
  move_or_fire:
    name: Move or fire
    who: kannon
    makes: kannon_moved
    order: 1
    text: A Kannon does one or the other in a turn, never both.
    effects:
      - {when: moves, do: [{mark: kannon_moved, until: turn_ends}, {forbid: firing}]}
  misfire:
    name: Misfire
    who: kannon
    gives: disaster
    order: 2
    figures: {roll: 1}
    text: >-
      If the attack die shows {{ this.roll }}, the shell hits a random adjacent unit instead,
      whoever that belongs to. No refunds.
    effects:
      - when: rolls
        if: {die: roll}
        do:
          - withdraw: gun
          - {attack: gun, whom: beside_target}
          - {if: {harmed: friend}, give: disaster}

  tread_theft:
    name: Tread theft
    who: nobz
    target: {who: ogre_class, has: track}
    makes: looted_tread
    figures: {per: 5}
    text: >-
      When Nobz assault an [[Ogre-class]] unit, each {{ this.per | plural('movement boxes') }} that they destroy leave
      one Looted Tread marker at the scene.
    effects:
      - when: attacks
        if: {part: track, target_is_not: squiggoth}
        do: {every: per, do: {make: looted_tread}}
  still_movin:
    name: Still movin’, boss
    who: nobz
    target: {who: ogre_class, has: track}
    needs: tread_theft
    makes: last_move
    order: 1
    figures: {move: 2, attack: 2}
    text: Roll for each Nobz unit that tries a theft on a victim with Move {{ this.move }} or more.
    roll:
      - die: 1
        text: The Nobz are dragged one hex in the victim’s direction of travel, and suffer Attack {{ this.attack }}.
        gives: disaster
        do:
          - drag: self
          - {attack: attack, whom: self}
          - {if: {harmed: friend}, give: disaster}
      - {die: 2-5, text: Nothing but noise.}
      - {die: 6, text: "They ride the tread, and may move one extra hex at once.", do: {extra_move: 1}}
    effects:
      - when: tread_theft
        if: {target_move_at_least: move}
        once: a_turn
        do: {roll: table}

  hauling:
    name: Hauling
    who: [nobz, mek, trukk]
    needs: looted_tread
    figures: {slowdown: 1}
    text: >-
      Loot is a real thing in a real hex. It lies there until somebody fetches it or the game ends.
      Nobz or a Mek lose {{ this.slowdown }} Move while [[carrying]] any.
    effects:
      - when: always
        do:
          - haul: looted_tread
          - {if: {carrying: true, is: infantry}, change: move, by: -slowdown}

  conversions:
    name: Conversion actions
    who: mek
    needs: looted_tread
    text: >-
      A Mek with a Looted Tread in his own or an adjacent hex may give up his attack to Repair, Upgrade or
      Build. Spent markers leave the map.
    effects:
      - {when: conversion, do: {mark: has_tinkered}}
  repair:
    name: Repair
    who: mek
    target: {who: [stompa, squiggoth, gargant], side: friend, has: boxes}
    needs: conversions
    spends: looted_tread
    gives: conversion
    order: 1
    figures: {cost: 1, range: 1}
    text: >-
      Spend {{ this.cost }} loot. A friendly Stompa or Squiggoth within Range {{ this.range }} gets back one
      [[crossed off|crossed-off]] weapon or movement box.
    brief: >-
      Spend {{ this.cost }} loot. A Stompa or Squiggoth within Range {{ this.range }} gets back one weapon or movement
      box. *Ruling:* so can a Gargant, but not a fired Bomm.
    effects:
      - {when: instead_of_firing, range: range, spend: looted_tread, cost: cost, do: [{restore: 1}, {give: conversion}]}
  wagon_repair:
    like: repair
    name: Repair a wagon
    target: {who: [battlewagon, half_track], has: null}
    order: 2
    text: Repair also works on a friendly Battlewagon.
    brief: "Same cost and range. *Ruling:* it clears a Battlewagon’s D."
    effects:
      - {when: instead_of_firing, range: range, spend: looted_tread, cost: cost, do: [{recover: target}, {give: conversion}]}
  upgrade:
    name: Upgrade
    who: mek
    target: {who: battlewagon, side: friend}
    needs: conversions
    spends: looted_tread
    makes: half_track
    gives: conversion
    order: 3
    figures: {cost: 2, range: 1}
    text: >-
      Spend {{ this.cost }} loot, all of it from the Mek’s hex or adjacent ones. A friendly Battlewagon within
      Range {{ this.range }} is a Half-track from now on, with Move {{ units.half_track.move }} and
      Defense {{ units.half_track.defense }}. Swap its counter.
    effects:
      - {when: instead_of_firing, range: range, spend: looted_tread, cost: cost, do: [{replace: half_track}, {give: conversion}]}
  build:
    name: Build
    who: mek
    needs: conversions
    spends: looted_tread
    gives: conversion
    order: 4
    figures: {cost: 1}
    text: Spend {{ this.cost }} loot to move the Build track on one step, in a scenario that has one.
    effects:
      - {when: instead_of_firing, if: {goal_is: conversion}, spend: looted_tread, cost: cost, do: {give: conversion}}

  overcharge:
    name: Overcharged blasta
    who: stompa.mega_blasta
    instead_of: normal
    gives: [burnout, disaster]
    figures: {attack: 6, roll: 1}
    text: >-
      Announce it before a Mega-blasta fires, and it has Attack {{ this.attack }}. If the attack die
      shows {{ this.roll }}, resolve the shot as usual, then cross off the gun and count eyebrows.
    brief: &overcharge Attack {{ this.attack }}. On a {{ this.roll }}, it fires and is crossed off.
    effects:
      - when: firing
        attack: attack
        do:
          - {if: {die: roll}, cross_off: gun}
          - {if: {die: roll}, give: [burnout, disaster]}

  enrage:
    name: Enrage
    who: squiggoth
    makes: enrage
    gives: disaster
    figures: {hides: 8}
    text: >-
      Lose {{ this.hides }} or more Hides in one turn, and on its next the Squiggoth steers itself. It spends
      all of its Move heading for the nearest unit, of either side; the Ork player breaks ties. If it
      enters an occupied hex, it fights whoever is there.
    brief: >-
      After losing {{ this.hides }} or more Hides in one turn, it spends its next Move heading for the nearest
      unit of either side (Orks break ties). *Ruling:* it stops at the first occupied hex and makes one Tusk attack.
    effects:
      - {when: loses_boxes, if: {boxes_lost: hides}, once: a_turn, do: {mark: enrage}}
      - when: turn_starts
        if: {marked: enrage}
        do:
          - unmark: enrage
          - charge: nearest
            do:
              - attack: records.squiggoth.systems.tusks.attack
              - {if: {harmed: friend}, give: disaster}
              - {if: {killed: true}, give: trampling}

  gargant_overcharge:
    like: overcharge
    name: Overcharged blasta
    who: gargant.mega_blasta
    figures: {attack: 7}
    text: >-
      As the Stompa’s, but with Attack {{ this.attack }}. On a {{ this.roll }} the shot lands and then the gun
      is [[crossed off]].
    brief: *overcharge
  combined_fire:
    name: Combined fire
    who: [gargant.battery_a, gargant.battery_b]
    instead_of: pooled
    order: 1
    figures: {attack: 5, range: 2}
    text: >-
      While Battery A or B has both its guns, the pair may fire at one target as one Attack {{ this.attack }}, at
      Range {{ this.range }}. A battery that loses a gun loses this trick for good.
    brief: An intact Battery A or B may fire as one Attack {{ this.attack }}.
    effects:
      - {when: firing, if: {intact: true}, guns: 2, attack: attack, range: range}
  klaw_ram:
    name: Power klaw ram
    who: gargant.krushaz
    order: 2
    figures: {rolls: 2}
    text: >-
      When the Gargant enters an occupied hex or rams a neighbor, ram as usual and add the Krushaz.
      Roll {{ this.rolls | plural('times') }} for a system on the victim’s card, and hit each with
      Attack {{ records.gargant.systems.krushaz.attack }}. A repeat is hit again. Nobody gets to aim.
    brief: The Krushaz hit {{ this.rolls | plural('random systems') }} too.
    roll:
      - {die: 1, text: Missile, if: {target_has: missile}, do: {attack: &krushaz records.gargant.systems.krushaz.attack, part: missile}}
      - {die: 2, text: Main battery, if: {target_has: main}, do: {attack: *krushaz, part: main}}
      - {die: 3, text: Secondary battery, if: {target_has: secondary}, do: {attack: *krushaz, part: secondary}}
      - {die: 4, text: AP gun, if: {target_has: ap}, do: {attack: *krushaz, part: ap}}
      - {die: 5-6, text: Treads, if: {target_has: track}, do: {attack: *krushaz, part: track}}
    effects:
      - when: rams
        do:
          - {if: {target_lacks: card}, attack: *krushaz}
          - {if: {target_has: card}, repeat: rolls, do: {roll: table}}
  still_works:
    name: It still works, boss
    who: gargant
    order: 3
    figures: {penalty: 1, minimum: 1, legz: 1}
    text: The first time that each kind of weapon loses its [[last gun]], roll before you cross it off.
    brief: Roll when a last gun is first lost.
    roll:
      - die: 1
        text: It blows up without firing. Cross off {{ this.legz }} of the Legz as well.
        gives: disaster
        do: [{cross_off: legz, whom: self}, {give: disaster}]
      - {die: 2-4, text: It is just gone.}
      - die: 5-6
        text: It fires at once, with {{ this.penalty }} less Attack but at least {{ this.minimum }}. Then it is gone.
        gives: parting_shot
        do:
          - {if: {in_range: true}, give: parting_shot}
          - {if: {in_range: true}, attack: gun, less: penalty, at_least: minimum}
    effects:
      - {when: loses_gun, if: {last_gun: true}, once: a_weapon, do: {roll: table}}
  dats_ours:
    like: tread_theft
    name: Dat’s ours now
    target: {who: gargant, side: friend}
    gives: disaster
    order: 4
    figures: {worth: 2, move: 1}
    text: >-
      Tread theft works on a Gargant’s Legz. Each marker from a Gargant is worth {{ this.worth }} toward
      upgrades and building.
    effects:
      - when: firing
        if: {part: track, target_move_at_most: move}
        do:
          - {every: per, do: {make: looted_tread, worth: worth}}
          - {if: {harmed: friend}, give: disaster}

  lure:
    name: Squiggoth path
    who: squiggoth
    target: {who: command_post, side: friend}
    needs: enrage
    makes: lure
    gives: post_trampled
    only_in: ere-we-go
    figures: {range: 1}
    text: >-
      Start the Lure marker on the command post. An Enraged Squiggoth treats it as a unit with no Attack,
      and must head for it when it is the nearest. Entering that hex flattens the post.
    brief: "An Enraged Squiggoth counts the Lure on the post as a unit. *Ruling:* it wins ties for nearest."
    effects:
      - {when: always, do: {allow: lure}}
      - {when: trampling, do: {give: post_trampled}}
  fallback:
    name: The fallback
    who: gargant
    optional: true
    gives: gargant_down
    only_in: loot-da-doom-tank
    text: >-
      For Orks who have lost their Gargant. *Ruling:* it opens as soon as the Gargant is at Move 0, and counts loot
      that is carried or already spent.
    brief: It opens at Gargant Move 0. Count loot carried or spent.
    effects:
      - {when: loses_boxes, if: {move_at_most: 0}, do: {give: gargant_down}}

rulings:
  marks_are_ogre_class:
    about: glossary.ogre_class
    text: So are the Ogre Marks. Otherwise there would be nothing to rob.
  no_line_of_sight:
    about: glossary.under_fire
    text: The base game has no line of sight, so ignore that part.
  which_last_gun:
    about: glossary.last_gun
    text: A fired Bomm is gone, and does not count.
  what_is_a_disaster:
    about: glossary.disaster
    text: >-
      It is harm to a friend from a special rule’s die roll, from Enrage, or from looting your own Gargant.
      The loss of a ramming Trukk is merely the plan.

  ramming_not_overrun:
    text: >-
      Play with ramming, not overrun. An *assault* is fire from the same hex or the next. A unit’s direction of
      travel is the last hexside that it crossed; the rose on each map numbers the six directions. A disabled unit
      misses its next whole turn.
  unit_classes:
    order: 1
    text: >-
      For ramming and terrain, each Ork unit is what its entry says it counts as. Those of the Trukk, the Mek
      and the Gargant are our choice.
  per_squad:
    order: 2
    text: >-
      Infantry Attack and Defense are for each squad, and all of a side’s squads in a hex defend as one. They split
      and merge as in the base game; make change with the spare counters.
  big_targets:
    order: 3
    text: >-
      Attack Legz and Hides as you would treads. Tusks and Krushaz fire like any gun, even after a ram, but cannot
      be targeted. A Stompa’s AP guns work as an Ogre’s, with Defense {{ records.stompa.systems.ap.defense }}. A big
      unit is destroyed when all of its boxes are crossed off.

  buggy_hits:
    about: units.buggy
    text: Only an X is a hit. A disabled Buggy has survived, and each attack that it survives scores.
  red_paint_attack:
    about: rules.red_paint
    text: >-
      The engine has Attack {{ rules.red_paint.attack }}, and a D cancels the move. “Once a game” is for the whole
      side.
  passengers:
    about: rules.transport
    text: >-
      Getting on or off, in the Trukk’s hex or the next, takes the infantry’s move. They may start aboard.
      Passengers do not count for stacking, and cannot fire or tinker.
  what_a_ram_hits:
    about: rules.ram
    text: Ram only enemies. A Ram that does no harm scores no Glory.
  any_crash:
    # A card prints this, so it must outlast a house rule that removes the crash roll.
    about: units.trukk
    text: >-
      Make the crash roll however the Trukk dies, once for the counter; a Mek rolls as Boyz. Survivors land where it
      died, keep their loot and may fire.
  scatter:
    about: rules.misfire
    text: >-
      Roll on the map’s rose for a hex beside the target, then attack the biggest thing there afresh. An empty hex
      is a miss.
  stray_shells:
    about: rules.misfire
    order: 1
    text: >-
      Roll even for a sure kill. A stray hits a big unit’s track, and cannot misfire again. The rest of a pool
      fires on the first die.
  theft_total:
    about: rules.tread_theft
    text: >-
      A counter attacks as one, or squad by squad. Keep one running total for each victim, shared by all Nobz. Each
      marker lands in the Nobz’ hex, and scores by the victim’s Move before the attack. Hides yield no loot.
  drag_attack:
    about: rules.still_movin
    text: >-
      Roll after placing any loot, once a turn for a counter. Nobz with nowhere to be dragged stay put, and still
      suffer the Attack (a “Strength” in the original).
  picking_up:
    about: rules.hauling
    text: >-
      Picking up or dropping loot in your own hex is free, at any time in your turn. Only Nobz, Meks and Trukks
      carry it, and it is lost with its carrier. Carry is for a counter, not a squad.
  what_is_a_conversion:
    about: rules.conversions
    text: >-
      All three are conversion actions, and any of them is one step on the Build track. The Mek may spend loot that
      a neighbor is carrying.
  what_repair_mends:
    about: rules.repair
    text: >-
      It mends the Gargant too. One box is one weapon or one tread, and fired Bomms stay fired. Whatever is mended
      may fire that turn.
  mending_a_wagon:
    about: rules.wagon_repair
    text: A Battlewagon has no boxes, so there it clears a D.
  burnout_roll:
    about: rules.overcharge
    text: Roll even if the kill is automatic. Pooled overcharges share the die, and burn out together.
  enrage_timing:
    about: rules.enrage
    text: >-
      Count every Hide lost in one player’s turn. The beast goes first in the next Ork move, unless it is at Move 0.
      Nearest is by range, and only a Lure makes the post count. At the first occupied hex it makes one free Tusk
      attack (on a big unit, at the track) and no ram, then stops: in that hex if it is now empty, or else just short.
  gargant_counter:
    about: records.gargant
    text: Its counter is the usual size, with a bold frame, so that it fits its hex.
  no_second_chance:
    about: rules.combined_fire
    text: Repair does not bring it back.
  krushaz_table:
    about: rules.klaw_ram
    text: The klaw’s table is ours. Reroll an empty line. A victim with no card takes one attack.
  klaw_timing:
    about: rules.klaw_ram
    order: 1
    text: Treads take an ordinary tread attack. Being rammed earns no klaw.
  parting_shot:
    about: rules.still_works
    text: >-
      A burn-out gets no roll. The shot is at the unit that hit the gun (on a big unit, at the track). Out of range,
      there is no shot and no Glory.
  self_looting:
    about: rules.dats_ours
    text: >-
      Yes, your own Nobz may do this, once the Gargant is down to Move {{ rules.dats_ours.move }}, and it is a [[disaster]]. Such loot is worth {{ rules.dats_ours.worth }} for
      every purpose; flip it over to give change.
  lure_distance:
    about: rules.lure
    text: The original has the post “at Range {{ rules.lure.range }}” from everywhere. Use its true distance; it wins ties.

  result_priority:
    about: score.results
    text: >-
      {{ score.results.legendary_stupidity.name }} beats any other row that fits. A draw keeps its Glory and reads
      the rows for a loss. The objective picks the winner; Glory only names the result.
  reaching_the_post:
    order: 4
    text: >-
      The Ogre “reaches” the command post by destroying it, in any way it likes. In every scenario the Orks set up
      first and the Ogre moves first.
  doom_tank_ending:
    about: scenarios.loot-da-doom-tank
    text: >-
      The original asks only that the Gargant last {{ scenarios.loot_da_doom_tank.turns | plural('turns') }}; here
      it must still move, and the game ends then. If one ram stops both giants, the Orks win. The other Orks set up
      in the Gargant’s zone.
  scrapyard_ending:
    about: scenarios.crossing-da-scrapyard
    text: >-
      A finished wagon wins at once; play on for Glory if you like. Play stops when the post falls, so build first.
      The Ork zone is ours.
