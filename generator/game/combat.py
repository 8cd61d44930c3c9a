"""Attack and Defense -> a column of the combat table, the exact chance of each result, and how long a kill takes."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from statistics import covariance, fmean
from typing import Any

from generator.game.ruleset import boxes_lost
from generator.pack.model import Combat
from generator.pack.model.combat import CombatResult
from generator.pack.model.headings import CombatHeading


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


def column_for(combat: Combat, attack: int, defense: int, shift: int = 0) -> CombatHeading | None:
    """The column that an attack rolls on, if any. Odds round in the defender's favor.

    One that is under the first column, or is shifted there, has none, unless the table uses that column for it.
    """
    headings = combat.headings
    if combat.is_by_difference:
        reached = sum(attack - defense >= heading.least for heading in headings)
    else:
        reached = sum(attack > 0 and attack >= defense * heading.least for heading in headings)
    uses_first_column = combat.has_own_results and combat.below == "first_column"
    if min(reached, reached + shift) < 1 and not uses_first_column:
        return None
    return headings[_within(max(reached - 1, 0) + shift, len(headings))]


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


def _within(index: int, length: int) -> int:
    return min(max(index, 0), length - 1)


def ways_to_roll(combat: Combat) -> list[int]:
    """For each row, how many throws of the dice give it."""
    ways = [1]
    for _ in range(combat.dice or 1):
        ways = [sum(ways[max(row - combat.die + 1, 0) : row + 1]) for row in range(len(ways) + combat.die - 1)]
    return ways


def result_chances(combat: Combat, heading: CombatHeading, die_modifier: int = 0) -> dict[str, Fraction]:
    """Of each result that can come up. A modified roll that runs off the table reads its first or last row."""
    column, ways = combat.columns.get(heading, ()), ways_to_roll(combat)
    throws: Counter[str] = Counter()
    for row, number in enumerate(ways[: len(column)]):
        throws[column[_within(row + die_modifier, len(column))]] += number
    return {result: Fraction(number, sum(ways)) for result, number in throws.items()}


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
    if combat.automatic and attack > 0 and attack >= defense * combat.automatic.ratio:
        return AUTOMATIC
    heading = column_for(combat, attack, defense, shift)
    return column_shot(combat, heading, die_modifier) if heading else NO_EFFECT


def column_shot(combat: Combat, heading: CombatHeading, die_modifier: int = 0) -> Shot:
    return Shot(heading.label, result_chances(combat, heading, die_modifier))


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
    """How many attacks it takes, on average, to take this many boxes off a track. None for never."""
    hit = track_shot(combat, attack, die_modifier).destroyed
    return ceil(Fraction(boxes, boxes_lost("X", attack))) / hit if hit else None
