name: Ere We Go, Ere We Go
number: 3
map: scrapyard
text: >-
  The Ogre is after the command post again, and this time the Orks have a Squiggoth. You are in charge of the animal
  until further notice.
forces:
  orks:
    setup: ork_zone
    units: {squiggoth: 1, boyz: 2, nobz: 2, trukk: 1, buggy: 2, battlewagon: 1, kannon: 1, mek: 1, command_post: 1}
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
  - draw: true
    achieve: post_trampled
    text: The Squiggoth flattens the post. The game ends, and the Orks keep all their Glory.
notes: >-
  The Orks want those Tusks up front, which is just where the Ogre can shoot off enough Hides to Enrage their owner.
  For the most Glory, let it eat something you were fond of. As written, bots find that the Ogre nearly always
  wins, and the Squiggoth seldom loses its temper. For an even game, use the variant below.
variants:
  fair-fight:
    name: A fair fight
    text: This edition’s variant.
    forces:
      ogre:
        lost: {mark_iii.missile: 2, mark_iii.secondary: 2, mark_iii.ap: 8, mark_iii.track: 3}
    notes: >-
      The Ogre has come straight from another war, and the Squiggoth has a toothache. In two playtests by bots, the Orks
      won about half, and the Squiggoth nearly always lost its temper. No people have tried either version.
