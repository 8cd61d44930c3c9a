examples:
  first_blood:
    name: An example of play
    scenario: crossing-da-scrapyard
    first: ogre
    text: >-
      Here is one turn for each side. The Ogre has already lost a few treads, and a Trukk full of Nobz wants more.
      Solid arrows are moves, dashed ones are shots, a cross is a wreck, and a small square is the attack die.
    pieces:
      mark_iii: {at: 0504, boxes: 36}
      buggy: {at: 0903}
      trukk: {at: 1004}
      nobz: {in: trukk}
      mek: {at: 0905}
    steps:
      - move: mark_iii
        to: 0704
        text: The Ogre moves first, rolling forward to bring its guns into range.
      - attack: mark_iii.secondary
        target: buggy
        dice: 4
        expect: {buggy: destroyed}
        text: It turns one secondary gun on the Buggy, and ignores the Trukk. This is a mistake.
        diagram: true
      - end: turn
      - move: mek
        to: 0805
        text: Now the Orks move. The Mek walks up beside the Ogre, where he expects spare parts shortly.
      - ram: trukk
        rule: ram
        target: mark_iii.track
        dice: 5
        expect: {trukk: destroyed, nobz: 0704, mark_iii.track: 34}
        text: >-
          The Trukk Rams the treads. That needs no attack die, and always wrecks the Trukk. The Ram earns
          Glory. The passengers make a crash roll, survive it, and land in the Ogre’s hex.
      - attack: nobz
        target: mark_iii.track
        dice: [5, 3]
        expect: {mark_iii.track: 28, looted_tread: 1, nobz: 0704}
        text: >-
          Now the Orks fire. Both squads of Nobz attack the treads with one roll, and every {{ rules.tread_theft.per }}
          boxes make a Looted Tread. The Ogre can still run, so the theft earns Glory, and the Nobz must roll for
          Still movin’. They hang on.
        diagram: true
      - use: mek
        rule: build
        expect: {looted_tread: 0}
        text: >-
          The loot is next to the Mek, so he gives up his attack and spends it to Build. Doing so under fire
          earns more Glory. Nobody asks what he is building.
