"""A map and its terrain -> where a unit may stand, and where it can get to."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from generator.pack.model import Fighter, Game, Map, Zone
from generator.pack.scalars import Hex
from generator.rules.hexes import Grid
from generator.rules.selectors import matches_any

Hexes = frozenset[Hex]


class Ground:
    """Units that the same barriers stop share their answers, so a large army costs no more than a small one."""

    def __init__(self, game: Game, board: Map) -> None:
        self._board = board
        self._grid = Grid.of(board)
        self._barriers = [game.terrain[id_] for id_ in {*board.hexes, *board.hexsides} if game.terrain[id_].barrier]
        self._zones: dict[str, Hexes] = {}
        self._open: dict[tuple[frozenset[str], Hexes], Hexes] = {}
        self._regions: dict[tuple[frozenset[str], Hexes], Hexes] = {}
        self._bridges = {
            frozenset(step)
            for id_, routes in board.routes.items()
            if not game.terrain[id_].barrier
            for route in routes
            for step in pairwise(route)
        }

    @cached_property
    def everywhere(self) -> Hexes:
        return frozenset(self._grid)

    def zone(self, zone: Zone) -> Hexes:
        if zone.id not in self._zones:
            self._zones[zone.id] = frozenset(self._grid.zone(zone))
        return self._zones[zone.id]

    def _closed_to(self, unit: Fighter) -> frozenset[str]:
        return frozenset(terrain.id for terrain in self._barriers if not matches_any(unit, terrain.open_to))

    def open_hexes(self, unit: Fighter, hexes: Hexes) -> Hexes:
        """Those that terrain does not bar. A road or other route opens the hexes that it runs through."""
        closed = self._closed_to(unit)
        if (closed, hexes) not in self._open:
            barred = {hex_ for id_ in closed for hex_ in self._board.hexes.get(id_, ())}
            self._open[closed, hexes] = hexes - barred.difference(*self._bridges)
        return self._open[closed, hexes]

    def region(self, unit: Fighter, starts: Hexes) -> Hexes:
        """Every hex that it can move to from any of `starts`, given time."""
        closed = self._closed_to(unit)
        if (closed, starts) not in self._regions:
            open_hexes = self.open_hexes(unit, self.everywhere)
            walls = {frozenset(side) for id_ in closed for side in self._board.hexsides.get(id_, ())} - self._bridges
            self._regions[closed, starts] = self._spread(
                starts & open_hexes, len(open_hexes), lambda a, b: b in open_hexes and frozenset((a, b)) not in walls
            )
        return self._regions[closed, starts]

    def is_within(self, hexes: Hexes, others: Hexes, distance: int) -> bool:
        """Whether any of `hexes` is this near to any of `others`, as a shot flies."""
        return not self._spread(hexes, distance, lambda *_: True).isdisjoint(others)

    def _spread(self, starts: Iterable[Hex], steps: int, can_step: Callable[[Hex, Hex], bool]) -> Hexes:
        reached = set(starts)
        edge = set(reached)
        while edge and steps > 0:
            edge = {b for a in edge for b in self._grid.neighbors(a) if b not in reached and can_step(a, b)}
            reached |= edge
            steps -= 1
        return frozenset(reached)
