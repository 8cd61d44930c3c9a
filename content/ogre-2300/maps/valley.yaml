name: Tamarack Valley
columns: 15
rows: 22
text: Two lakes, one radio mast, and nowhere else to go.
hexes:
  lake: [0109, 0110, 0111, 0209, 0210, 0211, 0212, 0309, 0310, 0311, 0410, 0411, 0510,
         1317, 1318, 1417, 1418, 1419, 1516, 1517, 1518, 1519]
  crater: [0305, 0607, 1005, 1304, 0811, 1110, 1409, 0414, 0716, 1014, 0218, 0519, 0919]
hexsides:
  # One ridge to a line.
  ridge: [
    0503/0504, 0504/0604, 0604/0605, 0605/0704,
    0903/0904, 0903/1004, 1003/1004,
    0106/0107, 0106/0207, 0206/0207,
    0807/0808, 0808/0907, 0907/0908, 0908/1008,
    1206/1207, 1207/1306, 1306/1307, 1307/1407,
    0612/0613, 0613/0712, 0712/0713,
    1112/1113, 1112/1213, 1212/1213, 1213/1312,
    0215/0216, 0216/0315, 0315/0316, 0316/0416,
    0917/0918, 0917/1018, 1017/1018, 1018/1117,
    0620/0621, 0621/0720, 0720/0721,
  ]
zones:
  settlement: {name: Settlement, rows: 1-8}
  post: {name: Command post, hexes: 0802}
  landing_ground: {name: Landing ground, rows: 13-16, color: "#b8691a"}
  entry_edge: {name: South edge, rows: 22}
scenery: [grass, stones]
landmarks: {0603: farms, 1202: farms}
