name: Crossing da Scrapyard
number: 1
map: scrapyard
text: >-
  Start here. An Ogre is coming for the Orks’ command post, and the Orks have nothing big to stop it with. They
  regard it as a delivery of spare parts.
forces:
  orks:
    setup: ork_zone
    units: {boyz: 4, nobz: 2, trukk: 2, buggy: 3, battlewagon: 2, kannon: 2, mek: 1, command_post: 1}
    within: {command_post: post}
  ogre:
    enters: entry_edge
    units: {mark_iii: 1}
first: ogre
victory:
  - {side: ogre, destroy: command_post}
  - side: orks
    immobilize: mark_iii
    text: Destroy the Ogre, or cut it to Move 0, while the post still stands.
  - side: orks
    name: Build Da Bigger Wagon
    achieve: conversion
    count: 3
    text: >-
      The Mek finishes {{ this.victory.achieve.count | plural('conversion actions') }}. This counts as holding the post,
      whatever happens to it afterward.
notes: >-
  Rob the Ogre with your Nobz, get the loot to the Mek, and Ram at least once, for your education. Any map with a
  command post will do. As written, bots find that the Ogre nearly always wins, so play for Glory. For an even game, use
  the variant below.
variants:
  fair-fight:
    name: A fair fight
    text: >-
      This edition’s variant. The Ogre was left parked overnight, and the Mek got to it first.
    forces:
      ogre:
        lost: {mark_iii.missile: 2, mark_iii.main: 1, mark_iii.ap: 8, mark_iii.track: 1}
    notes: >-
      In two playtests by bots, the Orks won about half, sometimes with the wagon. No people have tried either version.
