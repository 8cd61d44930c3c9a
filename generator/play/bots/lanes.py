"""The ways across a map toward a goal: up an edge, a flank or the middle, or first one and then another."""

from statistics import fmean
from typing import NamedTuple

from generator.play.bots.plans import Answer
from generator.play.core.board import OFF_MAP, UNREACHABLE, Board, Mobility, bits, members
from generator.play.core.containers import Memo
from generator.play.core.rulebook import Rulebook

# How far across the map each lane lies.
_LANES = {"edge-a": 0.0, "flank-a": 0.22, "middle": 0.5, "flank-b": 0.78, "edge-b": 1.0}
# For each route, its legs: a lane, and how much of the way to the goal is done at its end.
_ROUTES = {
    **{lane: ((lane, 0.3), (lane, 0.75)) for lane in _LANES},
    "feint-a": (("edge-a", 0.15), ("edge-b", 0.35), ("edge-b", 0.75)),
    "feint-b": (("edge-b", 0.15), ("edge-a", 0.35), ("edge-a", 0.75)),
    "swerve-a": (("flank-a", 0.35), ("flank-b", 0.75)),
    "swerve-b": (("flank-b", 0.35), ("flank-a", 0.75)),
}
_FILE_STEP = 0.866
_NARROWEST = 3
_TURNS_OF_A_FEINT = 2


class Leg(NamedTuple):
    """A unit heads for these `hexes` until it has come so far forward."""

    hexes: int
    until: float


class Lanes:
    """The map as it is seen from `start`, looking at `goal`: each hex is so far `forward`, and so far `across`."""

    def __init__(self, book: Rulebook, start: int, goal: int) -> None:
        self._board = book.board
        east, south = _places(book.board, is_pointy=book.data["is_pointy"])
        eastward, southward = (_mean(axis, goal) - _mean(axis, start) for axis in (east, south))
        if abs(southward) >= abs(eastward):
            self.forward = [place if southward > 0 else -place for place in south]
            self.across, self._sides = east, {"a": "west", "b": "east"}
        else:
            self.forward = [place if eastward > 0 else -place for place in east]
            self.across, self._sides = south, {"a": "north", "b": "south"}
        self._start = start
        self._near = _mean(self.forward, start)
        self._goal = goal
        self._legs: Memo[tuple[str, int], list[Leg]] = Memo(self._lay_out)

    def routes(self, mobility: Mobility) -> dict[str, Answer]:
        """The answers to the question of which way to go. A narrow map has none."""
        if max(self.across) - min(self.across) < _NARROWEST:
            return {}
        return {route: Answer(self._words(route), self._drawn(route, mobility)) for route in _ROUTES}

    def fronts(self) -> dict[str, Answer]:
        """The answers to the question of where to stand against them. An id lists the lanes that the units share."""
        if max(self.across) - min(self.across) < _NARROWEST:
            return {}
        return {
            "usual": Answer("sets up across the enemy's shortest way"),
            "middle flank-a flank-b": Answer("sets up on a wide front"),
            "middle flank-a": Answer(f"sets up toward the {self._sides['a']}"),
            "middle flank-b": Answer(f"sets up toward the {self._sides['b']}"),
        }

    def _words(self, route: str) -> str:
        kind, _, end = route.partition("-")
        if not end:
            return "comes through the middle"
        side, other = self._sides[end], self._sides["b" if end == "a" else "a"]
        return {
            "edge": f"runs along the {side} edge",
            "flank": f"comes by the {side} flank",
            "feint": f"shows itself in the {side}, then runs along the {other} edge",
            "swerve": f"starts by the {side} flank, then swerves to the {other}",
        }[kind]

    def _lay_out(self, key: tuple[str, int]) -> list[Leg]:
        route, goal = key
        near, far = self._near, min(self.forward[hex_] for hex_ in members(goal))
        legs = []
        for lane, share in _ROUTES.get(route, ()):
            across, forward = self._across_in(lane), near + share * (far - near)
            gaps = (max(abs(x - across), abs(y - forward)) for x, y in zip(self.across, self.forward, strict=True))
            legs.append(Leg(bits(hex_ for hex_, gap in enumerate(gaps) if gap <= 1.01), forward - 1.02))
        return legs

    def abreast(self, hex_: int, lane: str, hexes: int) -> int:
        """Of some hexes, the one that is nearest to being in a lane and as far forward as this."""
        across, forward = self._across_in(lane), self.forward[hex_]
        return min(members(hexes), key=lambda one: abs(self.across[one] - across) + abs(self.forward[one] - forward))

    def _across_in(self, lane: str) -> float:
        left, right = min(self.across), max(self.across)
        return left + _LANES[lane] * (right - left)

    def leads_to(self, goal: int) -> bool:
        """They are of no use for the way home."""
        return self.forward[goal.bit_length() - 1] > self._near + 2

    def next_stop(self, route: str, mobility: Mobility, here: int, goal: int, turn: int = 0, ticks: int = 0) -> int:
        """The hexes to head for from here: the end of the first leg that is not done, or else the goal.

        A leg is as good as done if a move of so many `ticks` would have some left over at its end.
        """
        # A feint ends by the clock, since a unit that turns away from it may come no farther forward.
        is_feint_over = route.startswith("feint") and turn > _TURNS_OF_A_FEINT
        for hexes, until in self._legs[route, goal][is_feint_over:]:
            if not hexes & mobility.open:
                continue
            if here < 0:
                return hexes
            if self.forward[here] < until and max(1, ticks) <= mobility.costs_to[hexes][here] < UNREACHABLE:
                return hexes
        return goal

    def _drawn(self, route: str, mobility: Mobility) -> tuple[int, ...]:
        costs = mobility.costs_to[self.next_stop(route, mobility, OFF_MAP, self._goal)]
        path = [min(members(self._start), key=costs.__getitem__)]
        while not self._goal >> path[-1] & 1 and len(path) < 3 * self._board.diameter:
            costs = mobility.costs_to[self.next_stop(route, mobility, path[-1], self._goal)]
            onward = min((hex_ for hex_ in self._board.around[path[-1]] if hex_ != OFF_MAP), key=costs.__getitem__)
            if costs[onward] >= costs[path[-1]]:
                break
            path.append(onward)
        return tuple(path)


def _places(board: Board, *, is_pointy: bool) -> tuple[list[float], list[float]]:
    """How far east and how far south each hex lies, in hexes."""
    files, first, second = board.axes
    over = [file * _FILE_STEP for file in files]
    along = [(one + other) / 2 for one, other in zip(first, second, strict=True)]
    return (along, over) if is_pointy else (over, along)


def _mean(places: list[float], hexes: int) -> float:
    return fmean(places[hex_] for hex_ in members(hexes))
