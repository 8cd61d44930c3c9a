"""The answers to small decisions that are nearly always right, for the bots and for examples of play."""

from generator.play.core.decisions import Action, Decision
from generator.play.ogre.harm import SquadLoss
from generator.play.ogre.state import OgreState


def usual_answer(state: OgreState, decision: Decision) -> Action:
    """A group gives up the squad that it would miss least. Otherwise the first offer will do."""
    if isinstance(decision, SquadLoss):
        return min(decision.offers(state), key=lambda loss: _worth_of_a_squad(state, loss.piece))
    return next(decision.offers(state))


def _worth_of_a_squad(state: OgreState, piece: int) -> tuple[int, ...]:
    type_ = state.type[piece]
    return "instead_of_firing" in type_.routines, sum(way.attack for way in type_.ways), len(state.carried[piece])
