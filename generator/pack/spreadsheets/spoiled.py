"""Tells text that a spreadsheet has made of what was typed: a date, a time, an error or a hex without its zero."""

import re
from collections.abc import Iterable

from generator.base.findings import Finding, Place, error, warning
from generator.pack.folder import CONTROL
from generator.pack.scalars import parse_color
from generator.pack.spreadsheets.sheet import AS_TEXT

# Under any other heading, a cell that looks like a number is one.
WORDS = {"name", "short", "title", "subtitle", "text", "heading", "caption", "counts_as", "lower_left", "lower_right"}
_SENTENCES = {"title", "subtitle", "text", "heading"}
_MONTHS = (
    "jan feb mar mär apr may mai jun jul aug sep sept oct okt nov dec dez "
    "january february march april june july august september october november december"
)
_OTHER_MONTHS = (
    "mrz janv févr mars avr juin juil août déc ene abr ago dic gen mag giu lug set ott fev out mrt mei maj des "  # West
    "sty lut kwi cze lip sie wrz paź lis gru led úno bře dub kvě čvn čvc srp zář říj pro "  # Polish, Czech
    "febr márc ápr máj jún júl szept ian iun iul oca şub nis haz tem ağu eyl eki kas ara "  # Hungarian to Turkish
    "tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu "
    "янв фев мар апр май июн июл авг сен окт ноя дек січ лют бер кві тра чер лип сер вер жов лис гру "  # noqa: RUF001
    "ιαν φεβ μαρ απρ μαϊ ιουν ιουλ αυγ σεπ οκτ νοε δεκ"  # noqa: RUF001
)


def _with_month(names: str) -> str:
    month = f"(?:{'|'.join(names.split())})\\.?"
    return rf"\d\d?[-/. ]+{month}(?:[-/ ]\d{{2,4}})?|{month}[-/. ]\d\d?"


_DATE = re.compile(rf"{_with_month(_MONTHS)}|\d\d?([-/.])\d\d?\1\d{{4}}|\d{{4}}-\d\d-\d\d([ t].*)?", re.IGNORECASE)
# Someone may have meant any of these. With hyphens and no leading zero, three figures are a counter's.
_LIKE_A_DATE = re.compile(
    rf"{_with_month(_OTHER_MONTHS)}|\d\d?([/.])\d\d?\1\d\d|(?=0|.*-0\d)\d\d-\d\d-\d\d|\d{{4}}[/.] ?\d\d?[/.] ?\d\d?\.?"
    r"|\d\d?\. \d\d?\. \d{4}|(\d{4}[年년] ?)?\d\d?[月월] ?\d\d?[日일]|\d\d?[-/.]\d\d?[-/.]\d{2,4} \d\d?:\d\d.*"
    r"|0\d:\d\d|\d\d?:0\d|\d+:\d\d:\d\d|\d\d?:\d\d(:\d\d)? ?[ap]\.?m\.?",
    re.IGNORECASE,
)
# Three figures such as 4/6/12, an hour of arrival such as 06:30, or a number and a word.
_MAY_BE_MEANT = re.compile(
    r"[1-9]\d?/[1-9]\d?/1\d|\d\d?:(00|15|30|45)( ?[ap]\.?m\.?)?|\d\d? \w+|\w+ \d\d?", re.IGNORECASE
)
# What a stat prints in place of a value that is surely spoiled. To leave it unset would stop a pack that built.
UNKNOWN = "?"
# Days since 1900, for the years 2000 to 2050.
_SERIALS = range(36_526, 55_154)
_FAILED = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!)|Err:[0-9]{3}")
# Every language's errors are a # and capitals. A column that is too narrow is copied as ####.
_LIKE_A_FAILURE = re.compile(r"#[¡¿]?[^\W\d]+([/.'][^\W\d]+|/0)*[!?]?|#{3,}")
_HEX_HEADING = re.compile(r"(^|_)(hex|at|setup|start)$")


def is_an_error_value(text: str) -> bool:
    is_like_one = _LIKE_A_FAILURE.fullmatch(text) and text == text.upper() and len(text) > 2 and not parse_color(text)
    return bool(is_like_one or _FAILED.fullmatch(text) or re.fullmatch(r"[^\W\d]{3,8} ?: ?5[0-3][0-9]", text))


def is_surely_spoiled(text: str) -> bool:
    """Whether it is an error value, or a date or time that nobody would type as a figure."""
    return is_an_error_value(text) or bool(_LIKE_A_DATE.fullmatch(text) and not _MAY_BE_MEANT.fullmatch(text))


def has_large_numbers(texts: Iterable[str]) -> bool:
    """In such a column, of men or of money, a number is not taken for a date."""
    return any(re.fullmatch("[1-9][0-9]{3,8}", text) and int(text) not in _SERIALS for text in texts)


def spoiling(key: str, text: str, place: Place, *, may_be_large: bool) -> Finding | None:
    """It is an error only where there is no doubt."""
    if len(text) < 3 and text.isalnum():
        return None  # As most cells are.
    if control := CONTROL.search(text):
        return error("encoding", place, f"this holds the control character U+{ord(control[0]):04X}", "delete it")
    if _FAILED.fullmatch(text):
        return error("spoiled-cell", place, f"this formula gives {text}", "mend the formula")
    if is_an_error_value(text):
        return warning("spoiled-cell", place, f"{text[:40]} seems to be a formula's error", "mend the formula")
    if key in _SENTENCES:
        return None
    is_a_serial = len(text) == 5 and text.isdecimal() and int(text) in _SERIALS and not may_be_large
    if _DATE.fullmatch(text) or _LIKE_A_DATE.fullmatch(text) or is_a_serial:
        report = error if _DATE.fullmatch(text) and key not in WORDS else warning
        what = "the number of a date" if is_a_serial else "a date or time"
        return report("spoiled-cell", place, f"a spreadsheet seems to have turned this into {what} ({text})", AS_TEXT)
    if len(text) == 3 and text.isdecimal() and _HEX_HEADING.search(key):
        return warning("spoiled-cell", place, f"if this is hex 0{text}, it has lost its leading zero", AS_TEXT)
    return None
