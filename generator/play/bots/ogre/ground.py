"""A piece that is about to move -> a score for each hex that it can reach."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import repeat
from math import log
from operator import add, itemgetter, mul, or_, sub
from typing import Any, NamedTuple

from generator.play.bots.ogre.interception import Interception, Onset
from generator.play.bots.ogre.outlook import Foe
from generator.play.bots.ogre.ranges import FoeKey, OwnKey, RangeTables
from generator.play.bots.ogre.values import Values
from generator.play.core.board import UNREACHABLE, Mobility, members
from generator.play.core.containers import Memo
from generator.play.ogre.rulebook import OgreType

# Takes the entries for some hexes out of a table of the whole map.
Picker = Callable[[Sequence[Any]], Sequence[Any]]
# A unit in a hex moves so many ticks toward a goal, which it can strike from so far off.
Way = tuple[Mobility, int, int, int, int]


class Stance(NamedTuple):
    """How much it heeds its `fire` and its `risk`, and how far it can still `escape` this turn."""

    fire: float
    risk: float
    escape: int = 0


class Ground:
    """Scores are worked out a whole list at a time, from tables by distance, since that is most of a bot's work."""

    def __init__(self, values: Values, tables: RangeTables) -> None:
        self._values = values
        self.tables = tables
        self._board = board = values.book.board
        self.nothing = bytes(len(board.names))
        self.pickers: Memo[int, tuple[list[int], Picker]] = Memo(_picker)
        self.pulls: Memo[tuple[Mobility, int, float], list[float]] = Memo(self._pull, 1_000_000 // len(board.names))
        self.interception = Interception(board)
        self.guard_pulls: Memo[tuple[Onset, int, int, float], list[float]] = Memo(
            self._guard_pull, 1_000_000 // len(board.names)
        )
        self.tethers: Memo[tuple[int, int, float], list[float]] = Memo(self._tether, 1_000_000 // len(board.names))
        self.rankings: Memo[tuple[int, int, bool], list[int]] = Memo(self._ranking, 500)
        self.halos: Memo[tuple[int, int], int] = Memo(self._halo, 500)
        self.distances_to: Memo[int, bytes] = Memo(self._distances_to, 500)
        self.threats: Memo[tuple[Mobility, int, int, int, int], bytes] = Memo(
            self._threat, 3_000_000 // len(board.names)
        )
        self.steps: Memo[tuple[int, int], list[int]] = Memo(self._step)
        self.headway: Memo[tuple[Way, int], tuple[float, float]] = Memo(self._headway, 50_000)
        self._duels: Memo[tuple[OwnKey, FoeKey, Stance], list[float]] = Memo(self._duel, 20_000)
        self.exposure = {type_: self._exposure_of(type_) for type_ in values.book.types.values()}

    def _pull(self, key: tuple[Mobility, int, float]) -> list[float]:
        """Toward a goal. Where no path leads, the straight line will do."""
        mobility, goal, weight = key
        straight, point = self._board.distances[goal.bit_length() - 1], self._board.point
        costs = zip(mobility.costs_to[goal], straight, strict=True)
        return [-weight * (cost / point + far / 100 if cost < UNREACHABLE else far + 3) for cost, far in costs]

    def _guard_pull(self, key: tuple[Onset, int, int, float]) -> list[float]:
        """Toward the most shots at an advancing foe, for a unit of this Move and Range."""
        return [key[3] * shots for shots in self.interception.shots[key[:3]]]

    def _threat(self, key: tuple[Mobility, int, int, int, int]) -> bytes:
        """For each hex, the Attack that a unit in this one, of this Move and reach, could bring to bear next turn."""
        mobility, start, move, reach, attack = key
        hexes = self._halo((mobility.reachable(start, move * self._board.point, 0).hexes, reach - move))
        digits = f"{hexes:0{len(self._board.names)}b}"[::-1].encode()
        return digits.translate(bytes.maketrans(b"01", bytes((0, min(attack, 255)))))

    def _headway(self, key: tuple[Way, int]) -> tuple[float, float]:
        """With some hexes blocked: about how many it could gain in a move, and how freely it could get at its goal.

        Each of its ways counts a little, so the first unit to stand in one has done some good.
        """
        (mobility, start, ticks, goal, range_), blocked = key
        costs, hexes = mobility.costs_to[goal], mobility.reachable(start, ticks, blocked).hexes | 1 << start
        gains = (max(-9, min(9, (costs[start] - costs[hex_]) / self._board.point)) for hex_ in members(hexes))
        return log(sum([4**gain for gain in gains]), 4), 1 - 0.5 ** (hexes & self.halos[goal, range_]).bit_count()

    def _step(self, key: tuple[int, int]) -> list[int]:
        """By distance: a figure within a radius, and 0 beyond it."""
        radius, figure = key
        return [figure if far <= radius else 0 for far in range(self._board.diameter + 1)]

    def _distances_to(self, goal: int) -> bytes:
        """For each hex, how far off the nearest of the goal's hexes is."""
        return bytes(map(min, *(self._board.distances[hex_] for hex_ in members(goal)), repeat(255)))

    def _halo(self, key: tuple[int, int]) -> int:
        """All that is within a radius of any of some hexes."""
        hexes, radius = key
        return reduce(or_, (self._board.within(hex_, radius) for hex_ in members(hexes)), 0)

    def _tether(self, key: tuple[int, int, float]) -> list[float]:
        """Against straying more than a radius from a goal."""
        goal, radius, weight = key
        return [-weight * max(0, distance - radius) for distance in self.distances_to[goal]]

    def _ranking(self, key: tuple[int, int, bool]) -> list[int]:
        """The hexes of a zone, from the nearest to some others or, if it `flees`, from the farthest."""
        others, zone, flees = key
        rows = [self._board.distances[hex_] for hex_ in members(others)] or [self._board.distances[0]]
        nearness = {hex_: (min(row[hex_] for row in rows), -sum(row[hex_] for row in rows)) for hex_ in members(zone)}
        return sorted(nearness, key=nearness.__getitem__, reverse=flees)

    def _exposure_of(self, type_: OgreType) -> list[float] | None:
        """What each hex leaves of the risk, or None if terrain never shelters such a unit."""
        if not type_.defense or set(type_.defenses) == {type_.defense}:
            return None
        return [type_.defense / max(1, type_.defenses[ground]) for ground in self._values.book.ground]

    def _duel(self, key: tuple[OwnKey, FoeKey, Stance]) -> list[float]:
        """Scores by the distance to a lone foe."""
        own, foe, stance = key
        fire, risk, _ = self.tables.of[own, foe]
        losses = risk[stance.escape :] + [0.0] * stance.escape
        return [stance.fire * gain - stance.risk * loss for gain, loss in zip(fire, losses, strict=False)]

    def scores(self, own: OwnKey, pick: Picker, foes: list[Foe], stance: Stance, pull: list[float]) -> list[float]:
        if len(foes) > 1 or self.exposure[own.type]:
            return list(map(add, self._in_a_crowd(own, pick, foes, stance), pick(pull)))
        by_distance = self._duels[own, foes[0].key, stance]
        return list(map(add, map(by_distance.__getitem__, pick(foes[0].distances)), pick(pull)))

    def _in_a_crowd(self, own: OwnKey, pick: Picker, foes: list[Foe], stance: Stance) -> Iterable[float]:
        """A big unit can fire on many, up to what its guns can do. A small one fires on the best."""
        fires = []
        risks: list[Sequence[float]] = []
        for foe in foes:
            fire, risk, _ = self.tables.of[own, foe.key]
            distances = itemgetter(*pick(foe.distances))
            fires.append(distances(fire))
            risks.append(distances(risk[stance.escape :] + [0.0] * stance.escape if stance.escape else risk))
            if own.type.is_big and foe.move and foe.hex >= 0 and self._values.weights.looks_ahead:
                # A big unit can put ground that it crosses between itself and a foe that cannot.
                threatened = pick(self.threats[foe.key.type.mobility, foe.hex, foe.move, foe.reach, 1])
                risks[-1] = list(map(mul, risks[-1], threatened))
        losses: Iterable[float] = map(sum, zip(*risks, strict=True))
        if exposure := self.exposure[own.type]:
            losses = map(mul, losses, pick(exposure))
        best = list(map(max, zip(*fires, strict=True)))
        if own.type.is_big:
            rest = map(sub, map(sum, zip(*fires, strict=True)), best)
            gains = [first + min(0.5 * others, 0.8 * first) for first, others in zip(best, rest, strict=True)]
            return [stance.fire * gain - stance.risk * loss for gain, loss in zip(gains, losses, strict=True)]
        worth = own.worth
        return [stance.fire * gain - stance.risk * min(loss, worth) for gain, loss in zip(best, losses, strict=True)]


def _picker(hexes: int) -> tuple[list[int], Picker]:
    """A lone hex is listed twice, since `itemgetter` gives a tuple only for two or more."""
    listed = list(members(hexes))
    listed = listed if len(listed) > 1 else listed * 2
    return listed, itemgetter(*listed)
