"""What a side that plays for the score does otherwise than one that plays to win."""

from collections.abc import Iterator

from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.values import nested
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.loot import purse
from generator.play.ogre.rulebook import OgreType, Routine
from generator.play.ogre.state import OgreState


def _scoring(type_: OgreType, when: str) -> list[Routine]:
    return [routine for routine in type_.routines.get(when, ()) if routine.path.startswith("score.")]


def _dares(type_: OgreType) -> Iterator[tuple[Routine, Routine]]:
    """Each of its actions that scores only with an enemy near, with the event that does."""
    for action in type_.routines.get("instead_of_firing", ()):
        facts = (fact for step in nested(action.do) for fact in step.facts)
        events = (event for fact in facts for event in _scoring(type_, fact))
        yield from ((action, event) for event in events if "enemy_within" in event.only_if)


def waits_for_an_audience(state: OgreState, known: Knowledge, piece: int) -> bool:
    """Its work would score if it were done nearer the enemy."""
    if known.plan.get("work") == "at-once" or state.turn == state.book.turns:
        return False
    return any(failed_test(state, Event(piece), event.only_if) for _, event in _dares(state.type[piece]))


def courts_fire(state: OgreState, known: Knowledge, piece: int) -> bool:
    """It would score by working under fire, being shot at or dying, and cannot steal loot instead."""
    type_ = state.type[piece]
    if known.appraiser.box_bonus[type_] > 0:
        return False
    if any(action.spend and purse(state, piece, action.spend) for action, _ in _dares(type_)):
        return known.plan.get("work") != "at-once"
    if any(not failed_test(state, Event(piece), event.only_if) for event in _scoring(type_, "is_destroyed")):
        return True
    return bool(_scoring(type_, "is_attacked"))


def has_dares(types: list[OgreType]) -> bool:
    return any(next(_dares(type_), None) for type_ in types)
