records:
  mark_iii:
    tags: [ogre_class]
  mark_v:
    tags: [ogre_class]

  stompa:
    name: Stompa
    side: orks
    tags: [ogre_class]
    counts_as: a Mark I
    art: art/stompa.svg
    order: 1
    text: >-
      Somebody has taught a gun tower to walk, and the enemy’s problem is how to shut it up. [Its AP guns work as an
      Ogre’s do, and have the Defense shown.](ruling:big_targets)
    systems:
      mega_blasta: {name: Mega-blasta, attack: 4, range: 3, defense: 4, count: 2}
      supa_shoota: {name: Supa-shoota, attack: 2, range: 2, defense: 2, count: 2}
      ap: {name: AP gun, attack: 1, range: 1, defense: 1, count: 4, only_against: [infantry, command_post]}
    track:
      name: Legz
      total: 24
      bands:
        - {left: 24-17, move: 3}
        - {left: 16-9, move: 2}
        - {left: 8-1, move: 1}
        - {left: 0, move: 0}

  squiggoth:
    name: Squiggoth
    side: orks
    tags: [ogre_class]
    counts_as: a Mark I
    art: art/squiggoth.svg
    order: 2
    text: >-
      It is livestock, technically, and on your side, mostly. Its Tusks work for as long as it lives. [They attack
      like any gun, but cannot be targeted.](ruling:big_targets)
    systems:
      howdah_gun: {name: Howdah gun, attack: 2, range: 2, defense: 2, count: 2}
      tusks: {name: Tusks, attack: 4, range: 1, targetable: false}
    track:
      name: Hides
      total: 20
      bands:
        - {left: 20-13, move: 3}
        - {left: 12-5, move: 2}
        - {left: 4-1, move: 1}
        - {left: 0, move: 0}

  gargant:
    name: Gargant
    side: orks
    tags: [ogre_class]
    counts_as: a Mark V
    art: art/gargant.svg
    order: 3
    text: >-
      It is the size of a cathedral, and still fits in one hex [on an ordinary counter](ruling:gargant_counter). Its
      card sorts the guns by range, so you can watch the trouble arrive in installments. Its Krushaz are claws, and
      never run out. [They attack like any gun, even after a ram, but cannot be targeted.](ruling:big_targets)
    systems:
      grot_bomm: {name: Grot Bomm, attack: 8, range: 4, defense: 2, count: 4, one_shot: true}
      mega_blasta: {name: Mega-blasta, attack: 5, range: 3, defense: 4, count: 2}
      battery_a: {name: Supa-shoota, group: Battery A, attack: 3, range: 2, defense: 3, count: 2}
      battery_b: {name: Supa-shoota, group: Battery B, attack: 3, range: 2, defense: 3, count: 2}
      battery_c: {name: Supa-shoota, group: Battery C, attack: 3, range: 2, defense: 3, count: 1}
      krushaz: {name: Big Krushaz, attack: 4, range: 1, targetable: false}
    track:
      name: Boilerz / Legz
      total: 50
      bands:
        - {left: 50-36, move: 3}
        - {left: 35-16, move: 2}
        - {left: 15-1, move: 1}
        - {left: 0, move: 0}
    blocks:
      - boxes:
          name: Last gun rolled for
          labels:
            - "{{ this.systems.grot_bomm.name }}"
            - "{{ this.systems.mega_blasta.name }}"
            - "{{ this.systems.battery_a.name }}"
      - text: Slash a Bomm that is fired; cross off one that is destroyed.
