"""The combat table: which column an attack rolls on, and the exact chance of each result there."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple


class TableColumn(NamedTuple):
    """`least` is the lowest ratio or difference that reaches it. `results` are from the lowest roll up."""

    name: str
    least: Fraction
    results: tuple[str, ...]


class Table:
    """An attack `below` the first, or shifted there, uses the `first_column` or has none."""

    def __init__(self, columns: Sequence[dict[str, Any]], is_by_difference: bool, below: str, die: int, dice: int):
        self.columns = [TableColumn(one["name"], Fraction(one["least"]), tuple(one["results"])) for one in columns]
        self.is_by_difference = is_by_difference
        self.below = below
        self.die = die
        self.dice = dice

    def column(self, attack: int, defense: int, shift: int = 0, *, below: str | None = None) -> TableColumn | None:
        """Odds round in the defender's favor, and a shift stops at either end."""
        if self.is_by_difference:
            reached = sum(attack - defense >= column.least for column in self.columns)
        else:
            reached = sum(attack > 0 and attack >= defense * column.least for column in self.columns)
        if min(reached, reached + shift) < 1 and (below or self.below) != "first_column":
            return None
        return self.columns[_within(max(reached - 1, 0) + shift, len(self.columns))]

    def result(self, column: TableColumn, roll: int) -> str:
        """A modified roll that runs off the table reads its first or last row."""
        return column.results[_within(roll - self.dice, len(column.results))]

    def chances(self, column: TableColumn, modifier: int = 0) -> dict[str, Fraction]:
        """Of each result that can come up. `ways` has, for each row, how many throws of the dice give it."""
        ways = [1]
        for _ in range(self.dice):
            ways = [sum(ways[max(row - self.die + 1, 0) : row + 1]) for row in range(len(ways) + self.die - 1)]
        throws: Counter[str] = Counter()
        for roll, number in enumerate(ways[: len(column.results)], self.dice):
            throws[self.result(column, roll + modifier)] += number
        return {result: Fraction(number, sum(ways)) for result, number in throws.items()}


def _within(index: int, length: int) -> int:
    return min(max(index, 0), length - 1)
