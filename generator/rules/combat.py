"""Attack and Defense -> a column of the combat table, and the exact chance of each result."""

from dataclasses import dataclass
from fractions import Fraction

from generator.pack.model import Combat
from generator.pack.scalars import Odds


@dataclass(frozen=True)
class Shot:
    """`column` is odds such as 2-1, "automatic", or "none" below the lowest column."""

    column: str
    destroyed: Fraction
    disabled: Fraction = Fraction(0)


def shot(combat: Combat, attack: int, defense: int) -> Shot:
    if attack > 0 and attack >= defense * combat.automatic.ratio:
        return Shot("automatic", Fraction(1))
    # Odds round in the defender's favor.
    reached = [odds for odds in combat.columns if attack > 0 and attack >= defense * odds.ratio]
    if not reached:
        return Shot("none", Fraction(0))
    return column_shot(combat, max(reached, key=lambda odds: odds.ratio))


def column_shot(combat: Combat, odds: Odds) -> Shot:
    results = combat.columns.get(odds, ())
    return Shot(str(odds), Fraction(results.count("X"), combat.die), Fraction(results.count("D"), combat.die))
