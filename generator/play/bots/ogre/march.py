"""The units that have somewhere to go -> where each heads next, by the plan's route and timing."""

from generator.play.bots.ogre.errands import BY_FIRE, Errand, cost_to
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.core.state import NOBODY
from generator.play.ogre.state import OgreState

# How many turns sooner than the main body a unit may arrive.
_LEADS = {"together": 0.5, "ahead": 1.5, "escort": 0.0}
# The main body is the slowest units that make up this share of the force.
_MAIN_BODY = 0.3


class March:
    def __init__(self, state: OgreState, known: Knowledge, errands: dict[int, Errand]) -> None:
        self._state = state
        self._known = known
        self._errands = errands
        self._timing = known.plan.get("timing", "together") if known.values.weights.looks_ahead else "at-once"
        self._turns: dict[int, float] = {}
        self._anchor = NOBODY
        if self._timing in _LEADS and len(errands) > 1:
            self._turns = {piece: self._turns_to_go(piece, errand) for piece, errand in errands.items()}
            self._anchor = self._main_body()

    def _turns_to_go(self, piece: int, errand: Errand) -> float:
        state, type_ = self._state, self._state.type[piece]
        points = cost_to(state, piece, errand.hexes) / state.book.board.point + (state.hex[piece] < 0)
        points -= self._known.ranges[type_] if errand.kind in BY_FIRE else 0
        return points / max(1, type_.moves[state.boxes[piece]] + type_.second_move)

    def _main_body(self) -> int:
        """One of its units. Whoever cannot get there before the last turn is not waited for."""
        state, last = self._state, self._state.book.turns
        coming = [piece for piece, turns in self._turns.items() if last is None or turns <= last - state.turn]
        worths = {piece: self._known.values.of(state, piece) for piece in coming if state.is_mobile(piece)}
        wanted = _MAIN_BODY * sum(worths.values())
        for piece in sorted(worths, key=self._turns.__getitem__, reverse=True):
            if (wanted := wanted - worths[piece]) <= 0:
                return piece
        return NOBODY

    def _speed(self, piece: int) -> int:
        return self._state.type[piece].moves[self._state.boxes[piece]] + self._state.type[piece].second_move

    def _is_ahead(self, piece: int) -> bool:
        if not self._anchor or piece not in self._turns or self._errands[piece].kind == "hold":
            return False
        is_faster = self._speed(piece) > self._speed(self._anchor)
        # One that can strike now does so.
        return is_faster and 1 < self._turns[piece] < self._turns[self._anchor] - _LEADS[self._timing] - 0.5

    def is_early(self, piece: int) -> bool:
        """Whether it should wait off the map."""
        return self._timing != "escort" and self._is_ahead(piece)

    def next_stop(self, piece: int) -> int:
        """The hexes that it heads for."""
        state, here = self._state, self._state.hex[piece]
        if self._is_ahead(piece) and (beside := state.hex[self._anchor] if self._timing == "escort" else here) >= 0:
            return state.book.board.within(beside, 1)
        goal, route, lanes = self._errands[piece].hexes, self._known.plan.get("route"), self._known.lanes
        if route is None or lanes is None or not lanes.leads_to(goal):
            return goal
        return lanes.next_stop(route, state.type[piece].mobility, here, goal)
