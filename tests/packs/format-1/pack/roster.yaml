units:
  hulk: null
  launch:
    name: Motor Launch
    short: Launch
    side: wardens
    art: art/boat.svg
    kind: hover
    move: 4/2
    attack: 2
    range: 1
    defense: 2
    points: 6
    carry: 1
    counts_as: a hover
    tags: [boat]
    lower_left: "C{{ this.carry }}"
    lower_right: B
    caption: Fast
    numbered: true
    counters: 2
    order: 1
    text: It skims the [[ford]].
  spare: {name: Spare, like: launch, move: (1)}
  pikes: {name: Pikes, side: wardens, kind: infantry, move: 2, attack: 1, range: 1, defense: 1, strength: 2}
markers:
  crate:
    name: Salt crate
    short: Salt
    side: wardens
    art: art/crate.png
    color: "#ddd"
    worth: 1
    counters: 2
    order: 1
    text: The prize.
    back: {name: Full, art: marker, color: "#ccc", worth: 2}
  sack: {name: Sack, like: crate, counters: 2}
