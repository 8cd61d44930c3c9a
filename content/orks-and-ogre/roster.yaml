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
      Moves in two phases, as a GEV does, and dies to a single hit. It blocks lanes, pesters the wounded and
      draws fire, being cheaper than the shell that hits it.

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
    text: Gets the lads to the fight. Brakes were discussed.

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
    text: A large gun on a large shed. It does nothing clever until a Mek gets at it.

  half_track:
    like: battlewagon
    name: Half-track
    move: 3
    defense: 5
    art: art/half_track.svg
    text: >-
      A Battlewagon wearing somebody else’s treads; see [Upgrade](#rules.upgrade). For scenario objectives
      it is a different type of unit.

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
    text: Say which kind of fire you are using before you attack.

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
    text: Ordinary infantry with no special rules. There are always more, which is the plan.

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
    text: An elite boarding party that regards the enemy as a parts catalog.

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
    text: Poor in a fight and dangerous near a toolbox. Whatever he is [[carrying]] dies with him.

markers:
  looted_tread:
    name: Looted Tread
    art: art/looted_tread.svg
    worth: 1
    back: {worth: 2, color: "#e59a3c"}
    text: Stolen running gear. The number is its worth; the darker face is for a Gargant’s.
  red_paint:
    name: Red paint
    art: art/red_paint.svg
    color: "#b5362a"
    order: 1
    back: {name: Paint spent, color: "#e8ddd0"}
    text: Goes on the Buggy for its one fast turn. Then flip it.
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
    text: Sits on the command post, smelling delicious.
  last_move:
    name: Last move
    art: art/last_move.svg
    counters: 2  # an Ogre and a Gargant can both be robbed in one battle
    order: 1
    text: Points the way that a big unit was last traveling.

  # Pointers for the track cards.
  glory_pointer: &pointer {name: Glory, art: art/glory.svg, color: "#efe6d2", counters: 1, order: 2}
  turn_pointer: {<<: *pointer, name: Turn, art: art/turn.svg}
  build_pointer: {<<: *pointer, name: Build, art: art/build.svg}
  theft_pointer:
    <<: *pointer
    name: Theft
    art: art/theft.svg
    counters: 2
    back: {name: Gargant theft}
    text: Pale markers are pointers for the track cards. Use one of these for each victim; the back is the Gargant’s.
  loot_pointer: {<<: *pointer, name: Loot value, art: art/loot_value.svg}
  hides_pointer: {<<: *pointer, name: Hides lost, art: art/hides_lost.svg}
