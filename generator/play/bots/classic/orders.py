"""Which way a unit is drawn, and how hard, once it is known what it is to do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.style import PlayStyle
from generator.play.classic.state import ClassicState

# A unit that sets up far from the reserve is missed in the first fights, so it is drawn there so much harder.
_FROM_THE_START = 3


class Orders(NamedTuple):
    """A unit gives up `pull` for each tick of the `field` at its hex. Its zone is of use in the hexes to `screen`."""

    field: Sequence[float] | Mapping[int, float]
    pull: float
    screen: int = 0
    is_attacking: bool = False


class Dispatcher:
    """`turns` are always those that a unit needs to get to its goal."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle) -> None:
        self._state, self._known, self._style = state, known, style
        self._time = known.ground.marches[known.side, state.turn]

    def stand_by(self, piece: int) -> Orders:
        """With nothing to go for, it keeps near to where it is, and out of harm's way."""
        here, known = self._state.hex[piece], self._known
        goal = 1 << here if here >= 0 else known.home or known.book.board.everywhere
        return Orders(self._state.type[piece].mobility.costs_to[goal], 0.01 / known.book.board.point)

    def march(self, piece: int, goal: int, turns: float, keenness: float) -> Orders:
        """Its haste grows as the time to spare shrinks, and with each turn in which nobody has fought."""
        state = self._state
        type_ = state.type[piece]
        haste = self._style.haste * keenness * (1 + 2 / (1 + max(0.0, self._time - turns - 1)))
        haste *= 1 + 0.25 * max(0, state.turn - max(state.last_shot, self._style.waits_until) - 2)
        return Orders(type_.mobility.costs_to[goal], haste / self._known.ground.pace[state.side[piece], type_], 0, True)

    def advance(self, piece: int, goal: int, turns: float) -> Orders:
        state, style = self._state, self._style
        if style.route and turns + 1 < self._time and self._known.lanes.leads_to(goal):
            goal = self._known.lanes.next_stop(style.route, state.type[piece].mobility, state.hex[piece], goal)
        return self.march(piece, goal, turns, 0.1 if state.turn < style.waits_until else 1)

    def guard(self, piece: int, goal: int, enemy: int) -> Orders:
        """It stands between a place and the enemy in that hex."""
        known, board, type_ = self._known, self._known.book.board, self._state.type[piece]
        # With little time left, only the place itself and the hexes round it matter.
        depth = min(self._style.depth, 1 + known.book.last_turn - self._state.turn)
        field = known.ground.lines[type_.mobility, known.usual, goal, enemy, depth]
        center = known.ground.nearest[type_.mobility, goal, 1 << enemy]
        screen = board.within(center, depth + 2) & board.within(enemy, board.distances[center][enemy] + 1)
        return Orders(field, self._style.discipline / (4 * board.point), screen)

    def muster(self, piece: int, hub: int) -> Orders:
        """It waits with the rest of the reserve."""
        costs = self._state.type[piece].mobility.costs_to[1 << hub]
        pull = self._style.muster * (1 if self._state.turn else _FROM_THE_START)
        return Orders(costs, pull / self._known.book.board.point)
