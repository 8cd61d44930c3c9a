"""Why the engine cannot play a game, if it cannot."""

from collections.abc import Iterable

from generator.base.phrases import listed
from generator.game.ruleset import kind_of
from generator.game.selectors import fighter
from generator.pack.model import Game


def why_unplayable(game: Game, unit_ids: Iterable[str]) -> str | None:
    """With these units in play."""
    if game.combat and game.combat.has_own_results:
        return (
            "its combat table has results of its own, and only its rules say what they do; "
            "the engine knows only Ogre's NE, D and X"
        )
    units = (fighter(game, id_) for id_ in sorted(set(unit_ids)))
    if own := [f"'{unit.id}'" for unit in units if unit and kind_of(unit).is_own]:
        return (
            f"it has units of its own kinds ({listed(own, most=3)}), and only its rules say how they move and fight; "
            "the engine knows only the built-in kinds"
        )
    return None
