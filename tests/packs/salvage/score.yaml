score:
  name: Pay
  side: crew
  events:
    stripped: {points: 1, who: sappers, needs: strip, text: Sappers strip a hulk}
    plated: {points: 2, needs: refit, text: A tank is plated}
  results:
    broke: {name: Broke, outcomes: lost, score: 0+}
    paid: {name: Paid, outcomes: won, score: 0-3}
    rich: {name: Rich, outcomes: won, score: 4+}
    scarred: {name: Scarred, score: 6+, needs: mishap, priority: 1}
