"""A map as tables, and the paths across it. A hex is its index, and a set of hexes is the bits of one integer."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from generator.play.core.containers import Memo

OFF_MAP = -1
UNREACHABLE = 10**9
# For each byte, how far every other is from it.
_GAPS = Memo[int, bytes](lambda value: bytes(abs(other - value) for other in range(256)))


def members(hexes: int) -> Iterator[int]:
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


def bits(hexes: Iterable[int]) -> int:
    found = 0
    for hex_ in hexes:
        found |= 1 << hex_
    return found


class Board:
    """`distances[a][b]` is the range, and `around[a]` the six neighbors in the order of the rose, or OFF_MAP.

    Each of the three `axes` has a coordinate of every hex. Two hexes are as far apart as their greatest gap on any.
    Movement is counted in ticks, of which a `point` has enough to make every cost whole.
    """

    def __init__(self, names: list[str], around: list[list[int]], axes: list[list[int]], point: int) -> None:
        self.names = names
        self.index = {name: index for index, name in enumerate(names)}
        self.around = around
        self.point = point
        self.everywhere = (1 << len(names)) - 1
        self.axes = [bytes(axis) for axis in axes]
        self.diameter = max(map(max, axes)) + 2
        self.distances: Memo[int, bytes] = Memo(self._distances_from, 10_000_000 // len(names))
        self._discs: Memo[tuple[int, int], int] = Memo(self._disc, 10_000_000 // len(names))

    def within(self, hex_: int, distance: int) -> int:
        return self._discs[hex_, distance] if distance >= 0 else 0

    def _distances_from(self, start: int) -> bytes:
        return bytes(map(max, *(axis.translate(_GAPS[axis[start]]) for axis in self.axes)))

    def _disc(self, key: tuple[int, int]) -> int:
        """`translate` turns each hex's distance into a binary digit: 1 if it is within the radius."""
        center, radius = key
        digits = (b"1" * min(radius + 1, 256)).ljust(256, b"0")
        return int(self.distances[center][::-1].translate(digits), 2)


class Reachable(NamedTuple):
    """`by_cost` has the hexes that each cost reaches first, cheapest first. No path goes on from one of `stops`.

    The first step enters none of `not_first`.
    """

    hexes: int
    by_cost: list[tuple[int, int]]
    stops: int = 0
    not_first: int = 0

    def cost_of(self, hex_: int) -> int:
        for cost, hexes in self.by_cost:
            if hexes >> hex_ & 1:
                return cost
        return UNREACHABLE


class Mobility:
    """The map as one sort of unit finds it. `steps_into[b]` has the cost of each step to `b`, by where it starts.

    A step costs one point unless `steps` lists it, as [start, end, ticks]. One of 0 ticks cannot be made.
    """

    def __init__(self, board: Board, closed: list[int], steps: list[list[int]]) -> None:
        self._point = board.point
        self.open = board.everywhere & ~bits(closed)
        self.steps_into: list[dict[int, int]] = [{} for _ in board.names]
        listed = {(start, end): ticks for start, end, ticks in steps}
        # All steps that move the index by the same amount for the same cost are made at once, as a shift.
        starts: dict[tuple[int, int], list[int]] = {}
        for start, neighbors in enumerate(board.around):
            for end in neighbors:
                if end != OFF_MAP and (ticks := listed.get((start, end), board.point)):
                    self.steps_into[end][start] = ticks
                    starts.setdefault((end - start, ticks), []).append(start)
        self._shifts = [(bits(hexes), shift, cost) for (shift, cost), hexes in starts.items()]
        by_shift: dict[int, int] = {}
        for hexes, shift, _ in self._shifts:
            by_shift[shift] = by_shift.get(shift, 0) | hexes
        self._at_any_cost = list(by_shift.items())
        kept = 3_000_000 // max(330, len(board.names))
        self._from_hex: Memo[tuple[int, int, int], Reachable] = Memo(self._spread_from_hex, kept)
        self.costs_to: Memo[int, list[int]] = Memo(self._costs_to, kept // 10)

    def reachable(self, start: int, ticks: int, blocked: int) -> Reachable:
        free = self._from_hex[start, ticks, 0]
        return self._from_hex[start, ticks, free.hexes & blocked] if free.hexes & blocked else free

    def reachable_by(self, entry: int, ticks: int, blocked: int) -> Reachable:
        """From off the map. Entering costs one point, whatever the terrain."""
        if ticks < self._point:
            return Reachable(0, [])
        return self.spread(entry & self.open, self._point, ticks, blocked)

    def one_step(self, starts: int) -> int:
        """Where it can step from any of these hexes, at any cost."""
        ends = 0
        for shift, hexes in self._at_any_cost:
            ends |= (starts & hexes) << shift if shift > 0 else (starts & hexes) >> -shift
        return ends

    def _spread_from_hex(self, key: tuple[int, int, int]) -> Reachable:
        start, ticks, blocked = key
        return self.spread(1 << start, 0, ticks, blocked & ~(1 << start))

    def spread(
        self, starts: int, spent: int, ticks: int, blocked: int, stops: int = 0, not_first: int = 0
    ) -> Reachable:
        """Where so many `ticks` lead from any of `starts`, with some `spent` already."""
        seen, by_cost, waiting = 0, [], {spent: starts}
        while waiting:
            spent = min(waiting)
            fresh = waiting.pop(spent) & ~(seen | blocked)
            if not fresh:
                continue
            seen |= fresh
            by_cost.append((spent, fresh))
            fresh &= ~stops
            for hexes, shift, cost in self._shifts:
                if spent + cost <= ticks and (movers := fresh & hexes):
                    ends = movers << shift if shift > 0 else movers >> -shift
                    waiting[spent + cost] = waiting.get(spent + cost, 0) | ends
            if not_first and len(by_cost) == 1:
                waiting = {cost: hexes & ~not_first for cost, hexes in waiting.items()}
        return Reachable(seen, by_cost, stops, not_first)

    def path(self, reachable: Reachable, end: int) -> list[int]:
        """A cheapest way there. Where it can, it goes straight on."""
        path, cost, shift = [end], reachable.cost_of(end), 0
        layers = dict(reachable.by_cost)
        while cost > reachable.by_cost[0][0]:
            steps = self.steps_into[path[-1]]
            ended = reachable.stops | (reachable.by_cost[0][1] if reachable.not_first >> path[-1] & 1 else 0)
            before = [h for h, step in steps.items() if (layers.get(cost - step, 0) & ~ended) >> h & 1]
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
