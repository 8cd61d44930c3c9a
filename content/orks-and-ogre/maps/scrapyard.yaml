name: Da Scrapyard
columns: 15
rows: 22
text: Everything here used to be something else.
hexes:
  crater: [
    0204, 0406, 0411, 0418, 0705, 0810, 0907, 1104, 1403, 1418,
    # Two chains run in from each edge, so that no way to the post avoids the middle of the yard.
    0109, 0209, 0309, 0409, 0509,
    1109, 1209, 1308, 1408, 1508,
    0114, 0214, 0314, 0414, 0513,
    1114, 1214, 1314, 1415, 1515,
  ]
hexsides:
  # One heap of scrap to a line.
  ridge: [
    0403/0404, 0404/0503, 0503/0504, 0503/0604,
    0903/0904, 0904/1004, 0904/1005,
    0106/0107, 0106/0207, 0206/0207, 0207/0306,
    0607/0608, 0607/0707, 0607/0706, 0606/0706,
    1205/1206, 1205/1305, 1304/1305, 1304/1405,
    0211/0212, 0212/0311, 0212/0312,
    0711/0712, 0711/0812, 0811/0812, 0811/0911,
    1212/1213, 1212/1312,
    0514/0515, 0515/0615, 0515/0616, 0516/0616,
    0914/0915, 0914/1015, 1014/1015,
    1309/1310, 1309/1410, 1409/1410,
    0116/0117, 0116/0217, 0216/0217,
    1018/1019, 1019/1118, 1019/1119, 1020/1119,
    0619/0620, 0620/0719,
  ]
zones:
  ork_zone: {name: Ork zone, rows: 1-15}
  post: {name: Command post, hexes: 0802}
  entry_edge: {name: South edge, rows: 22}
scenery: [wrecks, junk, tracks, stains]
blocks:
  - track:
      name: Build Da Bigger Wagon
      first: 0
      last: "{{ scenarios.crossing_da_scrapyard.victory.achieve.count }}"
  - track:
      name: Hides lost this turn
      first: 0
      last: "{{ rules.enrage.hides }}"
