"""What a bot works out about the map and the order of the phases, once for all its games."""

from math import sqrt

from generator.play.bots.classic.forecasts import Terrain
from generator.play.classic.odds import sheltered, sides_that_count
from generator.play.classic.paths import Paths
from generator.play.classic.rulebook import ClassicRulebook, ClassicType, union
from generator.play.classic.state import FIGHT, MOVE
from generator.play.core.board import Mobility, members
from generator.play.core.containers import Memo

NEVER = 99.0
_USUAL_MOVE = 4


class Battlefield:
    """`siege[hex, posts]` has its terrain against attackers in those hexes, and the ways out that they leave."""

    def __init__(self, book: ClassicRulebook) -> None:
        self.book = book
        self._open = 0
        for mobility in book.mobilities:
            self._open |= mobility.open
        # All steps that move a hex's index by the same amount are made at once, as a shift.
        self._steps: dict[int, int] = {}
        for hex_, around in enumerate(book.touches):
            for other in members(around):
                self._steps[other - hex_] = self._steps.get(other - hex_, 0) | 1 << hex_
        kept = 3_000_000 // max(300, len(book.ground))
        self.listed: Memo[int, tuple[int, ...]] = Memo(lambda hexes: tuple(members(hexes)), kept)
        self.near: Memo[int, int] = Memo(lambda hex_: book.board.within(hex_, 2), kept)
        # By some hexes: those that touch any of them, and whether they lie in more than one patch.
        self.around: Memo[int, int] = Memo(self._around, 30_000)
        self.is_split: Memo[int, bool] = Memo(self._is_split, 30_000)
        self.siege: Memo[tuple[int, int], tuple[Terrain, int]] = Memo(self._siege, 30_000)
        # By a mobility, some hexes and a goal: the one of them that is nearest to it.
        self.nearest: Memo[tuple[Mobility, int, int], int] = Memo(
            lambda key: min(members(key[1]), key=key[0].costs_to[key[2]].__getitem__)
        )
        self.covers: Memo[tuple[ClassicType, int], float] = Memo(lambda key: self.cover(*key), 20_000)
        self.lines: Memo[tuple[Mobility, ClassicType, int, int, int], Memo[int, float]] = Memo(self._line, kept // 8)
        # By a type and some goals, each with its weight: the hex in which to wait so as to be in time for any.
        self.hubs: Memo[tuple[ClassicType, tuple[int, ...], tuple[int, ...]], int] = Memo(lambda key: self._hub(*key))
        self._distances: Memo[int, bytes] = Memo(lambda hexes: _distances(book, hexes))
        # By side, type, hex and some goals: the turns that it takes to get to each.
        self.turns: Memo[tuple[int, ClassicType, int, tuple[int, ...]], list[float]] = Memo(self._turns, 20_000)
        # By side and type: the ticks that it moves in a turn, and how it can move before its side first fights.
        self.pace: Memo[tuple[int, ClassicType], float] = Memo(self._pace)
        self.approach: Memo[tuple[int, ClassicType], Paths | None] = Memo(self._approach)
        # By side and turn: the turns of marching from that one to the last, less what the weather takes.
        self.marches: Memo[tuple[int, int], float] = Memo(self._marches)
        # By side, type and phase: what the later phases of that turn do, of those that it acts in.
        self.later: Memo[tuple[int, ClassicType, int], list[str]] = Memo(
            lambda key: [book.phases[index].do for index in self._phases(*key[:2]) if index > key[2]]
        )

    def _around(self, hexes: int) -> int:
        found = 0
        for shift, starts in self._steps.items():
            found |= (hexes & starts) << shift if shift > 0 else (hexes & starts) >> -shift
        return found

    def _is_split(self, hexes: int) -> bool:
        patch = hexes & -hexes
        while more := union(self.book.touches, patch) & hexes & ~patch:
            patch |= more
        return patch != hexes

    def _siege(self, key: tuple[int, int]) -> tuple[Terrain, int]:
        hex_, posts = key
        book, cut = self.book, posts
        if book.rules.has_zones and not book.rules.retreats_into_zones:
            cut |= union(book.zone, posts)
        terrain = (book.ground[hex_], tuple(sides_that_count(book, hex_, posts)))
        return terrain, book.touches[hex_] & self._open & ~cut

    def cover(self, type_: ClassicType, hex_: int, posts: int = 0) -> float:
        """About how many columns the terrain is worth to it, against attackers in those hexes."""
        defense = max(1, type_.steps[0].defense)
        strength, shift = sheltered(self.book, type_, defense, hex_, sides_that_count(self.book, hex_, posts))
        return 1.5 * (strength / defense - 1) - shift

    def _line(self, key: tuple[Mobility, ClassicType, int, int, int]) -> Memo[int, float]:
        """How far each hex is, in ticks, from a good one in which to stand between an enemy and a goal."""
        mobility, type_, goal, enemy, depth = key
        board, home = self.book.board, self._distances[goal]
        away, costs, marches = board.distances[enemy], mobility.costs_to[goal], mobility.costs_to[1 << enemy]
        depth = min(depth, max(1, home[enemy] - 2))

        def misplaced(hex_: int) -> float:
            back, out = home[hex_], away[hex_]
            detour = min(99, max(0, costs[hex_] + marches[hex_] - costs[enemy]) / board.point)
            off = 0.2 * (back + out - home[enemy]) + 0.3 * detour
            off += back - depth if back > depth else 0.4 * (depth - back)
            if back > depth + 2:
                off += 0.3 * (min(99, costs[hex_] / board.point) - back)
            else:
                off -= 0.6 * self.cover(type_, hex_, self.book.touches[hex_] & board.within(enemy, out - 1))
            return off * board.point

        return Memo(misplaced)

    def _hub(self, type_: ClassicType, goals: tuple[int, ...], weights: tuple[int, ...]) -> int:
        """Squares favor a hex between the goals over one in the weightiest."""
        costs = [(type_.mobility.costs_to[goal], weight) for goal, weight in zip(goals, weights, strict=True) if weight]

        def remoteness(hex_: int) -> float:
            ticks = sqrt(sum([weight * to_goal[hex_] ** 2 for to_goal, weight in costs]) / sum(weights))
            return ticks / self.book.board.point - 0.4 * self.covers[type_, hex_]

        return min(members(type_.mobility.open), key=remoteness)

    def _turns(self, key: tuple[int, ClassicType, int, tuple[int, ...]]) -> list[float]:
        side, type_, start, goals = key
        return [min(NEVER, type_.mobility.costs_to[goal][start] / self.pace[side, type_]) for goal in goals]

    def _phases(self, side: int, type_: ClassicType) -> list[int]:
        phases = enumerate(self.book.phases)
        return [i for i, one in phases if one.side in (None, side) and (one.who is None or type_.id in one.who)]

    def _pace(self, key: tuple[int, ClassicType]) -> float:
        phases = (self.book.phases[index] for index in self._phases(*key))
        moves = sum(0.25 if phase.along else 1 for phase in phases if phase.do == MOVE)
        return max(0.01, moves * key[1].steps[0].move * self.book.board.point)

    def _approach(self, key: tuple[int, ClassicType]) -> Paths | None:
        paths, found = key[1].paths, None
        for index in self._phases(*key):
            phase = self.book.phases[index]
            if phase.do == FIGHT:
                break
            if phase.do == MOVE:
                found = found or self.book.along[paths, index] if phase.along else paths
        return found

    def _marches(self, key: tuple[int, int]) -> float:
        side, first = key
        total = 0.0
        for turn in range(max(1, first), self.book.last_turn + 1):
            weather = self.book.among(self.book.weather[turn] & self.book.open_to[side])
            move = max(1, _USUAL_MOVE + sum(one.move_by for one in weather))
            total += min([move, *(one.move_at_most for one in weather if one.move_at_most is not None)]) / _USUAL_MOVE
        return total


def _distances(book: ClassicRulebook, hexes: int) -> bytes:
    rows = [book.board.distances[hex_] for hex_ in members(hexes)]
    return rows[0] if len(rows) == 1 else bytes(map(min, *rows))
