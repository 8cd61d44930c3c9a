format: 1
id: both-systems
title: Both Systems
extends: [ogre-2300, ogre-campaign]
print: {bag: 6x8in}
units:
  lancer:
    name: Lancer
    side: colony
    counters: 3
    caption: scout
    kind: hover
    unit_class: gev
    armor: 50
    speed: 180
    main_weapon: cannon
    weapons:
      cannon: {name: Cannon, dp: 70, meters: 3000}
      machine_gun: {dp: 4, meters: 900, count: 2, range: 2}
      missile: {ep: 25, tamped: true, meters: 6000, missiles: 3, attack: 6}
