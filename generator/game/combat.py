"""A pack's combat table -> the engine's, and from that the chances of one shot and how long a track takes."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from statistics import covariance, fmean
from typing import Any

from generator.base.findings import BagkitError
from generator.pack.model import Combat, Game
from generator.pack.model.combat import CombatResult
from generator.pack.model.headings import CombatHeading
from generator.play.core.table import Table, TableColumn


@dataclass(frozen=True)
class Shot:
    """One attack. `column` is a heading such as 2-1, "automatic" or "none", and `results` has each code's chance."""

    column: str
    results: Mapping[str, Fraction]

    def chance(self, code: str) -> Fraction:
        return self.results.get(code, Fraction(0))

    @property
    def destroyed(self) -> Fraction:
        return self.chance("X")

    @property
    def disabled(self) -> Fraction:
        return self.chance("D")


NO_EFFECT = Shot("none", {})
AUTOMATIC = Shot("automatic", {"X": Fraction(1)})


def require_combat(game: Game) -> Combat:
    if game.combat is None:
        raise BagkitError("this pack has no combat table; add a 'combat' section, or extend ogre-base")
    return game.combat


def table_data(combat: Combat) -> dict[str, Any]:
    """What makes a `Table`. Ogre's automatic odds are its last column."""
    columns = [(heading.label, heading.least, combat.columns[heading]) for heading in combat.headings]
    if sure := combat.automatic:
        columns = [column for column in columns if column[1] < sure.ratio]
        columns.append(("automatic", sure.ratio, ("X",) * combat.die))
    return {
        "columns": [{"name": name, "least": str(least), "results": results} for name, least, results in columns],
        "is_by_difference": combat.is_by_difference,
        "below": (combat.below or "first_column") if combat.has_own_results else "no_effect",
        "die": combat.die,
        "dice": combat.dice or 1,
    }


def table_of(combat: Combat) -> Table:
    return Table(**table_data(combat))


def results_in_order(combat: Combat) -> dict[str, CombatResult]:
    """The table's own results that come up: by `order`, and then from the attacker's worst to the best."""
    cells: dict[str, list[tuple[int, int]]] = {}
    for across, heading in enumerate(combat.headings):
        for down, code in enumerate(combat.columns[heading]):
            cells.setdefault(str(code), []).append((across, down))
    results = {code: result for code in cells if (result := combat.result(code))}
    across_at = {code: fmean(across for across, _ in cells[code]) for code in results}
    down_at = {code: fmean(down for _, down in cells[code]) for code in results}
    # In some tables a high roll favors the attacker, and in others a low one.
    slope = 1 if len(results) < 2 or covariance([*across_at.values()], [*down_at.values()]) >= 0 else -1
    ordered = sorted(results, key=lambda code: (results[code].order, across_at[code] + slope * down_at[code]))
    return {code: results[code] for code in ordered}


def shot(combat: Combat, attack: int, defense: int, die_modifier: int = 0, shift: int = 0) -> Shot:
    table = table_of(combat)
    column = table.column(attack, defense, shift)
    return Shot(column.name, table.chances(column, die_modifier)) if column else NO_EFFECT


def column_shot(combat: Combat, heading: CombatHeading) -> Shot:
    column = TableColumn(heading.label, heading.least, combat.columns.get(heading, ()))
    return Shot(column.name, table_of(combat).chances(column))


def chances_of_steps(combat: Combat, attack: Shot) -> dict[tuple[str, str], Fraction]:
    """The chance of each thing that the results `do`, as in {("defender", "retreat"): 2/3}.

    There are none if any of the table's results is only prose, since it might do the same.
    """
    chances: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    results = combat.results or {}
    if combat.is_all_data:
        for code, chance in attack.results.items():
            for role_and_verb in {(step.role, step.verb) for step in results[code.lower()].do or ()}:
                chances[role_and_verb] += chance
    return dict(sorted(chances.items()))


def track_shot(combat: Combat, attack: int, die_modifier: int = 0) -> Shot:
    """The column is the same for any Attack, and `destroyed` is the chance of a hit."""
    if attack <= 0 or combat.track is None:
        return NO_EFFECT
    return Shot(str(combat.track), shot(combat, *combat.track, die_modifier).results)


def attacks_to_remove(combat: Combat, attack: int, boxes: int, die_modifier: int = 0) -> Fraction | None:
    """How many attacks it takes, on average, to take this many boxes off a track. A hit takes its Attack."""
    hit = track_shot(combat, attack, die_modifier).destroyed
    return ceil(Fraction(boxes, attack)) / hit if hit else None
