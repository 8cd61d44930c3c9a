"""Counts, lists and numbers, as a sentence has them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction


def harmless(text: str) -> str:
    """A pack's text on one line, with nothing in it that a terminal would obey."""
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") else letter for letter in text)


def terminal_width(text: str) -> int:
    if text.isascii():
        return len(text)
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def plural(number: int, thing: str) -> str:
    ending = "es" if thing.endswith("x") else "s"
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}{ending}"


def listed(words: Iterable[object], last: str = "and", *, most: int | None = 5) -> str:
    """As in "a, b and c". A long list names only `most` of its words, and counts the rest."""
    *others, final = map(str, words)
    if most is not None and len(others) > most:
        others, final = others[:most], f"{len(others) + 1 - most} more"
    return f"{', '.join(others)} {last} {final}" if others else final


def natural(text: str) -> tuple[str, str]:
    """A key that sorts as people do: 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text), text


def half_up(number: Fraction | int) -> int:
    """Python's own `round` sends a half to the even side."""
    return math.floor(number + Fraction(1, 2))


def rounded(number: Fraction | int, places: int = 1) -> str:
    """Half up, with no trailing zero."""
    whole, part = divmod(half_up(number * 10**places), 10**places)
    return f"{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def percent(chance: Fraction) -> str:
    """Half up, but only none is 0%, and only all is 100%."""
    whole = half_up(100 * chance)
    if 0 < chance < 1 and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def raised(text: str) -> str:
    """With its digits and signs as superscripts."""
    return text.translate(str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"))


def column_letters(number: int) -> str:
    """As a spreadsheet counts: 1 is A, and 27 is AA."""
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + last)


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
