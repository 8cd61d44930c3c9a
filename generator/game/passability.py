"""A map and its terrain -> where a unit may stand, and where it can get to."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from generator.game.hexes import Grid, zone_hexes
from generator.game.selectors import matches_any
from generator.pack.model import Fighter, Game, Map, Zone
from generator.pack.scalars import Hex

Hexes = frozenset[Hex]


def road_steps(game: Game, board: Map) -> set[Hexes]:
    """Each pair of hexes that a road or other route joins. It opens both, and the hexside between."""
    barriers = {terrain.id for terrain in game.terrain.values() if terrain.barrier}
    roads = (route for id_, routes in board.routes.items() if id_ not in barriers for route in routes)
    return {frozenset(step) for route in roads for step in pairwise(route)}


def closed_hexes(game: Game, board: Map) -> dict[Hex, str]:
    """The hexes that no unit may enter, each with the terrain that closes it."""
    on_roads = set().union(*road_steps(game, board))
    barriers = sorted(id_ for id_, terrain in game.terrain.items() if terrain.barrier and not terrain.open_to)
    return {hex_: id_ for id_ in barriers for hex_ in board.hexes.get(id_, ()) if hex_ not in on_roads}


class TerrainMap:
    """Units that the same barriers stop share one `Passability`, so a large army costs little more than a small one."""

    def __init__(self, game: Game, board: Map) -> None:
        self._board = board
        self._grid = Grid.of(board)
        self._barriers = [game.terrain[id_] for id_ in {*board.hexes, *board.hexsides} if game.terrain[id_].barrier]
        self._bridges = road_steps(game, board)
        self._copies: dict[Hexes, Hexes] = {}
        self._zones: dict[str, Hexes] = {}
        self._passabilities: dict[tuple[str, ...], Passability] = {}
        self._distances: dict[Hexes, dict[Hex, int]] = {}

    @cached_property
    def everywhere(self) -> Hexes:
        return self._one_copy(frozenset(self._grid))

    def _one_copy(self, hexes: Hexes) -> Hexes:
        """Large sets are slow to compare, unless they are the same object."""
        return self._copies.setdefault(hexes, hexes)

    def zone(self, zone: Zone) -> Hexes:
        if zone.id not in self._zones:
            self._zones[zone.id] = self._one_copy(frozenset(zone_hexes(self._board, zone.id)))
        return self._zones[zone.id]

    def passability(self, unit: Fighter) -> "Passability":
        closed = tuple(terrain.id for terrain in self._barriers if not matches_any(unit, terrain.open_to))
        if closed not in self._passabilities:
            barred = {hex_ for id_ in closed for hex_ in self._board.hexes.get(id_, ())}
            walls = {frozenset(side) for id_ in closed for side in self._board.hexsides.get(id_, ())}
            barred = barred.difference(*self._bridges)
            self._passabilities[closed] = Passability(self._grid, barred, walls - self._bridges, self._one_copy)
        return self._passabilities[closed]

    def distance(self, hexes: Hexes, others: Hexes) -> int:
        """Between the nearest two, as a shot flies."""
        if len(hexes) == len(others) == 1:
            return self._grid.distance(*hexes, *others)
        few, many = sorted((hexes, others), key=len)
        if many not in self._distances:
            self._distances[many] = _spread(self._grid, many, lambda *_: True)
        return min(self._distances[many][hex_] for hex_ in few)


class Passability:
    """The map as one sort of unit finds it: the hexes that it may enter, and the hexsides that it may cross."""

    def __init__(self, grid: Grid, barred: set[Hex], walls: set[Hexes], one_copy: Callable[[Hexes], Hexes]) -> None:
        self._grid = grid
        self._barred = barred
        self._walls = walls
        self._one_copy = one_copy
        self._open: dict[Hexes, Hexes] = {}
        self._islands: dict[Hex, Hexes] = {}
        self._regions: dict[Hexes, frozenset[Hexes]] = {}

    def open_hexes(self, hexes: Hexes) -> Hexes:
        if hexes not in self._open:
            self._open[hexes] = self._one_copy(hexes - self._barred)
        return self._open[hexes]

    def islands(self, starts: Hexes) -> frozenset[Hexes]:
        """The stretches of connected ground that it can roam, given time, from any of `starts`."""
        if starts not in self._regions:
            self._regions[starts] = frozenset(map(self._island, self.open_hexes(starts)))
        return self._regions[starts]

    def _island(self, start: Hex) -> Hexes:
        if start not in self._islands:
            island = self._one_copy(frozenset(_spread(self._grid, [start], self._can_step)))
            self._islands |= dict.fromkeys(island, island)
        return self._islands[start]

    def _can_step(self, start: Hex, end: Hex) -> bool:
        return end not in self._barred and frozenset((start, end)) not in self._walls


def _spread(grid: Grid, starts: Iterable[Hex], can_step: Callable[[Hex, Hex], bool]) -> dict[Hex, int]:
    """The fewest steps to each hex that can be reached."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for hex_ in queue:
        for neighbor in grid.neighbors(hex_):
            if neighbor not in steps and can_step(hex_, neighbor):
                steps[neighbor] = steps[hex_] + 1
                queue.append(neighbor)
    return steps
