"""A side's id selects its units, unless a unit, tag or kind has the same name and so means those."""

from typing import TypeVar

from generator.base.findings import Located
from generator.pack.model import Game, Record, Unit
from generator.pack.model.base import OTHER
from generator.pack.model.kinds import KINDS

AnyFighter = TypeVar("AnyFighter", Unit, Record)


class ShadowedSide(Located):
    """A unit's side, whose id is no selector."""


def with_shadowed_sides(game: Game) -> Game:
    fighters: list[Unit | Record] = [*game.units.values(), *game.records.values()]
    words = {OTHER, *KINDS, *game.kinds, *game.units, *game.records, *(tag for unit in fighters for tag in unit.tags)}
    if words.isdisjoint(game.sides):
        return game
    return game.model_copy(update={"units": _marked(game.units, words), "records": _marked(game.records, words)})


def _marked(units: dict[str, AnyFighter], words: set[str]) -> dict[str, AnyFighter]:
    marked = dict(units)
    for id_, unit in units.items():
        if unit.side and unit.side in words:
            marked[id_] = unit.model_copy(update={"side": ShadowedSide(unit.side, unit.side.place)})
    return marked
