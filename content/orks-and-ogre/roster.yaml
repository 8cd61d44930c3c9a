units:
  buggy:
    name: Warbikes / Buggies
    short: Buggy
    side: orks
    kind: hover
    counts_as: a GEV
    move: 3/2
    attack: 2
    defense: 1
    range: 1
    art: art/buggy.svg
    text: >-
      It moves in two phases, as a GEV does. One hit destroys it, [meaning an X; a D only disables it, as
      usual.](ruling:buggy_hits) Use it to block lanes, pester the wounded and draw fire, for it costs less than the
      shell that kills it.

  trukk:
    name: Trukk
    side: orks
    kind: transport
    counts_as: light armor
    move: 3
    attack: 2
    defense: 2
    range: 1
    carry: 2
    art: art/trukk.svg
    text: >-
      It gets the lads to the fight, and often some way into it. Brakes were discussed.

  battlewagon:
    name: Battlewagon
    side: orks
    kind: armor
    counts_as: a heavy tank
    move: 2
    attack: 4
    defense: 4
    range: 2
    art: art/battlewagon.svg
    text: >-
      This is a large gun on a large shed, and it does nothing clever until a Mek gets at it. [Any ram between it and
      a big unit costs the big unit {{ combat.ramming.treads.battlewagon | plural('boxes') }}.](ruling:unit_classes)

  half_track:
    like: battlewagon
    name: Half-track
    move: 3
    defense: 5
    art: art/half_track.svg
    text: >-
      A Mek’s [Upgrade](#rules.upgrade) puts a Battlewagon on somebody else’s treads. No battle starts with one, and
      an objective that names Battlewagons does not count it. [A ram with it costs a big unit
      {{ combat.ramming.treads.half_track | plural('boxes') }}.](ruling:unit_classes)

  kannon:
    name: Kannons / Mek Gunz
    short: Kannon
    side: orks
    kind: artillery
    counts_as: a howitzer
    move: 1
    attack: 4  # indirect fire; direct fire is in rules.yaml
    defense: 2
    range: 3
    caption: "direct {{ rules.direct_fire.attack }}/{{ rules.direct_fire.range }}"
    art: art/kannon.svg
    text: >-
      The shell always comes down somewhere. Before each attack, say whether the fire is direct or indirect. Either
      can misfire, so direct is the better bet.

  boyz:
    name: Boyz mob
    short: Boyz
    side: orks
    kind: infantry
    counts_as: infantry
    move: 2
    attack: 1
    defense: 1
    range: 1
    strength: 3
    art: art/boyz.svg
    text: >-
      These are ordinary infantry with no special rules. Their job is to stand in front of somebody more expensive,
      and there are always more.

  nobz:
    name: Nobz wiv spanners
    short: Nobz
    side: orks
    kind: infantry
    counts_as: infantry
    move: 2
    attack: 3
    defense: 2
    range: 1
    strength: 2
    carry: 1
    art: art/nobz.svg
    order: 1
    text: >-
      The biggest Orks get the biggest spanners. They look at an unstoppable war machine and see a parts catalog.

  mek:
    name: Mek
    side: orks
    kind: infantry
    counts_as: infantry
    move: 2
    attack: 1
    defense: 1
    range: 1
    strength: 1
    carry: 1
    art: art/mek.svg
    order: 2
    text: >-
      He is poor in a fight and a menace near a toolbox. Whatever he is [[carrying]] dies with him.

markers:
  looted_tread:
    name: Looted Tread
    art: art/looted_tread.svg
    worth: 1
    back: {worth: 2, color: "#e59a3c"}
    text: >-
      This is loot. The number is its worth. Use the darker face for loot from a Gargant.
  red_paint:
    name: Red paint
    art: art/red_paint.svg
    color: "#b5362a"
    order: 1
    back: {name: Paint spent, color: "#e8ddd0"}
    text: >-
      Put it on the Buggy for its fast turn, then flip it to show that the paint is spent.
  kannon_moved:
    name: Moved
    art: art/kannon_moved.svg
    order: 1
    text: This Kannon may not fire this turn.
  enrage:
    name: Enraged
    art: art/enrage.svg
    color: "#b5362a"
    order: 1
    text: The Squiggoth makes its next move without you.
  lure:
    name: Lure
    art: art/lure.svg
    order: 1
    text: It sits on the command post, smelling delicious.
  last_move:
    name: Last move
    art: art/last_move.svg
    counters: 2  # an Ogre and a Gargant can both be robbed in one battle
    order: 1
    text: >-
      Point it the way that a big unit last moved, in case Nobz get dragged along.

  # Pointers for the tracks on the cards and maps.
  glory_pointer: &pointer {name: Glory, art: art/glory.svg, color: "#efe6d2", counters: 1, order: 2}
  turn_pointer: {<<: *pointer, name: Turn, art: art/turn.svg}
  build_pointer: {<<: *pointer, name: Build, art: art/build.svg}
  theft_pointer:
    <<: *pointer
    name: Theft
    art: art/theft.svg
    counters: 2
    back: {name: Gargant theft}
    text: >-
      Like all the pale markers, it keeps count on a numbered track, on a card or beside the map. Use one for each
      victim of theft.
  loot_pointer: {<<: *pointer, name: Loot value, art: art/loot_value.svg}
  hides_pointer: {<<: *pointer, name: Hides lost, art: art/hides_lost.svg}
