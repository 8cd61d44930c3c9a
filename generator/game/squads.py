"""Loose squads -> counters on which any of their stacks can be shown."""

from typing import NamedTuple

from generator.game.ruleset import has_squads
from generator.pack.model import Component, Game, Unit

_MOST_ON_A_COUNTER = 3


class Faces(NamedTuple):
    """The number of squads on each side of a counter."""

    front: int
    back: int


def largest_stack(game: Game, unit: Component) -> int:
    """The most of this unit that one counter may stand for. Squads that are told apart have one each."""
    if not isinstance(unit, Unit) or not has_squads(unit) or unit.strength != 1:
        return 1
    if unit.counters is not None or unit.numbered or any(weapon.missiles for weapon in unit.armament):
        return 1
    return min(_MOST_ON_A_COUNTER, game.combat.squads_per_hex) if game.combat else _MOST_ON_A_COUNTER


def squad_faces(squads: int, largest: int) -> list[Faces]:
    """As many threes and twos as the squads could form, each with a one on its back, and ones for the rest.

    That is a counter for each squad, the fewest that can show them all apart.
    """
    stacks = [Faces(size, 1) for size in range(largest, 1, -1) for _ in range(squads // size)]
    single = Faces(1, 2 if stacks else 1)
    return stacks + [single] * (squads - len(stacks))
