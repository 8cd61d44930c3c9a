"""A big unit that is bound for a goal -> for each hex, the fire that it would have to run through from there."""

from generator.play.bots.ogre.errands import BY_FIRE, Errand
from generator.play.bots.ogre.interception import PARTS, Onset
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.outlook import Foe, attack_of
from generator.play.ogre.state import OgreState

_TURNS_FORESEEN = 2


def gauntlet(
    state: OgreState, known: Knowledge, piece: int, errand: Errand, foes: list[Foe], hexes: list[int]
) -> list[float]:
    """The Attack that it would meet in the turns after the next, by the best of three courses.

    This turns the defender's own reckoning round, so it steers to leave the slow behind.
    """
    type_ = state.type[piece]
    ticks = max(1, type_.moves[state.boxes[piece]]) * state.book.board.point
    range_ = known.values.longest[type_, state.left[piece]] if errand.kind in BY_FIRE else 0
    by_pace = _by_pace(state, foes)
    fires = []
    for hex_ in hexes:
        onset = Onset(type_.mobility, hex_, ticks, errand.hexes, range_)
        straight = left = right = 0
        for (move, reach), places in by_pace.items():
            one, two, three = known.ground.interception.by_course[onset, move, reach, _TURNS_FORESEEN]
            for place, attack in places:
                straight += attack * one[place]
                left += attack * two[place]
                right += attack * three[place]
        fires.append(min(straight, left, right) / PARTS)
    return fires


def _by_pace(state: OgreState, foes: list[Foe]) -> dict[tuple[int, int], list[tuple[int, int]]]:
    """The hex and Attack of each, by its Move and by how far off it can fire in its next turn."""
    found: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for foe in foes:
        type_ = foe.key.type
        if attack := attack_of(state, foe.piece):
            move = type_.moves[state.boxes[foe.piece]] + type_.second_move // 2
            found.setdefault((move, foe.reach), []).append((foe.hex, attack))
    return found
