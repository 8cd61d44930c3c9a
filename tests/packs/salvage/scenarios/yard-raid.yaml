name: Yard Raid
map: yard
turns: 6
forces:
  crew:
    setup: camp
    units: {tank: 2, sappers: 2, crane: 1, command_post: 1}
    at: {command_post: 0401}
    within: {crane: pit}
  ogre:
    enters: lane
    units: {mark_iii: 1}
first: ogre
victory:
  - {side: ogre, destroy: command_post}
  - {side: crew, immobilize: mark_iii}
  - {side: crew, collect: scrap, count: 3}
  - {side: crew, achieve: refit, count: 2}
