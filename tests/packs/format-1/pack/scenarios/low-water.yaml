name: Low Water
number: 1
map: river
turns: 6
first: raiders
text: The barges come at dawn.
setup: Leave the crates to one side.
notes: Board early.
forces:
  wardens:
    setup: bank
    units: {launch: 2, pikes: 2}
    at: {launch: 0101}
    within: {pikes: landing}
    text: Hold the bank.
  raiders: {enters: [mouth], units: {barge: 1, tender: 1}}
victory:
  - {side: raiders, reach: landing, name: Landfall, text: A barge reaches the landing.}
  - {side: raiders, destroy: launch}
  - {side: wardens, immobilize: barge}
  - {side: wardens, collect: crate, count: 2}
  - {side: wardens, achieve: soaked}
  - {draw: true, survive: pikes}
