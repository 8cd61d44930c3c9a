score:
  name: Glory
  side: orks

  events:
    ram:
      points: 1
      who: trukk
      target: {who: ogre_class}
      needs: ram
      when: ram
      if: {harmed: enemy}
      text: A Trukk lands a Ram on something [[Ogre-class]]
    theft:
      points: 1
      who: nobz
      target: {who: ogre_class, has: track}
      needs: tread_theft
      when: looted_tread
      if: {target_move_at_least: rules.still_movin.move}
      text: Nobz steal a marker from a unit that had Move {{ rules.still_movin.move }} or more
    tinkering:
      points: 1
      who: mek
      needs: conversion
      when: conversion
      if: {enemy_within: figures.under_fire_range}
      text: A Mek who is [[under fire]] does a conversion action anyway
    burnout:
      points: 1
      needs: burnout
      when: burnout
      text: An overcharged gun fires and burns out
    near_miss:
      points: 1
      who: buggy
      target: {who: ogre_class, has: attack}
      when: is_attacked
      if: {killed: false}
      text: An Ogre-class weapon shoots at a Buggy, and the Buggy lives
    died_rich:
      points: 1
      needs: hauling
      when: is_destroyed
      if: {carrying: true}
      text: An Ork unit dies [[carrying]] loot
    rampage:
      points: 2
      who: squiggoth
      needs: enrage
      when: trampling
      text: An Enraged Squiggoth kills something, on either side
    parting_shot:
      points: 2
      who: gargant
      needs: parting_shot
      when: parting_shot
      text: A Gargant’s [[last gun]] fires its parting shot
    martyr:
      points: 2
      who: mek
      needs: conversion
      when: is_destroyed
      if: {marked: has_tinkered}
      text: The Mek dies with a conversion action to his name

  results:
    miserable_loss:
      name: Miserable Loss
      outcomes: [lost, draw]
      score: 0-1
      text: You were flattened, and not even loudly.
    good_scrap:
      name: Good Scrap
      outcomes: [lost, draw]
      score: 2-4
      text: You lost, but the Ogre rattles now.
    propa_fight:
      name: Propa Fight
      outcomes: [lost, draw]
      score: 5+
      text: Only the paperwork says you lost.
    victory_somehow:
      name: Victory, Somehow
      outcomes: won
      score: 0-3
      text: Nobody can explain it, least of all the Ogre.
    waaagh:
      name: WAAAGH
      outcomes: won
      score: 4+
      text: This is just what nature intended.
    legendary_stupidity:
      name: Legendary Stupidity
      score: 7+
      needs: disaster
      priority: 1
      condition: Needs a [[disaster]].
      text: Nobody will believe you.
