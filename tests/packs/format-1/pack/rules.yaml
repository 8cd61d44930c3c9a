figures: {wade: 1}
glossary:
  ford: {term: Ford, text: "Water that costs {{ figures.wade }} more to enter."}
rules:
  board:
    name: Boarding
    who: pikes
    target: {who: boat, side: enemy, has: track}
    gives: aboard
    makes: crate
    figures: {attack: 2}
    die: 4
    roll: [{die: 1-3, text: They hold on.}, {die: 4, text: They fall in., gives: soaked}]
    only_in: low-water
    order: 1
    text: Pikes board with Attack {{ this.attack }}.
    brief: Board with {{ this.attack }}.
  storm:
    name: Storming
    like: board
    needs: aboard
    makes: sack
    spends: crate
    instead_of: board
    figures: {attack: 3}
    text: Spend a crate for Attack {{ this.attack }}.
    brief: Storm with {{ this.attack }}.
rulings:
  wet: {about: rules.board, order: 1, text: Wet pikes fight as well as dry ones.}
terrain:
  rocks: {name: Rocks, text: Boats only., art: [crater], color: "#ccb", turn_art: true, barrier: true, open_to: [boat]}
  stream: {name: Stream, line: river, color: "#58a"}
  fence: {name: Fence, line: dashed}
