"""A game of one shot, whose chances can be read off the combat table."""

from tests.support import write

# The gun's one attack is at 1-1, which destroys on a 5 or 6. At 2-1 that is 4 to 6.
DUEL = """
id: duel
title: Duel
extends: ogre-base
sides:
  red: {name: Red, color: "#aa3333"}
  blue: {name: Blue, color: "#3333aa"}
units:
  model_gun: {name: Model Gun, side: red, kind: armor, move: 0, attack: 2, range: 3, defense: 2}
  gun: {name: Gun, like: model_gun}
  truck: {name: Truck, side: blue, kind: armor, move: 0, attack: 1, range: 1, defense: 2}
maps:
  field: {name: Field, columns: 4, rows: 4, zones: {north: {rows: 1}, south: {rows: 3}}}
scenarios:
  shot:
    name: One Shot
    map: field
    first: red
    turns: 1
    forces:
      red: {setup: north, units: {gun: 1}, at: {gun: "0201"}}
      blue: {setup: south, units: {truck: 1}, at: {truck: "0203"}}
    victory:
      - {side: red, destroy: truck, name: Bullseye}
      - {side: blue, survive: truck}
    variants:
      long: {name: Long, turns: 3}
"""
SIGHTS = """
rules:
  sights:
    name: Sights
    who: gun
    figures: {attack: 10}
    text: It may fire with Attack {{ this.attack }}.
    effects: [{when: firing, attack: attack}]
"""


def write_duel(folder, more=""):
    return write(folder, {"pack.yaml": DUEL + more})
