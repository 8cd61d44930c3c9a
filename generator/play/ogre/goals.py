"""The goals that only a game of Ogre's kind can have."""

from generator.play.core.rulebook import Objective
from generator.play.core.victory import gone
from generator.play.ogre.harm import is_loaded
from generator.play.ogre.state import OgreState


def collected(state: OgreState, goal: Objective, team: int | None) -> float:
    """What is carried or spent. A marker that nobody can haul counts as soon as it is made."""
    marker, teams = goal.subject, [one for one in range(len(state.occupied)) if team in (None, one)]
    if not any(f"markers.{marker}" in type_.allowed for type_ in state.book.types.values()):
        return sum(state.made[one, marker] for one in teams)
    carried = (loot for piece in (*state.of_team(team), *gone(state, team)) for loot in state.carried[piece])
    return sum(state.paid[one, marker] for one in teams) + sum(loot.worth for loot in carried if loot.id == marker)


def attack_left(state: OgreState, goal: Objective, team: int | None) -> float:
    """As printed, so a gun that is rated Attack 0 adds nothing. Nor does a rack with nothing to fire."""
    total = 0
    for piece in state.of_team(team):
        for way in state.type[piece].ways:
            if way.routine is None and way.pooled_worth is None and is_loaded(state, piece, way.line):
                total += way.attack * state.left[piece][way.line]
    return total
