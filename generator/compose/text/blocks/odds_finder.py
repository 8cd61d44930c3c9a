"""Some Defenses -> a table of the least Attack that reaches each column of odds against them."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from generator.compose.text.scope import Scope
from generator.game.ruleset import figure_of, stat_names, steps_of
from generator.graphics.document import Block, Heading, rich, run, table
from generator.pack.model import Component, Game, Record, Unit

_MOST_DEFENSES = 10
_MOST_COLUMNS = 7


def defenses_of(game: Game, units: Iterable[Component]) -> set[int]:
    found: list[int | None] = []
    for unit in units:
        if isinstance(unit, Unit) and game.combat:
            found += (figure_of(step, game.combat.defense_stat) for step in steps_of(unit))
        elif isinstance(unit, Record):
            found += (system.defense for system in unit.systems.values())
    return set(filter(None, found))


def attack_name(game: Game) -> str:
    assert game.combat
    name = stat_names(game)[game.combat.attack_stat]
    return name if game.combat.automatic or "attack" in name.lower() else f"attacking {name}"


def odds_finder(scope: Scope, defenses: set[int]) -> list[Block]:
    """A difference is quick to work out, so it needs none."""
    combat = scope.game.combat
    if not combat or combat.is_by_difference or ("combat",) in scope.withheld or len(combat.columns) > _MOST_COLUMNS:
        return []
    columns = {heading.label: heading.least for heading in combat.headings}
    head = stat_names(scope.game)[combat.defense_stat] if combat.automatic else "Defender"
    if combat.automatic:
        columns["Sure kill"] = combat.automatic.ratio
    elif combat.below == "first_column":
        columns[combat.headings[0].label] = Fraction(0)
    listed = sorted(defenses)[:_MOST_DEFENSES]
    rows = [[run(one, "bold"), *(max(ceil(one * ratio), 1) for ratio in columns.values())] for one in listed]
    return [table([head, *columns], rows, "c" * (len(columns) + 1))] if rows else []


def odds_against(scope: Scope, record: Record) -> list[Block]:
    """For its card."""
    if not (found := odds_finder(scope, defenses_of(scope.game, [record]))):
        return []
    return [Heading(rich("Firing on it"), 3, aside=rich(f"The least {attack_name(scope.game)} needed")), *found]
