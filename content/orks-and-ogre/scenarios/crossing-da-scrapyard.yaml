name: Crossing da Scrapyard
number: 1
map: scrapyard
text: >-
  Start here. The Orks bring nothing big, the Ogre brings itself, and everything in between is
  spare parts.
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
  This is where you learn the scrap trade. Get the Mek close enough to be shot at, and Ram at least once, for
  your education. Any map with a command post will do, including the base game’s.
