name: Loot da Doom Tank
number: 2
map: field
turns: 8
text: >-
  For your second game. A Gargant is parked across three farms. A Mark V has been sent
  to ask it to leave.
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
  - {side: orks, immobilize: mark_v, text: "Destroy the Ogre, or cut it to Move 0."}
  - side: orks
    name: The fallback
    all: [{achieve: gargant_down}, {collect: looted_tread, count: 6}]
    text: Once it opens, have loot worth {{ this.victory.collect.count }}.
  - side: ogre
    immobilize: gargant
    at_end: true
    text: The Gargant is destroyed or at Move 0.
  - side: orks
    survive: gargant
    text: The Gargant can still move.
notes: >-
  Glory is scored as usual on either road to victory. The fight is lopsided on purpose: the Mark V is better
  at a distance and the Gargant up close. Fire the Bomms early and the threat is gone; save them and you may
  lose the Legz to deliver them. When the Gargant comes apart, as it tends to, the fallback gives you
  something to do with the pieces.
