name: Loot da Doom Tank
number: 2
map: field
turns: 8
text: >-
  For your second game. A Gargant is parked across three farms, and a Mark V has been sent to ask it to leave. Each
  side wants to stop the other’s giant from moving.
forces:
  orks:
    setup: gargant_zone
    units: {gargant: 1, boyz: 3, nobz: 2, trukk: 2, buggy: 2, battlewagon: 2, mek: 1}
    within: {gargant: gargant_zone}
  ogre:
    enters: [north_edge, east_edge, south_edge, west_edge]
    units: {mark_v: 1}
    entry_chosen_by: orks
    text: Place the Gargant first.
first: ogre
victory:
  - &stop {side: orks, immobilize: mark_v, text: "Destroy the Ogre, or cut it to Move 0."}
  - &fallback
    side: orks
    name: The fallback
    all: [{achieve: gargant_down}, {collect: looted_tread, count: 6}]
    text: Gargant at Move 0, loot worth {{ this.victory.collect.count }}.
  - &halt
    side: ogre
    immobilize: gargant
    at_end: true
    text: The Gargant is destroyed or at Move 0.
  - &last
    side: orks
    survive: gargant
    text: The Gargant can still move.
notes: >-
  The Mark V is better at a distance, and the Gargant up close. Fire the Bomms early and the threat is gone; save
  them and you may lose the Legz to deliver them. If the Gargant is stopped, the fallback lets you win with its
  pieces. Score Glory as usual either way. As written, bots find that the Orks nearly always win. For an even
  game, use the variant below.
variants:
  fair-fight:
    name: A fair fight
    forces:
      orks:
        units: {battlewagon: 0}
        lost: {gargant.track: 25}
      ogre:
        lost: {mark_v.ap: 12}
    victory:
      - *stop
      - {<<: *fallback, all: [{achieve: gargant_down}, {collect: looted_tread, count: 2}]}
      - *halt
      - *last
    notes: >-
      In this edition’s variant, the Mark V has swapped its AP guns for a workshop. In two playtests by bots, the Orks
      won about half, sometimes by the fallback, and most games ran their eight turns. No people have tried either
      version.
