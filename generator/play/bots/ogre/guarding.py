"""A lone big foe that is bound for a goal -> a score for each hex that a small defender could go to.

How boldly a unit stands depends on how many of its friends can strike with it, and on how much time is left.
"""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from generator.play.bots.ogre.fitted import DODGING, FAR, GUARDING, SHOWING_OFF, urgency, weights_in
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.ranges import OwnKey
from generator.play.bots.ogre.values import score_events
from generator.play.ogre.state import MOVE, OgreState

# So much Attack makes a foe that is fully armed.
_ATTACK = 10


class _Scores(NamedTuple):
    """By the distance to the foe, to where it goes next, and to its goal; then by hex, with a weight for that."""

    now: list[float]
    next: list[float]
    home: list[float]
    later_shots: list[float]
    later_weight: float
    apart_weight: float


class Guard:
    def __init__(self, state: OgreState, known: Knowledge, intent: Intent) -> None:
        self._state = state
        self._known = known
        self._foe = foe = intent.quarries[0]
        self._from_goal = known.ground.distances_to[intent.guarded]
        self._from_middle = state.book.board.distances[intent.middle]
        armed = min(1, foe.attack / _ATTACK)
        self._circumstances = 1, urgency(intent.outlook.turns), armed, intent.readiness
        self._scores: dict[OwnKey, _Scores] = {}

    def scores(self, own: OwnKey, hexes: Sequence[int]) -> list[float]:
        if own not in self._scores:
            self._scores[own] = self._weighed(own)
        now, next_, home, later_shots, later_weight, apart_weight = self._scores[own]
        gaps, next_gaps = self._foe.distances, self._foe.next_distances
        from_goal, from_middle = self._from_goal, self._from_middle
        return [
            now[gaps[hex_]]
            + next_[next_gaps[hex_]]
            + home[from_goal[hex_]]
            + later_weight * later_shots[hex_]
            + apart_weight * from_middle[hex_]
            for hex_ in hexes
        ]

    def _weights(self, own: OwnKey) -> list[float]:
        type_ = own.type
        is_slow = type_.moves[-1] + type_.second_move < self._foe.move
        circumstances = *self._circumstances, is_slow, self._known.ranges[type_] > 2, type_.second_move > 0
        is_first_move = self._state.phase == MOVE
        weights = weights_in(GUARDING if is_first_move else DODGING, circumstances)
        if not self._known.values.plays_for_score:
            return weights
        is_thief, is_bait = self._known.appraiser.box_bonus[type_] > 0, bool(score_events(type_, "is_attacked"))
        roles = is_thief, "ramming" in type_.routines, is_bait and is_first_move, is_bait and not is_first_move
        return list(map(add, weights, weights_in(SHOWING_OFF, roles)))

    def _weighed(self, own: OwnKey) -> _Scores:
        known, foe = self._known, self._foe
        shot, danger, underfoot, gap, next_shot, next_danger, next_gap, out, behind, later, apart = self._weights(own)
        plan = known.values.weights
        shot, next_gap = shot * plan.guard_fire, next_gap * plan.closing_on_guard
        danger, next_danger = danger * plan.risk_guarding, next_danger * plan.risk_guarding
        terms = known.ground.tables.for_guarding[own, foe.key, self._state.phase == MOVE]
        now = [
            shot * gain + danger * loss + underfoot * is_near + gap * far / FAR
            for far, (gain, loss, is_near) in enumerate(terms.now)
        ]
        next_ = [
            next_shot * gain + next_danger * loss + next_gap * far / FAR for far, (gain, loss) in enumerate(terms.next)
        ]
        return _Scores(now, next_, self._home(out, behind), self._later_shots(own), later, apart / FAR)

    def _home(self, out: float, behind: float) -> list[float]:
        """By the distance to the goal, which is `behind` the foe once that is the nearer."""
        leash, foe_gets = self._known.leash, self._from_goal[self._foe.course[0]]
        distances = range(self._state.book.board.diameter + 1)
        home = [(out * far + behind * max(0, far - foe_gets)) / FAR for far in distances]
        if leash:
            price = 2 * self._known.values.weights.leash
            home[leash:] = [score - price * past for past, score in enumerate(home[leash:])]
        return home

    def _later_shots(self, own: OwnKey) -> list[float]:
        known, type_ = self._known, own.type
        assert self._foe.advance is not None
        move = 0 if known.appraiser.stands_to_fire[type_] else type_.moves[-1]
        speed = max(1, move + type_.second_move // 2)
        return known.ground.interception.shots[self._foe.advance, speed, known.ranges[type_]]
