"""A raid -> how much more or less each target is worth now than its figures say."""

from math import exp
from operator import mul

from generator.play.bots.ogre import fitted
from generator.play.bots.ogre.raids import Raid
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.state import OgreState

# With no more boxes than this to lose before it slows, a big unit is as good as slowed.
_FEW_BOXES = 3


class Priorities:
    def __init__(self, state: OgreState, raid: Raid) -> None:
        self._state = state
        self._raid = raid
        self._weights = fitted.weights_in(fitted.AIMING, (*raid.circumstances, raid.is_ours))

    def factor(self, target: int, part: int, guns: int) -> float:
        """So many `guns` bear on it."""
        if target == self._raid.building:
            return 1
        return exp(sum(map(mul, self._weights, self._terms(target, part, guns))))

    def _terms(self, target: int, part: int, guns: int) -> tuple[float, ...]:
        """The rows of `AIMING`."""
        state, type_, left = self._state, self._state.type[target], self._state.left[target]
        ranges = {way.line: way.range for way in type_.ways if left[way.line]}
        longest = max(ranges.values(), default=0)
        if part == TRACK:
            boxes = state.boxes[target]
            to_slow = boxes + 1 - type_.moves.index(type_.moves[boxes])
            return 1, min(1, _FEW_BOXES / to_slow), 0, 0, 0, 0, 0, 0, 0, 0
        menace = self._raid.menace(target, part)
        if part != WHOLE:
            return 0, 0, 1, (ranges.get(part) == longest) / left[part], 1 / sum(left), menace, 0, 0, 0, 0
        from_goal = min(2, self._raid.distances[state.hex[target]] / fitted.FAR)
        return 0, 0, 0, 0, 0, menace, state.disabled[target] > 0, longest > 2, from_goal, 1 / guns
