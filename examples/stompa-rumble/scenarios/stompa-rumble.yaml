name: Stompa Rumble
number: 4
map: scrapyard
text: The Stompa guards the post, with whoever turned up. This scenario is untested at the table.
forces:
  orks:
    setup: ork_zone
    units: {stompa: 1, boyz: 4, nobz: 2, trukk: 1, buggy: 2, battlewagon: 2, kannon: 2, mek: 1, command_post: 1}
    within: {command_post: post}
  ogre: {enters: entry_edge, units: {mark_iii: 1}}
first: ogre
victory:
  - {side: ogre, destroy: command_post}
  - {side: orks, immobilize: mark_iii}
