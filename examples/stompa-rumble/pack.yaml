id: stompa-rumble
title: Stompa Rumble
subtitle: House rules for Orks & Ogre
description: Untested at the table. Two weak options get a reason to exist, and the Stompa gets a battle.
version: "0.1"
extends: orks-and-ogre

rules:
  combined_fire:
    figures: {attack: 7}  # was 5, when the same two guns could pool to 6
units:
  kannon: {range: 4}  # indirect fire; was 3, the same as the stronger direct fire
