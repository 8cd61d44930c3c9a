"""What a side that plays for the score does otherwise than one that plays to win."""

from collections.abc import Iterator

from generator.play.bots.ogre.outlook import Foe
from generator.play.bots.ogre.specials import Appraiser
from generator.play.bots.ogre.values import Values, nested, score_events
from generator.play.core.state import NOBODY
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.loot import purse
from generator.play.ogre.rulebook import OgreType, Routine
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Attack


def _dares(type_: OgreType) -> Iterator[tuple[Routine, Routine]]:
    """Each of its actions that scores only with an enemy near, with the event that does."""
    for action in type_.routines.get("instead_of_firing", ()):
        facts = (fact for step in nested(action.do) for fact in step.facts)
        events = (event for fact in facts for event in score_events(type_, fact))
        yield from ((action, event) for event in events if "enemy_within" in event.only_if)


def waits_for_an_audience(state: OgreState, appraiser: Appraiser, piece: int) -> bool:
    """Its work would score if it were done nearer the enemy."""
    if appraiser.plan.get("work") == "at-once" or state.turn == state.book.turns:
        return False
    return any(failed_test(state, Event(piece), event.only_if) for _, event in _dares(state.type[piece]))


def courts_fire(state: OgreState, appraiser: Appraiser, piece: int) -> bool:
    """It would score by working under fire, being shot at or dying, and cannot steal loot instead."""
    type_ = state.type[piece]
    if appraiser.box_bonus[type_] > 0:
        return False
    if any(action.spend and purse(state, piece, action.spend) for action, _ in _dares(type_)):
        return appraiser.plan.get("work") != "at-once"
    return score_for_dying(state, piece) > 0 or bool(score_events(type_, "is_attacked"))


def score_for_dying(state: OgreState, piece: int) -> int:
    events = score_events(state.type[piece], "is_destroyed")
    met = (event for event in events if not failed_test(state, Event(piece), event.only_if))
    return sum(step.amount or 0 for event in met for step in event.do)


def is_fodder(appraiser: Appraiser, type_: OgreType) -> bool:
    """Infantry that cannot steal, where a friend scores by running wild and killing something."""
    return bool(appraiser.values.beasts) and type_.has_squads and appraiser.box_bonus[type_] <= 0


def beast_to_feed(state: OgreState, appraiser: Appraiser, piece: int) -> int:
    if not is_fodder(appraiser, state.type[piece]):
        return NOBODY
    friends = state.forces[state.mover]
    return next((one for one in friends if state.type[one] in appraiser.values.beasts and state.hex[one] >= 0), NOBODY)


def has_dares(types: list[OgreType]) -> bool:
    return any(next(_dares(type_), None) for type_ in types)


def is_for_thieves(state: OgreState, appraiser: Appraiser, foe: Foe) -> bool:
    """Once the foe is slow enough for them to keep up, the rest of its track is left to those who score by it."""
    thieves = (piece for piece in state.forces[state.mover] if appraiser.box_bonus[state.type[piece]] > 0)
    return foe.turns > 2 and foe.move > 1 and any(state.move_of(thief) >= foe.move for thief in thieves)


def is_spared(state: OgreState, foe: int) -> bool:
    """Its last gun is left to it, since there is little to score from a foe that cannot shoot back."""
    return sum(state.left[foe]) == 1


def goading_shot(state: OgreState, values: Values, attack: Attack) -> Attack | None:
    """A beast fires each gun alone, since each die that it rolls may set it off."""
    wild = [(piece, way, 1) for piece, way, _ in attack.salvos if state.type[piece] in values.beasts]
    return Attack(attack.target, attack.part, (wild[0],)) if wild else None
