format: 1
id: river-crossing
title: River Crossing
subtitle: A battle for three sides
description: An Ogre must take a bridge town before help arrives. Untested at the table.
version: "0.1"
language: en
extends: ogre-base
credits:
  - The scenario, its map and the Siege Ogre are model-made. None of them is official.
sides:
  militia: {name: Militia, color: "#1f4a73"}
  lancers: {name: Lancers, color: "#e0a640"}
terrain:
  forest: {name: Forest, art: forest, color: "#c4d8a8", cost: {hover: 2, armor: 2}, defense: {infantry: x2}}
  town: {name: Town, art: town, cost: {hover: 2}, defense: {infantry: x3, armor: x2, hover: x2, structure: +2}}
  swamp: {name: Swamp, art: swamp, cost: {infantry: 1, hover: 1, other: 2}}
  river: {name: River, art: water, color: "#a9cfe6", line: shore, barrier: true, open_to: [hover, giant], cost: {giant: 2}}
  road: {name: Road, line: road, cost: 1}
records:
  siege_ogre:
    name: Siege Ogre
    side: ogre
    points: 110
    systems:
      main: {name: Main battery, attack: 4, range: 3, defense: 4}
      secondary: {name: Secondary, attack: 3, range: 2, defense: 3, count: 2}
      rack: {name: Missile rack, attack: 6, range: 5, defense: 4, count: 2, fires_from: missiles}
      ap: {name: AP gun, attack: 1, range: 1, defense: 1, count: 6, only_against: [infantry, command_post]}
    stores:
      missiles: {name: Missiles, count: 8, lost_with_rack: 1}
    track:
      name: Treads
      total: 45
      bands: [{left: 45-31, move: 3}, {left: 30-16, move: 2}, {left: 15-1, move: 1}, {left: 0, move: 0}]
