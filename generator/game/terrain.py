"""A map and its terrain -> what each step costs a unit, and what each hex does for its Defense."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from generator.game.selectors import matches_any, side_selector
from generator.pack.model import Fighter, Game, Map, Terrain
from generator.pack.model.base import OTHER
from generator.pack.scalars import Hex

T = TypeVar("T")
_CLEAR = Fraction(1)


def value_for(by_unit: Mapping[str, T], unit: Fighter) -> T | None:
    """The value under its id, or else under one of its tags, its kind, its side or `other`, in that order."""
    keys = (unit.id, *sorted(unit.tags), unit.kind, side_selector(unit), OTHER)
    return next((by_unit[key] for key in keys if key and key in by_unit), None)


def is_closed(terrain: Terrain, unit: Fighter) -> bool:
    return terrain.barrier and not matches_any(unit, terrain.open_to)


def defense_in(terrains: Iterable[Terrain], unit: Fighter, defense: int) -> int:
    """Of two terrains in a hex, only the better one counts. A group of squads has the sum of its squads' results."""
    covers = (value_for(terrain.defense, unit) for terrain in terrains)
    return max((cover.applied(defense) for cover in covers if cover), default=defense)


def idle_cover(game: Game, boards: Iterable[Map]) -> list[Terrain]:
    """Terrain with a Defense that never counts on these maps: it is only along routes or, in Ogre's game, hexsides."""
    if not game.play and (game.combat is None or game.combat.has_own_results):
        return []  # Its rules are prose, and may give it any meaning.
    counted, drawn = set[str](), set[str]()
    for board in boards:
        counted.update(board.hexes, board.hexsides if game.play else ())
        drawn.update(board.hexsides, board.routes)
    return [terrain for id_ in sorted(drawn - counted) if (terrain := game.terrain.get(id_)) and terrain.defense]


def shift_of_hex(game: Game, terrains: Iterable[Terrain], unit: Fighter) -> int:
    """The columns by which an attack on the unit moves. Of several terrains the best counts, or all."""
    shifts = [shift for terrain in terrains if (shift := value_for(terrain.shift, unit))]
    return sum(shifts) if game.combat and game.combat.shifts == "add" else min(shifts, default=0)


def shift_in(game: Game, terrains: Collection[Terrain], unit: Fighter) -> int:
    """Those of the terrains that are hexsides add to the shift of the hex."""
    crossed = [terrain for terrain in terrains if any(terrain.id in board.hexsides for board in game.maps.values())]
    in_hex = [terrain for terrain in terrains if terrain not in crossed]
    return shift_of_hex(game, in_hex, unit) + sum(value_for(terrain.shift, unit) or 0 for terrain in crossed)


def shift_name(shift: int) -> str:
    return f"{abs(shift)} {'left' if shift < 0 else 'right'}" if shift else "none"


def route_steps(routes: Iterable[Iterable[Hex]]) -> set[frozenset[Hex]]:
    """Each pair of hexes that the routes join, in either direction."""
    return {frozenset(step) for route in routes for step in pairwise(route)}


def is_on_a_route(board: Map, hexsides: Collection[str] = (), hexes: Collection[str] = ()) -> bool:
    """Whether any route crosses a hexside, or runs through a hex, of these terrains."""
    steps = route_steps(route for routes in board.routes.values() for route in routes)
    crossed = {frozenset(hexside) for id_ in hexsides for hexside in board.hexsides.get(id_, ())}
    entered = {hex_ for id_ in hexes for hex_ in board.hexes.get(id_, ())}
    return any(step in crossed or step & entered for step in steps)


class MapTerrain:
    """The terrain in each hex, on each hexside, and along each step of a route."""

    def __init__(self, game: Game, board: Map) -> None:
        self.in_hex: dict[Hex, list[Terrain]] = defaultdict(list)
        self.on_side: dict[frozenset[Hex], list[Terrain]] = defaultdict(list)
        self.routes: dict[frozenset[Hex], list[Terrain]] = defaultdict(list)
        for id_, hexes in board.hexes.items():
            for hex_ in set(hexes):
                self.in_hex[hex_].append(game.terrain[id_])
        for id_, hexsides in board.hexsides.items():
            for hexside in set(hexsides):
                self.on_side[frozenset(hexside)].append(game.terrain[id_])
        for id_, routes in board.routes.items():
            if not game.terrain[id_].barrier:
                for step in route_steps(routes):
                    self.routes[step].append(game.terrain[id_])
        self.on_a_route = set().union(*self.routes)

    def can_stand(self, unit: Fighter, hex_: Hex) -> bool:
        """A route opens the hexes that it runs through."""
        return hex_ in self.on_a_route or not any(is_closed(terrain, unit) for terrain in self.in_hex.get(hex_, ()))

    def step_cost(self, unit: Fighter, start: Hex, end: Hex) -> Fraction | None:
        """None if the unit cannot make that step.

        Of two terrains in a hex the dearer counts, and a hexside adds to it. A route's cost replaces both.
        """
        step = frozenset((start, end))
        routes = self.routes.get(step, ())
        crossed = () if routes else self.on_side.get(step, ())
        if not self.can_stand(unit, end) or any(is_closed(terrain, unit) for terrain in crossed):
            return None
        if by_route := _costs(routes, unit):
            return min(by_route)
        return max(_costs(self.in_hex.get(end, ()), unit), default=_CLEAR) + sum(_costs(crossed, unit))


def _costs(terrains: Iterable[Terrain], unit: Fighter) -> list[Fraction]:
    return [cost for terrain in terrains if (cost := value_for(terrain.cost, unit))]
