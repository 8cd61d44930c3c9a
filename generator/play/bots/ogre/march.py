"""The units that have somewhere to go -> where each heads next, and which must wait for the rest."""

from generator.play.bots.ogre.errands import BY_FIRE, Errand, cost_to
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.core.state import NOBODY
from generator.play.ogre.state import MOVE, OgreState

# The fast go in when the main body is so many moves from firing on a foe.
_LEADS = {"together": 1, "ahead": 2}
# The main body is the slowest units that make up this share of the force.
_MAIN_BODY = 0.3
# With a foe this near, the route has done its work, and every hex of a detour is paid for under fire.
_CONTACT = 2


class March:
    """`foes` are the hexes that the enemy is in."""

    def __init__(self, state: OgreState, known: Knowledge, errands: dict[int, Errand], foes: int = 0) -> None:
        self._state = state
        self._known = known
        self._errands = errands
        self._foes = foes
        self._turns: dict[int, float] = {}
        self._awaited = NOBODY
        lead = _LEADS.get(known.plan.get("timing", "together"))
        if lead and known.values.weights.looks_ahead and len(errands) > 1:
            self._turns = {piece: self._turns_to_go(piece, errand) for piece, errand in errands.items()}
            if (slow := self._main_body()) and not self._is_near(slow, lead, foes):
                self._awaited = slow

    def _speed(self, piece: int) -> int:
        return self._state.type[piece].moves[self._state.boxes[piece]] + self._state.type[piece].second_move

    def _turns_to_go(self, piece: int, errand: Errand) -> float:
        state = self._state
        points = cost_to(state, piece, errand.hexes) / state.book.board.point + (state.hex[piece] < 0)
        points -= self._known.ranges[state.type[piece]] if errand.kind in BY_FIRE else 0
        return points / max(1, self._speed(piece)) + self._has_gone(piece)

    def _has_gone(self, piece: int) -> bool:
        """Advice is asked for in the middle of a phase, and must judge as the bot did at its start."""
        return self._state.phase == MOVE and self._state.spent[piece] > 0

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

    def _is_near(self, piece: int, moves: int, foes: int) -> bool:
        state = self._state
        reach = (moves - self._has_gone(piece)) * self._speed(piece) + self._known.ranges[state.type[piece]]
        return state.hex[piece] >= 0 and state.book.board.within(state.hex[piece], reach) & foes != 0

    def must_wait(self, piece: int) -> bool:
        """Whether it should keep out of the enemy's reach for now."""
        if not self._awaited or piece not in self._turns or self._errands[piece].kind == "hold":
            return False
        return self._speed(piece) > self._speed(self._awaited) and self._turns[piece] < self._turns[self._awaited]

    def next_stop(self, piece: int) -> int:
        """The hexes that it heads for."""
        state, here, goal = self._state, self._state.hex[piece], self._errands[piece].hexes
        route, lanes = self._known.plan.get("route", self._known.usual_route), self._known.lanes
        is_in_contact = here >= 0 and state.book.board.within(here, _CONTACT) & self._foes
        if lanes is None or is_in_contact or not lanes.leads_to(goal):
            return goal
        ticks = state.move_of(piece) * state.book.board.point
        return lanes.next_stop(route, state.type[piece].mobility, here, goal, state.turn, ticks)
