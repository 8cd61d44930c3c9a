"""A lone big foe that is bound for a goal -> a score for each hex that a small defender could go to.

How boldly a unit stands depends on how many of its friends can strike with it, and on how much time is left.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.play.bots.ogre.fitted import DODGING, GUARDING, urgency, weights_in
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.ranges import OwnKey
from generator.play.ogre.state import MOVE, OgreState

# So many hexes make a term of 1.
_FAR = 3
# Of a large force, only so many units are asked where its middle is.
_SAMPLE = 12


class Terms(NamedTuple):
    """The rows of `GUARDING`, by the distance to the foe, by that to where it goes next, and by hex."""

    now: list[tuple[float, float, float, float]]
    next: list[tuple[float, float, float]]
    later_shots: list[float]


class _Scores(NamedTuple):
    """The same, once they are weighed; and by the distance to the goal."""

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
        self.foe = foe = intent.quarries[0]
        self.table = GUARDING if state.phase == MOVE else DODGING
        self.from_goal = known.ground.distances_to[intent.guarded]
        self.from_middle = state.book.board.distances[self._middle()]
        armed = min(1, known.values.firepower[foe.key.type, foe.key.left] / 10)
        self._shared = 1, urgency(intent.outlook.turns), armed, intent.readiness
        self._scores: dict[OwnKey, _Scores] = {}

    def _middle(self) -> int:
        """The hex of the friend that is nearest to the rest."""
        state, distances = self._state, self._state.book.board.distances
        hexes = [state.hex[one] for one in state.forces[state.mover] if state.hex[one] >= 0 and state.is_mobile(one)]
        hexes = hexes[:: len(hexes) // _SAMPLE + 1]
        return min(hexes, key=lambda hex_: sum(map(distances[hex_].__getitem__, hexes)), default=self.foe.hex)

    def scores(self, own: OwnKey, hexes: Sequence[int]) -> list[float]:
        if own not in self._scores:
            self._scores[own] = self._weighed(own)
        now, next_, home, later_shots, later_weight, apart_weight = self._scores[own]
        gaps, next_gaps, from_goal, from_middle = self.foe.distances, self.foe.next_distances, self.from_goal, self.from_middle
        return [
            now[gaps[hex_]] + next_[next_gaps[hex_]] + home[from_goal[hex_]]
            + later_weight * later_shots[hex_] + apart_weight * from_middle[hex_]
            for hex_ in hexes
        ]  # fmt: skip

    def circumstances(self, own: OwnKey) -> tuple[float, ...]:
        """How ready the force is, how near the foe is to its goal and how well armed; and what sort of unit this is."""
        type_ = own.type
        is_slow = type_.moves[-1] + type_.second_move < self.foe.move
        return *self._shared, is_slow, self._known.ranges[type_] > 2, type_.second_move > 0

    def terms(self, own: OwnKey) -> Terms:
        known, foe, type_ = self._known, self.foe, own.type
        assert foe.advance is not None
        move = 0 if known.appraiser.stands_to_fire[type_] else type_.moves[-1]
        speed = max(1, move + type_.second_move // 2)
        later_shots = known.ground.interception.shots[foe.advance, speed, known.ranges[type_]]
        return Terms(*known.ground.guard_terms[own, foe.key, move, self._state.phase == MOVE], later_shots)

    def _weighed(self, own: OwnKey) -> _Scores:
        weights, terms, leash = self._known.values.weights, self.terms(own), self._known.leash
        shot, danger, underfoot, gap, next_shot, next_danger, next_gap, from_goal, behind, later, apart = weights_in(
            self.table, self.circumstances(own)
        )
        danger, next_danger = danger * weights.risk_guarding, next_danger * weights.risk_guarding
        foe_gets = self.from_goal[self.foe.course[0]]
        home = [(from_goal * far + behind * max(0, far - foe_gets)) / _FAR for far in range(len(terms.now))]
        if leash:
            home[leash:] = [score - 2 * weights.leash * past for past, score in enumerate(home[leash:])]
        return _Scores(
            [shot * a + danger * b + underfoot * c + gap * d for a, b, c, d in terms.now],
            [next_shot * a + next_danger * b + next_gap * c for a, b, c in terms.next],
            home,
            terms.later_shots,
            later,
            apart / _FAR,
        )
