"""Attack and Defense -> a column of the combat table, the exact chance of each result, and how long a kill takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from generator.game.ruleset import boxes_lost
from generator.pack.model import Combat
from generator.pack.scalars import Odds


@dataclass(frozen=True)
class Shot:
    """`column` is odds such as 2-1, "automatic", or "none" below the lowest column."""

    column: str
    destroyed: Fraction
    disabled: Fraction = Fraction(0)


NO_EFFECT = Shot("none", Fraction(0))
AUTOMATIC = Shot("automatic", Fraction(1))


def shot(combat: Combat, attack: int, defense: int, die_modifier: int = 0) -> Shot:
    if attack > 0 and attack * combat.automatic.defense >= defense * combat.automatic.attack:
        return AUTOMATIC
    # Odds round in the defender's favor.
    reached = [odds for odds in combat.columns if attack > 0 and attack * odds.defense >= defense * odds.attack]
    if not reached:
        return NO_EFFECT
    return column_shot(combat, max(reached, key=lambda odds: odds.ratio), die_modifier)


def column_shot(combat: Combat, odds: Odds, die_modifier: int = 0) -> Shot:
    """A modified roll that runs off the table reads its first or last row."""
    column = combat.columns.get(odds, ())
    results = [column[min(max(row + die_modifier, 0), len(column) - 1)] for row in range(len(column))]
    return Shot(str(odds), Fraction(results.count("X"), combat.die), Fraction(results.count("D"), combat.die))


def track_shot(combat: Combat, attack: int, die_modifier: int = 0) -> Shot:
    """The column is the same for any Attack, and `destroyed` is the chance of a hit."""
    if attack <= 0:
        return NO_EFFECT
    return Shot(str(combat.track), shot(combat, *combat.track, die_modifier).destroyed)


def attacks_to_remove(combat: Combat, attack: int, boxes: int, die_modifier: int = 0) -> Fraction | None:
    """How many attacks it takes, on average, to take this many boxes off a track. None for never."""
    hit = track_shot(combat, attack, die_modifier).destroyed
    return ceil(Fraction(boxes, boxes_lost("X", attack))) / hit if hit else None


def attacks_to_destroy(steps: Sequence[Shot]) -> Fraction | None:
    """The same for a target that an X destroys, and that each D takes one step nearer to its end."""
    expected: Fraction | None = Fraction(0)
    for step in reversed(steps):
        effect = step.destroyed + step.disabled
        if not effect or (step.disabled and expected is None):
            expected = None
        else:
            expected = (1 + step.disabled * (expected or 0)) / effect
    return expected
