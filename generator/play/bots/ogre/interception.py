"""A foe that is bound for a goal -> for each hex, how many shots a unit there can hope for before the foe arrives.

The foe may come straight on, or swing out to either side. A hex is judged by the worst of the three as well as by their
mean, so a defender stays between the foe and its goal, and is not drawn after a feint.
"""

from math import ceil
from typing import NamedTuple

from generator.play.core.board import UNREACHABLE, Board, Mobility, members
from generator.play.core.containers import Memo

_MOST_TURNS = 8
# How much of its move a foe may waste in going round.
_DETOUR = 0.45
# Shots are counted in so many parts, so that all the turns of a course add up within one byte.
_PARTS = 30


class Onset(NamedTuple):
    """A foe in this `hex` moves so many `ticks` a turn, and can strike its goal from so far off."""

    mobility: Mobility
    hex: int
    ticks: int
    goal: int
    range: int


class Interception:
    def __init__(self, board: Board) -> None:
        self._board = board
        kept = 1_000_000 // len(board.names)
        self._courses: Memo[tuple[Mobility, int, int, int], list[list[int]]] = Memo(self._three_courses, kept)
        self._worths: Memo[tuple[int, bool], bytes] = Memo(_worth_by_distance)
        self.shots: Memo[tuple[Onset, int, int], list[float]] = Memo(self._shots, kept)

    def _three_courses(self, key: tuple[Mobility, int, int, int]) -> list[list[int]]:
        """Where it is after each move: going straight, and as far to one side and to the other as it is likely to."""
        mobility, start, ticks, goal = key
        costs, distances = mobility.costs_to[goal], self._board.distances
        turns = min(_MOST_TURNS, ceil(costs[start] / ticks)) if costs[start] < UNREACHABLE else 1
        courses, seen = [[start], [start], [start]], 0
        layers = mobility.reachable(start, ticks * max(1, turns), 0).by_cost
        for turn in range(1, max(1, turns) + 1):
            hexes = sum(layer for cost, layer in layers if cost <= ticks * turn) & ~seen
            seen |= hexes
            found = list(members(hexes)) or [courses[0][-1]]
            least = min(costs[hex_] for hex_ in found)
            likely = [hex_ for hex_ in found if costs[hex_] <= least + _DETOUR * min(ticks * turn, least + ticks)]
            one = max(likely, key=distances[likely[0]].__getitem__)
            other = max(likely, key=distances[one].__getitem__)
            middle = min(likely, key=lambda h: (costs[h], abs(distances[one][h] - distances[other][h])))
            if distances[courses[1][-1]][one] > distances[courses[1][-1]][other]:
                one, other = other, one
            for course, hex_ in zip(courses, (middle, one, other), strict=True):
                course.append(hex_)
        return [course[1:] for course in courses]

    def _shots(self, key: tuple[Onset, int, int]) -> list[float]:
        """For a unit of this Move and Range. A whole map's worths are added at once, as the bytes of one integer."""
        foe, move, range_ = key
        board, costs, totals = self._board, foe.mobility.costs_to[foe.goal], []
        for course in self._courses[foe[:4]]:
            total = 0
            for turn, hex_ in enumerate(course, 1):
                is_late = costs[hex_] <= foe.range * board.point
                total += int.from_bytes(board.distances[hex_].translate(self._worths[range_ + move * turn, is_late]))
            totals.append(total.to_bytes(len(board.names)))
        return [(min(three) + sum(three) / 3) / (2 * _PARTS) for three in zip(*totals, strict=True)]


def _worth_by_distance(key: tuple[int, bool]) -> bytes:
    """A shot counts in full with room to spare, and for half if the foe may have struck by then."""
    reach, is_late = key
    shares = (min(1, max(0.5 - (far - reach - 0.5) / 4, 0.2 - (far - reach) / 100, 0)) for far in range(256))
    return bytes(round(share * _PARTS * (0.5 if is_late else 1)) for share in shares)
