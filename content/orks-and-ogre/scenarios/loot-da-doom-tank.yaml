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
first: ogre
victory:
  - {side: orks, immobilize: mark_v}
  - side: orks
    name: The fallback
    all: [{achieve: gargant_down}, {collect: looted_tread, count: 6}]
    text: >-
      With the Gargant lost, gather loot worth {{ this.victory.collect.count }} before the game ends, counting any
      already spent. A Gargant’s markers are worth {{ rules.dats_ours.worth }} and the Ogre’s
      {{ markers.looted_tread.worth }}.
  - side: ogre
    immobilize: gargant
    at_end: true
    text: Destroy the Gargant or cut it to Move 0, and deny the fallback.
  - side: orks
    survive: gargant
    text: "The Gargant lasts {{ this.turns | plural('whole turns') }} (*ruling:* and can still move)."
notes: >-
  Glory is scored as usual on either road to victory. The fight is lopsided on purpose: the Mark V is better
  at a distance and the Gargant up close. Fire the Bomms early and the threat is gone; save them and you may
  lose the Legz to deliver them. When the Gargant comes apart, as it tends to, the fallback gives you
  something to do with the pieces.
