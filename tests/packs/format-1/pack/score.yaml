score:
  name: Renown
  side: wardens
  events:
    boarded: {who: pikes, target: {who: barge}, needs: aboard, points: 2, order: 1, text: Pikes get aboard}
  results:
    plain: {name: A day's work, outcomes: [won, lost, draw], score: 0+, text: Nobody sings of it.}
    wet: {name: A wet day, score: 4+, needs: soaked, condition: Someone fell in., priority: 1}
