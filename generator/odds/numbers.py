"""Numbers, columns and lists, as a sentence has them."""

from collections.abc import Iterable
from fractions import Fraction

_MOST_NAMED = 8


def about(number: Fraction | int, places: int = 1) -> str:
    """Rounded half up, with no trailing zero."""
    whole, part = divmod(int(number * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}" if part else str(whole)


def exact(number: Fraction | None) -> str | None:
    return None if number is None else str(number)


def column_name(column: str) -> str:
    return "no effect" if column == "none" else column


def listed(names: Iterable[str]) -> str:
    *others, last = names
    if len(others) > _MOST_NAMED:
        others, last = others[:_MOST_NAMED], f"{len(others) + 1 - _MOST_NAMED} more"
    return f"{', '.join(others)} and {last}" if others else last
