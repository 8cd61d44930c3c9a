"""The heading of a column of the combat table: odds, or a difference between Attack and Defense."""

import re
from dataclasses import dataclass
from fractions import Fraction

from generator.pack.scalars import Odds

_FIGURE = r"([0-9]{1,2}(?:\.[0-9]{1,2})?)"
_SIGNED = r"([-+]?[0-9]{1,3})"
_OR_LESS = r"or(?:less|lower|worse)"
_OR_MORE = r"(?:\+|or(?:more|higher|better))"


@dataclass(frozen=True)
class CombatHeading:
    """`least` is the lowest ratio or difference that reaches the column, and `most` the highest difference in it."""

    label: str
    least: Fraction
    most: int | None = None

    def __str__(self) -> str:
        return self.label

    @property
    def is_difference(self) -> bool:
        return self.most is not None


def heading_of(odds: Odds) -> CombatHeading:
    return CombatHeading(str(odds), odds.ratio)


def parse_heading(text: str) -> CombatHeading | None:
    """The first and last columns are open whatever they say, so "+5 or more" is +5."""
    text = re.sub("[–—−\u2011]", "-", "".join(text.lower().split()))
    text = re.sub(rf"^(?:<=|>=|≤|≥|\.\.)|(?:{_OR_LESS}|{_OR_MORE}|\.\.)$", "", text)
    if match := re.fullmatch(rf"{_SIGNED}(?:(?:\.\.|to(?=[-+0])){_SIGNED})?", text):
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        label = "..".join(f"{end:+}" if end else "0" for end in dict.fromkeys((low, high)))
        return CombatHeading(label, Fraction(low), high)
    if match := re.fullmatch(rf"{_FIGURE}(?:[-:]|to){_FIGURE}", text):
        attack, defense = Fraction(match[1]), Fraction(match[2])
        return CombatHeading(f"{float(attack):g}-{float(defense):g}", attack / defense) if attack and defense else None
    return None
