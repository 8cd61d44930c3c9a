"""A map -> tables for quick play. A hex is its index, and a set of hexes is the bits of one integer."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from generator.game.hexes import Grid, zone_hexes
from generator.game.selectors import matches_any
from generator.game.terrain import MapTerrain, value_for
from generator.pack.model import Fighter, Game, Map
from generator.pack.scalars import Hex

OFF_MAP = -1
UNREACHABLE = 10**9
K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V], Generic[K, V]):
    """Works a value out when it is first asked for. It starts afresh when full, so memory does not grow with play."""

    def __init__(self, work_out: Callable[[K], V], most: int = 5_000) -> None:
        self._work_out = work_out
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


def members(hexes: int) -> Iterator[int]:
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


class Reachable(NamedTuple):
    """`by_cost` has the hexes that each cost reaches first, cheapest first."""

    hexes: int
    by_cost: list[tuple[int, int]]

    def cost_of(self, hex_: int) -> int:
        for cost, hexes in self.by_cost:
            if hexes >> hex_ & 1:
                return cost
        return UNREACHABLE


class Board:
    """`distances[a][b]` is the range, and `discs[a][r]` the hexes within `r`, up to the `diameter`.

    Movement is counted in ticks, of which a `point` has enough to make every cost whole.
    """

    def __init__(self, game: Game, map_: Map) -> None:
        self._map = map_
        self._grid = grid = Grid.of(map_)
        self._kinds = [game.terrain[id_] for id_ in (*map_.hexes, *map_.hexsides, *map_.routes)]
        self._mobilities: dict[object, Mobility] = {}
        self.terrain = MapTerrain(game, map_)
        self._with_terrain = self.terrain.on_a_route.union(self.terrain.in_hex, *self.terrain.on_side)
        self.hexes = list(grid)
        self.names = [str(hex_) for hex_ in self.hexes]
        self.index = {hex_: index for index, hex_ in enumerate(self.hexes)}
        self.around = [[self.index.get(other, OFF_MAP) for other in grid.around(hex_)] for hex_ in self.hexes]
        self.everywhere = (1 << len(self.hexes)) - 1
        self.diameter = map_.rows + map_.columns
        self.point = lcm(*(cost.denominator for kind in self._kinds for cost in kind.cost.values()))
        rows_kept = 1_000_000 // len(self.hexes)
        self._strips = Memo(self._strip)
        self.distances: Memo[int, list[int]] = Memo(self._distances_from, rows_kept)
        self.discs: Memo[int, Memo[int, int]] = Memo(self._discs_around, rows_kept)

    def bits(self, hexes: Iterable[Hex]) -> int:
        return sum(1 << self.index[hex_] for hex_ in set(hexes))

    def zones(self, ids: Iterable[str]) -> int:
        return self.bits(hex_ for id_ in ids for hex_ in zone_hexes(self._map, id_))

    def within(self, hex_: int, distance: int) -> int:
        return self.discs[hex_][min(distance, self.diameter)] if distance >= 0 else 0

    def step_ticks(self, unit: Fighter, start: int, end: int) -> int:
        """0 if it cannot make that step."""
        if self.hexes[end] not in self._with_terrain:
            return self.point
        return int((self.terrain.step_cost(unit, self.hexes[start], self.hexes[end]) or 0) * self.point)

    def mobility(self, unit: Fighter) -> "Mobility":
        """Units that the terrain treats alike share one."""
        key = tuple((matches_any(unit, kind.open_to), value_for(kind.cost, unit)) for kind in self._kinds)
        if key not in self._mobilities:
            self._mobilities[key] = Mobility(self, unit)
        return self._mobilities[key]

    def _distances_from(self, start: int) -> list[int]:
        """Each column's are a stretch of one strip, so a large map costs little more than a small one."""
        column, row = self.hexes[start]
        file, _ = self._grid.top.swapped(column, row)
        rows, distances = self._grid.rows, []
        for other in range(1, self._grid.columns + 1):
            distances += self._strips[file % 2, other - column][rows - row : 2 * rows - row]
        return distances

    def _strip(self, key: tuple[int, int]) -> list[int]:
        """From a hex in an even or odd file to those so many columns across, from farthest above to below."""
        parity, across = key
        start, rows = Hex(parity, parity), self._grid.rows
        return [self._grid.distance(start, Hex(parity + across, parity + down)) for down in range(1 - rows, rows)]

    def _discs_around(self, center: int) -> Memo[int, int]:
        """Each hex's distance is a byte, which `translate` turns into a binary digit: 1 if it is within the radius."""
        last_first = bytes(reversed(self.distances[center]))

        def disc(radius: int) -> int:
            digits = (b"1" * (radius + 1)).ljust(256, b"0")
            return int(last_first.translate(digits), 2)

        return Memo(disc)


class Mobility:
    """The map as one sort of unit finds it. `steps_into[b]` has the cost of each step to `b`, by where it starts."""

    def __init__(self, board: Board, unit: Fighter) -> None:
        self._point = board.point
        self.open = board.bits(hex_ for hex_ in board.hexes if board.terrain.can_stand(unit, hex_))
        self.steps_into: list[dict[int, int]] = [{} for _ in board.hexes]
        # All steps that move the index by the same amount for the same cost are made at once, as a shift.
        starts: dict[tuple[int, int], int] = {}
        for start, neighbors in enumerate(board.around):
            for end in neighbors:
                if end != OFF_MAP and (ticks := board.step_ticks(unit, start, end)):
                    self.steps_into[end][start] = ticks
                    starts[end - start, ticks] = starts.get((end - start, ticks), 0) | 1 << start
        self._shifts = [(hexes, shift, cost) for (shift, cost), hexes in starts.items()]
        kept = 3_000_000 // max(330, len(board.hexes))
        self._from_hex: Memo[tuple[int, int, int], Reachable] = Memo(self._spread_from_hex, kept)
        self.costs_to: Memo[int, list[int]] = Memo(self._costs_to, kept // 10)

    def reachable(self, start: int, ticks: int, blocked: int) -> Reachable:
        free = self._from_hex[start, ticks, 0]
        return self._from_hex[start, ticks, free.hexes & blocked] if free.hexes & blocked else free

    def reachable_by(self, entry: int, ticks: int, blocked: int) -> Reachable:
        """From off the map. Entering costs one point, whatever the terrain."""
        if ticks < self._point:
            return Reachable(0, [])
        return self._spread(entry & self.open & ~blocked, self._point, ticks, blocked)

    def _spread_from_hex(self, key: tuple[int, int, int]) -> Reachable:
        start, ticks, blocked = key
        return self._spread(1 << start, 0, ticks, blocked & ~(1 << start))

    def _spread(self, starts: int, spent: int, ticks: int, blocked: int) -> Reachable:
        seen, by_cost, waiting = 0, [], {spent: starts}
        while waiting:
            spent = min(waiting)
            fresh = waiting.pop(spent) & ~(seen | blocked)
            if not fresh:
                continue
            seen |= fresh
            by_cost.append((spent, fresh))
            for hexes, shift, cost in self._shifts:
                if spent + cost <= ticks and (movers := fresh & hexes):
                    ends = movers << shift if shift > 0 else movers >> -shift
                    waiting[spent + cost] = waiting.get(spent + cost, 0) | ends
        return Reachable(seen, by_cost)

    def path(self, reachable: Reachable, end: int) -> list[int]:
        """A cheapest way there. Where it can, it goes straight on."""
        path, cost, shift = [end], reachable.cost_of(end), 0
        while cost > reachable.by_cost[0][0]:
            steps = self.steps_into[path[-1]]
            before = [start for start, step in steps.items() if reachable.cost_of(start) == cost - step]
            start = path[-1] - shift if path[-1] - shift in before else before[len(before) // 2]
            cost, shift = cost - steps[start], path[-1] - start
            path.append(start)
        return path[::-1]

    def _costs_to(self, goal: int) -> list[int]:
        """From each hex to the nearest of these, on an empty map."""
        costs = [UNREACHABLE] * len(self.steps_into)
        waiting = [(0, hex_) for hex_ in members(goal)]
        for _, hex_ in waiting:
            costs[hex_] = 0
        while waiting:
            cost, hex_ = heappop(waiting)
            for start, step in self.steps_into[hex_].items():
                if cost + step < costs[start]:
                    costs[start] = cost + step
                    heappush(waiting, (cost + step, start))
        return costs
