name: Hold the Pass
map: pass
forces:
  guard:
    setup: camp
    units: {skimmer: 2, tank: 3, militia: 2, colossus: 1, command_post: 1}
    at: {command_post: 0401}
  ogre:
    enters: road
    units: {mark_iii: 1}
first: ogre
victory:
  - {side: ogre, destroy: command_post}
  - {side: guard, immobilize: mark_iii}
