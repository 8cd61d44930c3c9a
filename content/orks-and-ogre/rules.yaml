glossary:
  ogre_class:
    term: Ogre-class
    text: >-
      Any unit that has a record card, also called a *big unit*: the Stompa, the Squiggoth, the Gargant [and the Ogres
      themselves](ruling:marks_are_ogre_class). It takes damage box by box. Its *track* is the row of boxes that it
      moves on: an Ogre’s treads, a walker’s Legz or the Squiggoth’s Hides.
  under_fire:
    term: Under fire
    text: >-
      A unit is under fire when an enemy that still has an Attack is within Range {{ figures.under_fire_range }} of
      it, [whatever lies between them](ruling:no_line_of_sight).
  carrying:
    term: Carrying
    text: >-
      A unit that picks up loot carries it wherever it goes. The Carry figure in its
      entry is how many markers it can hold, and any more drop into its hex at once.
  last_gun:
    term: Last gun
    text: >-
      The only weapon of its name that is left on a record card. Go by name and not by battery, so all of a Gargant’s
      Supa-shootas share one last gun. [A Grot Bomm, the Gargant’s missile, is gone once it is
      fired.](ruling:which_last_gun)
  crossed_off:
    term: Crossed off
    text: >-
      A weapon or track box that has been destroyed is crossed off its card, and does nothing unless a Mek repairs it.
  disaster:
    term: Disaster
    text: >-
      Harm that the Orks do to themselves [through the die roll of a special rule, an Enraged Squiggoth, or the
      looting of their own Gargant](ruling:what_is_a_disaster). Burnt-out guns, lost passengers and friends hit by
      stray shells all count. [The loss of a ramming Trukk does not, since that was the
      plan.](ruling:what_is_a_disaster) Make a note of your first disaster, because the most glorious result of all
      requires one.

figures:
  under_fire_range: 2

combat:
  ramming:
    treads: {battlewagon: 2, half_track: 2}
    dice: {mark_iii: 0, mark_v: 0, gargant: 0, other: 0}
    recoil: 1

rules:
  red_paint:
    name: Red paint job
    who: buggy
    makes: red_paint
    gives: disaster
    figures: {move: 4/2, attack: 1, uses: 1}
    text: >-
      Once a game [for the whole side](ruling:red_paint_attack), you may announce that a Buggy which is about to move
      has been red all along. It has Move {{ this.move }} this turn, but first its own engine hits it with [Attack
      {{ this.attack }}. A D disables it and cancels the move](ruling:red_paint_attack).
    brief: >-
      Once a game, before it moves, one Buggy takes [Attack {{ this.attack }}](ruling:red_paint_attack). If unharmed,
      it has Move {{ this.move }} this turn.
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
    text: >-
      A Trukk has room for one infantry counter, besides its loot. [The infantry may start the game aboard. Getting on
      or off, in the Trukk’s hex or the next, takes their whole move, and the Trukk may drive before or after. While
      aboard they do not count for stacking, and cannot fire or spend loot, but they may fire in the turn that they get
      off.](ruling:passengers)
    effects:
      - {when: always, do: {allow: passengers}}
  ram:
    name: Ram
    who: trukk
    target: {side: enemy}
    order: 1
    figures: {attack: 2, range: 0, treads: 2}
    text: >-
      A Trukk may drive into [an enemy’s](ruling:what_a_ram_hits) hex and Ram it, and you choose which part it hits.
      Against the track of an [[Ogre-class]] unit there is no roll: cross off {{ this.treads | plural('boxes') }}.
      Against a weapon or a smaller unit, roll Attack {{ this.attack }} (at Range {{ this.range }}) on the combat
      table. Hit or miss, the Trukk is destroyed, and [only a Ram that does harm scores
      Glory](ruling:what_a_ram_hits).
    brief: >-
      A Trukk drives into an enemy’s hex and is destroyed. It takes {{ this.treads | plural('boxes') }} off a track
      with no roll, or hits anything else with Attack {{ this.attack }}. [However a Trukk dies](ruling:any_crash), its
      passengers make the crash roll.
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
    text: >-
      When a Trukk is destroyed, by its own Ram [or in any other way](ruling:any_crash), roll for its passengers.
      [Roll once for the whole counter, and treat a Mek as Boyz.](ruling:any_crash) Survivors land in the hex where it
      died, even if the enemy is in it. [They keep their own loot, and may fire that turn.](ruling:any_crash)
    roll:
      - {die: 1-3, text: Nobody gets out., gives: disaster}
      - {die: 4-5, text: "Nobz live, but Boyz do not.", do: {if: {target_is: nobz}, unload: target}}
      - {die: 6, text: Everybody lives., do: {unload: target}}
    effects:
      - when: is_wrecked
        do: [{roll: table}, {if: {target_aboard: true}, give: disaster}]

  direct_fire:
    name: Direct fire
    who: kannon
    figures: {attack: 5, range: 3}
    text: >-
      The Kannon fires with Attack {{ this.attack }} at Range {{ this.range }}.
    effects:
      - {when: firing, attack: attack, range: range}
  indirect_fire:
    name: Indirect fire
    who: kannon
    instead_of: direct_fire
    text: >-
      The Kannon lobs its shell instead, with Attack {{ units.kannon.attack }} at Range {{ units.kannon.range }}.
    effects:
      - {when: firing}
  move_or_fire:
    name: Move or fire
    who: kannon
    makes: kannon_moved
    order: 1
    text: >-
      A Kannon that moves cannot fire in the same turn, as the crew are still out of breath.
    effects:
      - {when: moves, do: [{mark: kannon_moved, until: turn_ends}, {forbid: firing}]}
  misfire:
    name: Misfire
    who: kannon
    gives: disaster
    order: 2
    figures: {roll: 1}
    text: >-
      If the attack die shows {{ this.roll }}, the shell goes astray, [so roll even for a sure
      kill](ruling:stray_shells). Roll again, and [find that number on the map’s compass rose: it points to a hex
      beside the target. Make a fresh attack on the biggest thing there](ruling:scatter), friend or foe; [an empty hex
      is a miss](ruling:scatter). [A stray shell hits a big unit in the track, and cannot misfire again. Any guns that
      pooled with the Kannon still fire at the target, using the first die.](ruling:stray_shells) There are no
      refunds.
    brief: >-
      When a Kannon’s attack die shows {{ this.roll }}, [roll on the map’s rose for a hex beside the target, and
      attack the biggest thing there afresh](ruling:scatter), friend or foe. [A big unit is hit in the track. Guns
      that pooled with the Kannon still use the first die.](ruling:stray_shells)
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
      When Nobz attack the track of an [[Ogre-class]] unit [from its own hex or the next](ruling:ramming_not_overrun),
      they keep what comes off. [Keep one running total of stolen boxes for each victim,
      shared by all Nobz.](ruling:theft_total) For every {{ this.per | plural('boxes') }} that they destroy, put a
      Looted Tread marker [in the hex of the Nobz who just attacked. Hides yield no loot.](ruling:theft_total)
    brief: >-
      Every {{ this.per | plural('boxes') }} that Nobz take off treads or Legz put a marker in their hex. [All Nobz
      share one running total for each victim.](ruling:theft_total)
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
    text: >-
      It is risky to unbolt a tread that is in use. If the victim of a theft had Move {{ this.move }} or more [before
      the attack](ruling:theft_total), roll a die, whether or not the Nobz hit. [Roll after placing any loot, and only
      once a turn for each counter. Nobz with nowhere to be dragged stay put, but still suffer the
      attack.](ruling:drag_attack)
    brief: >-
      Roll once a turn for Nobz who attack the treads or Legz of a unit with Move {{ this.move }} or more, hit or
      miss.
    roll:
      - die: 1
        text: The Nobz are dragged one hex in the victim’s direction of travel, and suffer Attack {{ this.attack }}.
        gives: disaster
        do:
          - drag: self
          - {attack: attack, whom: self}
          - {if: {harmed: friend}, give: disaster}
      - {die: 2-5, text: They hang on.}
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
      Loot lies in its hex until somebody goes and gets it, usually while being shot at. [Nobz, Meks and Trukks may
      pick it up or drop it in their own hex, for free, at any time in their turn. Carry is for the whole counter, and
      loot is lost when its carrier is destroyed.](ruling:picking_up) Nobz or a Mek lose {{ this.slowdown }} Move
      while [[carrying]] any.
    brief: >-
      [Picking up and dropping loot is free.](ruling:picking_up) Nobz or a Mek lose {{ this.slowdown }} Move while
      carrying.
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
      Instead of attacking, a Mek may spend loot from his own hex or an adjacent one, [even if a friend is carrying
      it](ruling:what_is_a_conversion), on one Repair, Upgrade or Build. Spent markers leave the map. [All three are
      conversion actions, and each advances the Build track by one space](ruling:what_is_a_conversion) in a scenario
      that uses it.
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
      Spend {{ this.cost }} loot, and a friendly Stompa, Squiggoth [or Gargant](ruling:what_repair_mends) within Range
      {{ this.range }} gets back one [[crossed off|crossed-off]] weapon or track box. [A mended weapon may fire that
      turn, but not even a Mek can unfire a Bomm, or do anything for a Gargant at Move 0.](ruling:what_repair_mends)
    brief: >-
      Spend {{ this.cost }} loot. A big Ork unit within Range {{ this.range }} gets back one weapon or track box, [but
      not a fired Bomm, nor a Gargant at Move 0](ruling:what_repair_mends).
    effects:
      - &mend
        when: instead_of_firing
        if: {target_is_not: gargant}
        range: range
        spend: looted_tread
        cost: cost
        do: [{restore: 1}, {give: conversion}]
      - {<<: *mend, if: {target_is: gargant, target_move_at_least: 1}}
  wagon_repair:
    like: repair
    name: Repair a wagon
    target: {who: [battlewagon, half_track], has: null}
    order: 2
    text: >-
      For the same price and at the same range, the Mek may hit a [disabled](ruling:mending_a_wagon) Battlewagon or
      Half-track until it starts. [It recovers at once, and may fire that turn.](ruling:mending_a_wagon)
    brief: >-
      At the same cost and range, [a disabled Battlewagon or Half-track recovers](ruling:mending_a_wagon).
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
      Spend {{ this.cost }} loot to turn a friendly Battlewagon within Range {{ this.range }} into a Half-track, with
      Move {{ units.half_track.move }} and Defense {{ units.half_track.defense }}. Swap its counter.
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
    text: >-
      Spend {{ this.cost }} loot on Da Bigger Wagon, a project that never reaches the map. It only advances the Build
      track, which wins the first scenario when it is full.
    effects:
      - {when: instead_of_firing, if: {goal_is: conversion}, spend: looted_tread, cost: cost, do: {give: conversion}}

  overcharge:
    name: Overcharged blasta
    who: stompa.mega_blasta
    instead_of: normal
    gives: [burnout, disaster]
    figures: {attack: 6, roll: 1}
    text: >-
      Before a Mega-blasta fires, you may turn the dial past the last number to give it Attack {{ this.attack }}. If
      the attack die shows {{ this.roll }}, resolve the shot as usual, then cross off the gun and count eyebrows.
      [Roll even if the kill is automatic. Overcharged guns that pool their fire share one die, and burn out
      together.](ruling:burnout_roll)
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
      If the Squiggoth loses {{ this.hides }} or more Hides [in one player’s turn](ruling:enrage_timing), it stops
      taking suggestions. [In the next Ork turn it moves first, unless it is at Move 0.](ruling:enrage_timing) It
      spends all of its Move heading for the nearest unit of either side, and the Ork player breaks ties. [Count the
      distance in hexes, and ignore a command post that has no Lure.](ruling:enrage_timing)


      [At the first occupied hex in its way, it makes one free Tusk attack instead of a ram, striking a big unit in
      the track. Then it stops: in that hex if it is now empty, or else just short of it.](ruling:enrage_timing) It
      may still fire as usual that turn.
    brief: >-
      If it loses {{ this.hides }} or more Hides in one turn, it next moves first, at full Move, toward the nearest
      unit of either side (Orks break ties). [It stops at the first occupied hex and makes one free Tusk
      attack.](ruling:enrage_timing)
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
      Before a Mega-blasta fires, you may overcharge it to Attack {{ this.attack }}. If the die shows {{ this.roll }},
      resolve the shot, and then the gun is [[crossed off]]. [Roll even for a sure kill; pooled guns burn out
      together.](ruling:burnout_roll)
    brief: *overcharge
  combined_fire:
    name: Combined fire
    who: [gargant.battery_a, gargant.battery_b]
    instead_of: pooled
    order: 1
    figures: {attack: 5, range: 2}
    text: >-
      While Battery A or B has both its guns, the pair may fire at one target as a single Attack {{ this.attack }}, at
      Range {{ this.range }}. A battery that loses a gun loses this trick for good, [even if the gun is
      repaired](ruling:no_second_chance).
    brief: An intact Battery A or B may fire as one Attack {{ this.attack }}.
    effects:
      - {when: firing, if: {intact: true}, guns: 2, attack: attack, range: range}
  klaw_ram:
    name: Power klaw ram
    who: gargant.krushaz
    order: 2
    figures: {rolls: 2}
    text: >-
      When the Gargant rams, [but not when it is rammed](ruling:klaw_timing), settle the ram as usual and then let the
      Krushaz have a rummage. Roll {{ this.rolls | plural('times') }} [on this table](ruling:krushaz_table) to pick
      parts of the victim, and attack each with Attack {{ records.gargant.systems.krushaz.attack }}, even if the same
      one comes up again. [Reroll a system that has nothing left.](ruling:krushaz_table) [Treads take an ordinary
      tread attack.](ruling:klaw_timing) [A victim with no card takes a single attack.](ruling:krushaz_table)
    brief: >-
      After it rams, the Krushaz attack {{ this.rolls | plural('random systems') }}.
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
    text: >-
      The first time that each kind of weapon loses its [[last gun]], [other than by burning
      out](ruling:parting_shot), roll before you cross it off. [A parting shot is fired at the unit that hit the gun,
      and at its track if it has one. If that unit is out of range, there is no shot and no
      Glory.](ruling:parting_shot)
    brief: Roll when a last gun is first lost.
    roll:
      - die: 1
        text: It blows up without firing. Cross off {{ this.legz }} of the Legz as well.
        gives: disaster
        do: [{cross_off: legz, whom: self}, {give: disaster}]
      - {die: 2-4, text: It is lost as usual.}
      - die: 5-6
        text: It fires a parting shot at once, with {{ this.penalty }} less Attack (but at least {{ this.minimum }}), and is then lost.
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
      [Once the Gargant is down to Move {{ this.move }} or less, your own](ruling:self_looting) Nobz may use Tread
      theft on its Legz, since it is hardly using them. [This is a [[disaster]].](ruling:self_looting) Each marker
      from a Gargant is worth {{ this.worth }} [for every purpose, and you flip it over to make
      change](ruling:self_looting).
    brief: >-
      Nobz may rob their own Gargant [at Move {{ this.move }} or less](ruling:self_looting). Its markers are worth
      {{ this.worth }}.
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
      Put the Lure marker on the command post. An Enraged Squiggoth counts it as a unit when looking for the nearest,
      [at its true distance, and the Lure wins ties](ruling:lure_distance). If the beast gets into that hex, the post
      is flattened.
    brief: >-
      An Enraged Squiggoth counts the Lure on the post as a unit, [which wins ties for nearest](ruling:lure_distance).
    effects:
      - {when: always, do: {allow: lure}}
      - {when: trampling, do: {give: post_trampled}}
  toothache:
    name: Toothache
    who: squiggoth
    optional: true
    needs: enrage
    only_in: ere-we-go/fair-fight
    figures: {hides: 3, roll: 1}
    text: >-
      The Squiggoth is Enraged if it loses a gun, or {{ this.hides }} Hides in one turn, or rolls a {{ this.roll }} when
      it fires.
    effects:
      - {when: loses_boxes, if: {boxes_lost: hides}, once: a_turn, do: {mark: enrage}}
      - {when: loses_gun, do: {mark: enrage}}
      - {when: attacks, if: {die: roll}, do: {mark: enrage}}
  ungrateful:
    name: Ungrateful
    who: squiggoth
    target: {side: friend}
    optional: true
    needs: enrage
    only_in: ere-we-go/fair-fight
    text: It blames the dentist. Any Ork unit wins a tie for nearest, as the Lure does.
    effects:
      - {when: always, do: {allow: lure}}
  fallback:
    name: The fallback
    who: gargant
    optional: true
    gives: gargant_down
    only_in: loot-da-doom-tank
    text: >-
      Orks who have lost their Gargant can still win by getting rich. This way of winning [opens as soon
      as the Gargant is at Move 0, and counts loot that is being carried](ruling:doom_tank_fallback) as well as loot
      already spent.
    brief: It opens at Gargant Move 0. Count loot carried or spent.
    effects:
      - {when: loses_boxes, if: {move_at_most: 0}, do: {give: gargant_down}}
  head_start:
    name: Head start
    who: mek
    optional: true
    only_in: [crossing-da-scrapyard/fair-fight, ere-we-go/fair-fight]
    figures: {markers: 1}
    text: As the first Ork turn starts, put {{ this.markers | plural('Looted Treads') }} in the Mek’s hex.
    brief: The Mek starts on {{ this.markers | plural('Looted Treads') }}.
    effects:
      - {when: turn_starts, once: a_game, do: {repeat: markers, do: {make: looted_tread}}}
  point_blank:
    name: Point blank
    who: gargant.grot_bomm
    optional: true
    only_in: loot-da-doom-tank/fair-fight
    figures: {attack: 12, range: 2}
    text: At Range {{ this.range }} or less the grot can see where he is going, and a Bomm has Attack {{ this.attack }}.
    brief: A Bomm has Attack {{ this.attack }} at Range {{ this.range }} or less.
    effects:
      - {when: firing, attack: attack, range: range}
  field_repairs:
    name: Field repairs
    who: mark_v
    optional: true
    only_in: loot-da-doom-tank/fair-fight
    figures: {guns: 2, treads: 5}
    text: >-
      As each Ogre turn starts, the Mark V mends {{ this.guns }} of its lost secondary batteries and {{ this.treads }}
      of its lost treads.
    brief: Each Ogre turn, first mend {{ this.guns }} secondaries and {{ this.treads }} treads.
    effects:
      - when: turn_starts
        do: [{restore: guns, part: secondary, whom: self}, {restore: treads, part: track, whom: self}]

# The rules mark the words that these explain, and the booklet lists them at the back.
rulings:
  ramming_not_overrun:
    name: Basic rules
    text: It speaks of overruns and facing, which the basic game of Ogre does without.
  reaching_the_post:
    name: The post
    text: It never says what “reaching” the post means, or who starts in every battle.
  unit_classes:
    name: Classes and rams
    text: It gives no ramming figures, and no class for the Trukk or Mek. We took the nearest match, and the larger one for the Gargant.
  giant_rams:
    name: Giant rams
    text: It describes a gun duel, and with the usual ramming dice the giants would wreck each other by the third turn.
  per_squad:
    name: Squads
    text: Its figures could be for a squad or a counter. Ogre counts by the squad.
  big_targets:
    name: Big units
    text: It gives Tusks, Krushaz and AP guns no Defense, and never says when a big unit dies.
  marks_are_ogre_class:
    name: Ogre-class
    text: It lists only Ork machines, which would leave nothing to rob.
  no_line_of_sight:
    name: Under fire
    text: It asks for a line of sight, and Ogre has none.
  which_last_gun:
    name: Last gun
    text: It does not say whether a fired Bomm counts.
  what_is_a_disaster:
    name: Disasters
    text: Its wording could make every Ram a disaster.
  buggy_hits:
    name: Buggies
    text: One hit kills a Buggy, yet it scores for surviving, so a D cannot be a hit.
  red_paint_attack:
    name: Red paint
    text: It gives the engine’s attack a Defense, which we read as its Attack.
  passengers:
    name: Passengers
    text: It has no rules for getting on or off.
  what_a_ram_hits:
    name: Trukk Rams
    text: It does not say whom you may Ram, or what counts as success.
  any_crash:
    name: Crashes
    text: It rolls only after a Ram, and forgets the Mek.
  scatter:
    name: Misfires
    text: It points to a scatter diagram that Ogre lacks.
  stray_shells:
    name: Stray shells
    text: It is silent on sure kills, pools and big targets.
  theft_total:
    name: Theft
    text: One hit is often too small to make a marker, so hits must add up.
  drag_attack:
    name: Dragging
    text: It gives the drag a Strength, which we read as its Attack, and does not say when to roll.
  picking_up:
    name: Hauling
    text: It never says how loot is picked up.
  what_is_a_conversion:
    name: Conversions
    text: It uses the term without defining it.
  what_repair_mends:
    name: Repair
    text: It leaves the Gargant off the list. Restarting a stopped one would undo the Ogre’s win.
  mending_a_wagon:
    name: Wagons
    text: It lets a Mek restore a Battlewagon’s boxes, and a Battlewagon has none.
  burnout_roll:
    name: Overcharge
    text: It is silent on sure kills, which would otherwise carry no risk.
  enrage_timing:
    name: Enrage
    text: It calls for normal combat, and Ogre has none between friends.
  gargant_counter:
    name: The Gargant
    text: It wants an oversized counter that fills only one hex.
  no_second_chance:
    name: Combined fire
    text: It says that the trick is lost “permanently”, and we take that to outrank a Mek.
  krushaz_table:
    name: The klaw
    text: It rolls for random systems, but has no table.
  klaw_timing:
    name: Klaw attacks
    text: It is silent on treads, and on being rammed.
  parting_shot:
    name: Parting shots
    text: It names no target.
  self_looting:
    name: Self-looting
    text: Only its own Nobz can rob a Gargant, and robbing a sound one wins too easily.
  lure_distance:
    name: The Lure
    text: It puts the post “at Range {{ rules.lure.range }}” from everywhere, which would nearly always be nearest.
  result_priority:
    name: Results
    text: Its rows overlap, and none covers a draw.
  doom_tank_fallback:
    name: The fallback
    text: It waits for a destroyed Gargant, by which time the Ogre has already won.

  # These two are printed in boxes, beside their scenarios.
  doom_tank_ending:
    about: scenarios.loot-da-doom-tank
    text: >-
      The game ends after {{ scenarios.loot_da_doom_tank.turns | plural('turns') }}, and the Gargant has survived only
      if it can still move. If one ram stops both giants, the Orks win. The other Orks set up
      in the Gargant’s zone.
  scrapyard_ending:
    about: scenarios.crossing-da-scrapyard
    text: >-
      A finished wagon wins at once, though you may play on for Glory. Play stops when the post falls, so build
      first. The Orks’ setup zone is this edition’s choice.
