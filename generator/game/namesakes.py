"""Units of one side that share a name -> the fewest words that tell each from the others."""

from collections import Counter, defaultdict

from generator.game.faces import own_kind, stats_in_order
from generator.game.remembering import once_for_a_game
from generator.game.ruleset import stat_names, stat_of
from generator.pack.model import Game, Unit


def told_apart(game: Game, id_: str, name: str) -> str:
    """The unit's name or short name, and in brackets whatever tells it from its namesakes."""
    distinction = _distinctions(game).get((id_, name))
    return f"{name} ({distinction})" if distinction else name


@once_for_a_game
def _distinctions(game: Game) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {}
    groups: dict[tuple[str | None, str], list[Unit]] = defaultdict(list)
    for unit in game.units.values():
        for name in {unit.name, unit.short_name}:
            groups[unit.side, name].append(unit)
    for (_, shared), units in groups.items():
        if len(units) > 1:
            marks = {unit.id: _marks(game, unit, shared) for unit in units}
            users = Counter(mark for own in marks.values() for mark in set(own))
            for id_, own in marks.items():
                found[id_, shared] = next((mark for mark in own if mark and users[mark] == 1), id_)
    return found


def _marks(game: Game, unit: Unit, name: str) -> list[str]:
    """What a player can see on its counter, the plainest first."""
    kind = own.name if (own := own_kind(game, unit)) else unit.kind or ""
    labels = stat_names(game) | {id_: stat.label for id_, stat in game.stats.items()}
    values = ((labels[key], stat_of(unit, key)) for key in stats_in_order(game))
    figures = [f"{label}\xa0{value}" for label, value in values if value is not None]
    other_name = next((other for other in (unit.name, unit.short_name) if other != name), "")
    return [other_name, kind, *figures, unit.size or "", *(f"{kind}, {figure}" for figure in figures)]
