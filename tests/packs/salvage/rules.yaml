figures:
  sight: 4
glossary:
  hulk:
    term: Hulk
    text: An enemy within {{ figures.sight }} hexes that is at Move 0.
rules:
  strip:
    name: Strip
    who: sappers
    target: {who: wreckable, has: track}
    makes: scrap
    figures: {per: 15}
    text: Each {{ this.per }} boxes taken from a [[hulk]] leave Scrap.
    roll:
      - {die: 1-2, text: It bites back., gives: mishap}
      - {die: 3-6, text: All is well.}
  plate:
    name: Plate
    who: crane
    target: {who: tank, side: friend}
    spends: scrap
    makes: big_tank
    gives: refit
    figures: {cost: 1}
    text: Spend {{ this.cost }} Scrap to plate a tank.
  volley:
    name: Volley
    who: crane.lance
    instead_of: pooled
    only_in: yard-raid
    figures: {attack: 8}
    text: Both Lances fire as Attack {{ this.attack }}.
rulings:
  one_coat:
    about: rules.plate
    text: A tank is plated once.
terrain:
  road: {name: Road, line: road}
