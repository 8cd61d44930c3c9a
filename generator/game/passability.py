"""A map and its terrain -> where a unit may stand, where it can get to, and how soon."""

from collections.abc import Callable, Iterable
from functools import cached_property
from heapq import heappop, heappush

from generator.game.hexes import Grid, zone_hexes
from generator.game.terrain import MapTerrain, is_closed, value_for
from generator.pack.model import Fighter, Game, Map
from generator.pack.scalars import Allowance, Hex

Hexes = frozenset[Hex]
# Every cost is a whole number of twelfths, and whole numbers add far faster than fractions.
_POINT = 12
# How many moves a unit has finished, and the twelfths that it has spent of the next.
Progress = tuple[int, int]


def closed_hexes(game: Game, board: Map) -> dict[Hex, str]:
    """The hexes that no unit may enter, each with the terrain that closes it. An unknown terrain leaves all open."""
    if not {*board.hexes, *board.hexsides, *board.routes} <= game.terrain.keys():
        return {}
    ground = MapTerrain(game, board)
    return {
        hex_: terrain.id
        for hex_, terrains in ground.in_hex.items()
        for terrain in terrains
        if terrain.barrier and not terrain.open_to and hex_ not in ground.on_a_route
    }


class TerrainMap:
    """Units that terrain treats alike share one `Passability`, so a large army costs little more than a small one."""

    def __init__(self, game: Game, board: Map) -> None:
        self._board = board
        self._grid = Grid.of(board)
        self._ground = MapTerrain(game, board)
        terrains = (game.terrain[id_] for id_ in {*board.hexes, *board.hexsides, *board.routes})
        self._obstacles = [terrain for terrain in terrains if terrain.barrier or terrain.cost]
        self._copies: dict[Hexes, Hexes] = {}
        self._zones: dict[tuple[str, ...], Hexes] = {}
        self._by_sort: dict[object, Passability] = {}
        self._by_unit: dict[str, Passability] = {}
        self._distances: dict[Hexes, dict[Hex, int]] = {}

    @cached_property
    def everywhere(self) -> Hexes:
        return self._one_copy(frozenset(self._grid))

    def _one_copy(self, hexes: Hexes) -> Hexes:
        """Large sets are slow to compare, unless they are the same object."""
        return self._copies.setdefault(hexes, hexes)

    def zone(self, *ids: str) -> Hexes:
        """The hexes in any of these zones."""
        if ids not in self._zones:
            hexes = zone_hexes(self._board, ids[0]) if len(ids) == 1 else set().union(*map(self.zone, ids))
            self._zones[ids] = self._one_copy(frozenset(hexes))
        return self._zones[ids]

    def passability(self, unit: Fighter) -> "Passability":
        if unit.id not in self._by_unit:
            sort = tuple((is_closed(terrain, unit), value_for(terrain.cost, unit)) for terrain in self._obstacles)
            if sort not in self._by_sort:
                self._by_sort[sort] = Passability(self._grid, self._ground, unit, self._one_copy)
            self._by_unit[unit.id] = self._by_sort[sort]
        return self._by_unit[unit.id]

    def distance(self, hexes: Hexes, others: Hexes) -> int:
        """Between the nearest two, as a shot flies."""
        if len(hexes) == len(others) == 1:
            return self._grid.distance(*hexes, *others)
        few, many = sorted((hexes, others), key=len)
        if many not in self._distances:
            self._distances[many] = _spread(self._grid, many, lambda *_: True)
        return min(self._distances[many][hex_] for hex_ in few)


class Passability:
    """The map as one sort of unit finds it. `unit` is any one of that sort."""

    def __init__(self, grid: Grid, ground: MapTerrain, unit: Fighter, one_copy: Callable[[Hexes], Hexes]) -> None:
        self._grid = grid
        self._ground = ground
        self._unit = unit
        self._one_copy = one_copy
        self._barred = {hex_ for hex_ in ground.in_hex if not ground.can_stand(unit, hex_)}
        self._open: dict[Hexes, Hexes] = {}
        self._islands: dict[Hex, Hexes] = {}
        self._regions: dict[Hexes, frozenset[Hexes]] = {}
        self._steps: dict[Hex, list[tuple[Hex, int]]] = {}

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
        return self._ground.step_cost(self._unit, start, end) is not None

    def _steps_from(self, start: Hex) -> list[tuple[Hex, int]]:
        if start not in self._steps:
            costs = ((end, self._ground.step_cost(self._unit, start, end)) for end in self._grid.neighbors(start))
            self._steps[start] = [(end, int(cost * _POINT)) for end, cost in costs if cost]
        return self._steps[start]

    def within_reach(
        self, starts: Hexes, move: Allowance, turns: int, *, entering: bool, leaving: bool = False
    ) -> Hexes:
        """Where it can be after so many turns. `entering` the map costs a point first, and `leaving` it one last."""
        pace = _Pace(move, turns)
        queue = sorted(((0, _POINT if entering else 0), hex_) for hex_ in self.open_hexes(starts))
        soonest: dict[Hex, Progress] = {}
        while queue:
            progress, hex_ = heappop(queue)
            if hex_ in soonest:
                continue
            soonest[hex_] = progress
            for neighbor, cost in self._steps_from(hex_):
                if neighbor not in soonest and (later := pace.after(progress, cost)):
                    heappush(queue, (later, neighbor))
        return frozenset(hex_ for hex_, progress in soonest.items() if not leaving or pace.after(progress, _POINT))


class _Pace:
    """The moves that a unit has in so many turns. Points left over from one are lost."""

    def __init__(self, move: Allowance, turns: int) -> None:
        self._allowances = [points * _POINT for points in (move.first, move.second) if points is not None]
        self._moves = len(self._allowances) * ((turns + 1) // 2 if move.slow else turns)

    def after(self, progress: Progress, cost: int) -> Progress | None:
        """None if no move that is left has the points."""
        done, spent = progress
        for move in range(done, min(done + len(self._allowances) + 1, self._moves)):
            total = cost + spent if move == done else cost
            if total <= self._allowances[move % len(self._allowances)]:
                return move, total
        return None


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
