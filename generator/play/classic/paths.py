"""Where one move can lead among enemies and their zones of control, and where supply reaches."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.play.core.board import Mobility, Reachable, bits
from generator.play.core.containers import Memo

ANY_NUMBER = 999
Path = tuple[int, ...]


class Ways(NamedTuple):
    """The `hexes` that a move can get to. The way to each is `listed`, or else is found in the `spread`."""

    hexes: int
    spread: Reachable | None
    listed: Mapping[int, Path]


NO_WAYS = Ways(0, None, {})


class Paths:
    """For one sort of unit. A move is limited to so many `ticks` and to `most` steps, and ends in any of `zones`."""

    def __init__(self, mobility: Mobility, point: int, leave: str) -> None:
        self.mobility = mobility
        self._point = point
        self._leave = leave
        self.steps_from: list[dict[int, int]] = [{} for _ in mobility.steps_into]
        for end, steps in enumerate(mobility.steps_into):
            for start, ticks in steps.items():
                self.steps_from[start][end] = ticks
        self.beside = [bits(steps) for steps in self.steps_from]
        self._cheapest = min((ticks for steps in self.steps_from for ticks in steps.values()), default=point)
        kept = 1_600_000 // max(200, len(self.beside))
        self._whole: Memo[tuple[int, int, int, int, int], Ways] = Memo(self._whole_move, kept)
        self._part: Memo[tuple[int, int, int, int, int, int], Ways] = Memo(self._part_of_a_move, kept // 4)
        self.supplied: Memo[tuple[int, int], int] = Memo(self._supplied, kept // 10)

    def whole(self, start: int, ticks: int, most: int, blocked: int, zones: int) -> Ways:
        """Only the enemies within reach are part of the key, so that most moves have been worked out before."""
        free = self._whole[start, ticks, most, 0, 0]
        near = free.hexes
        return self._whole[start, ticks, most, blocked & near, zones & near] if (blocked | zones) & near else free

    def part(self, starts: int, ticks: int, most: int, blocked: int, zones: int, *, is_begun: bool = True) -> Ways:
        """What is left of a move, from any of `starts`. If it `is_begun`, the unit has just entered that hex."""
        if ticks < 0 or most < 0:
            return NO_WAYS
        if is_begun or not zones & starts:
            return self._part[starts & ~blocked, ticks, most, blocked, zones, 0]
        if self._leave == "never":
            return NO_WAYS
        return self._part[starts, ticks, most, blocked, zones & ~starts, 0 if self._leave == "freely" else zones]

    def path(self, ways: Ways, end: int) -> Path:
        if end in ways.listed or ways.spread is None:
            return ways.listed[end]
        return tuple(self.mobility.path(ways.spread, end))

    def _whole_move(self, key: tuple[int, int, int, int, int]) -> Ways:
        """It may always be one step, whatever that costs."""
        start, ticks, most, blocked, zones = key
        is_engaged = zones >> start & 1
        if ticks <= 0 or most <= 0 or (is_engaged and self._leave == "never"):
            return Ways(1 << start, None, {})
        not_first = zones if is_engaged and self._leave == "not_into_another" else 0
        ways = self._part_of_a_move((1 << start, ticks, most, blocked, zones & ~(1 << start), not_first))
        if dear := self.beside[start] & ~(ways.hexes | blocked | not_first):
            steps = {end: (start, end) for end in self.steps_from[start] if dear >> end & 1}
            return Ways(ways.hexes | dear, ways.spread, {**ways.listed, **steps})
        return ways

    def _part_of_a_move(self, key: tuple[int, int, int, int, int, int]) -> Ways:
        starts, ticks, most, blocked, stops, not_first = key
        if (most + 1) * self._cheapest > ticks:
            spread = self.mobility.spread(starts, 0, ticks, blocked, stops, not_first)
            return Ways(spread.hexes, spread, {})
        # A dearer way with fewer steps may lead farther, so this goes a step at a time.
        best: dict[int, tuple[int, Path]] = {h: (0, (h,)) for h in range(starts.bit_length()) if starts >> h & 1}
        latest, barred = dict(best), blocked | not_first
        for _ in range(most):
            before, latest = latest, {}
            for start, (spent, path) in before.items():
                for end, cost in () if stops >> start & 1 else self.steps_from[start].items():
                    if not barred >> end & 1 and spent + cost < best.get(end, (ticks + 1,))[0]:
                        best[end] = latest[end] = (spent + cost, (*path, end))
            barred = blocked
        return Ways(bits(best), None, {end: path for end, (_, path) in best.items()})

    def _supplied(self, key: tuple[int, int]) -> int:
        """The hexes in which a unit is in supply from these sources, if no path may enter the hexes that are cut."""
        sources, cut = key
        traced, edge, supplied = 0, sources & self.mobility.open & ~cut, sources
        while edge:
            traced |= edge
            supplied |= self.mobility.one_step(edge)
            edge = supplied & self.mobility.open & ~(traced | cut)
        return supplied
