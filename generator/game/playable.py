"""Why the engine cannot play a game, if it cannot."""

from collections.abc import Iterable

from generator.base.phrases import listed
from generator.game.ruleset import has_record_card, kind_of
from generator.game.selectors import fighter
from generator.pack.model import Fighter, Game


def why_unplayable(game: Game, unit_ids: Iterable[str]) -> str | None:
    """With these units in play."""
    units = [unit for id_ in sorted(set(unit_ids)) if (unit := fighter(game, id_))]
    if game.play:
        return _why_no_classic_game(game, units)
    if game.combat and game.combat.has_own_results:
        return (
            "its combat table has results of its own, but only its prose says how a turn goes; "
            "state that under 'play', as docs/classic.md shows"
        )
    if own := [f"'{unit.id}'" for unit in units if kind_of(unit).is_own]:
        return (
            f"it has units of its own kinds ({listed(own, most=3)}), and only its rules say how they move and fight; "
            "state that under 'play', as docs/classic.md shows"
        )
    return None


def _why_no_classic_game(game: Game, units: list[Fighter]) -> str | None:
    combat = game.combat
    if combat is None or not combat.has_own_results:
        return "'play' needs a combat table with results of its own"
    if prose := [f"'{code}'" for code in combat.codes if (result := combat.result(code)) and result.do is None]:
        return f"only prose says what happens on {listed(prose, most=5)}; give each result a 'do', or 'do: []'"
    if big := [f"'{unit.id}'" for unit in units if has_record_card(unit)]:
        return f"a classic game has no rules for units with record cards ({listed(big, most=3)})"
    return None
