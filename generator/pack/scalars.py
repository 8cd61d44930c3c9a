"""Text as people type it -> the small values of a pack: numbers, moves, ranges, hexes, colors."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from generator.base.findings import Located
from generator.base.phrases import column_letters, column_number
from generator.base.settings import SettingError, parse_size
from generator.pack.markdown_source import without_comments
from generator.pack.nodes import Wording
from generator.pack.parsed import Parsed, refuse, whole

_DASH = r"\s*(?:[-–—−\u2011]|to)\s*"
_DIGITS = r"([0-9]{1,9})"
# A decimal, a fraction, a percentage, or odds with a colon.
_OTHER_FIGURE = re.compile(rf"[-+]?({_DIGITS}?\.{_DIGITS}%?|({_DIGITS} )?{_DIGITS}/{_DIGITS}|{_DIGITS}(%|:{_DIGITS}))")
_LETTERS = "[A-Za-z]{1,2}"
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Allowance(NamedTuple):
    """`second` is a hover's move after firing. A `slow` unit moves only every other turn."""

    first: int
    second: int | None = None
    slow: bool = False

    def __str__(self) -> str:
        if self.slow:
            return f"({self.first})"
        return str(self.first) if self.second is None else f"{self.first}/{self.second}"

    @property
    def per_turn(self) -> Fraction:
        return Fraction(self.first + (self.second or 0), 2 if self.slow else 1)


class Span(NamedTuple):
    """Whole numbers from `low` to `high`, which is None for "or more"."""

    low: int
    high: int | None

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def covers(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return "".join(self.labels)

    @property
    def labels(self) -> tuple[str, str]:
        """What its column and its row are called."""
        return f"{self.column:02}", f"{self.row:02}"


class LetteredHex(Hex):
    """The same hex, and equal to it, under a name such as B4."""

    __slots__ = ()

    @property
    def labels(self) -> tuple[str, str]:
        return column_letters(self.column), str(self.row)


class LetteredSpan(Span):
    """Columns, such as B–D."""

    __slots__ = ()

    def __str__(self) -> str:
        return re.sub("[0-9]+", lambda number: column_letters(int(number[0])), super().__str__())


class Hexside(NamedTuple):
    first: Hex
    second: Hex

    def __str__(self) -> str:
        return f"{self.first}/{self.second}"


class Odds(NamedTuple):
    attack: int
    defense: int

    def __str__(self) -> str:
        return f"{self.attack}-{self.defense}"

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.attack, self.defense)


class Size(NamedTuple):
    """In millimeters."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:.0f} x {self.height:.0f} mm"

    def holds(self, other: "Size") -> bool:
        """Either way round."""
        return min(other) <= min(self) and max(other) <= max(self)


def _id(pattern: str, example: str) -> Parsed:
    compiled = re.compile(pattern)

    def parse(text: Located) -> Located | None:
        lowered = text if text.islower() else Located(text.lower(), text.place)
        return lowered if compiled.fullmatch(lowered) else None

    return Parsed("an id", example, parse)


def parse_flag(text: object) -> bool | None:
    return _FLAGS.get(str(text).lower())


def parse_move(text: str) -> Allowance | None:
    if match := re.fullmatch(rf"\(\s*{_DIGITS}\s*\)", text):
        return Allowance(int(match[1]), slow=True)
    if match := re.fullmatch(rf"{_DIGITS}(?:\s*/\s*{_DIGITS})?", text):
        return Allowance(int(match[1]), int(match[2]) if match[2] else None)
    return None


def parse_span(text: str) -> Span | None:
    match = re.fullmatch(rf"{_DIGITS}(?:\s*(\+)|{_DASH}{_DIGITS})?", text)
    if not match:
        return None
    low, high = sorted((int(match[1]), int(match[3] or match[1])))
    return Span(low, None if match[2] else high)


def parse_columns(text: str) -> Span | None:
    match = re.fullmatch(rf"({_LETTERS})(?:\s*(\+)|{_DASH}({_LETTERS}))?", text)
    if not match:
        return parse_span(text)
    low, high = sorted((column_number(match[1]), column_number(match[3] or match[1])))
    return LetteredSpan(low, None if match[2] else high)


def parse_hex(text: str) -> Hex | None:
    if match := re.fullmatch(rf"({_LETTERS})([0-9]{{1,3}})", text):
        return LetteredHex(column_number(match[1]), int(match[2]))
    return Hex(int(text[:2]), int(text[2:])) if re.fullmatch("[0-9]{4}", text) else None


def _hex(text: str) -> Hex | None:
    if re.fullmatch("[1-9][0-9]{2}", text):
        raise refuse(f"'{text}' is not a hex", f'a hex has four digits; if it has lost a zero, write "0{text}"')
    return parse_hex(text)


def _hexside(text: str) -> Hexside | None:
    before, _, after = text.partition("/")
    one, other = _hex(before.strip()), _hex(after.strip())
    return Hexside(*sorted((one, other))) if one and other else None


def parse_odds(text: str) -> Odds | None:
    match = re.fullmatch(rf"([1-9][0-9]?)(?:{_DASH}|\s*:\s*)([1-9][0-9]?)", text)
    return Odds(int(match[1]), int(match[2])) if match else None


def _size(text: str) -> Size | None:
    try:
        size = Size(*parse_size(text))
    except SettingError:
        return None
    return size if min(size) > 0 else None


def parse_color(text: str) -> str | None:
    if re.fullmatch("#[0-9a-fA-F]{3}", text):
        text = "#" + "".join(2 * digit for digit in text[1:])
    return text.lower() if re.fullmatch("#[0-9a-fA-F]{6}", text) else None


def parse_number(text: str) -> Fraction | None:
    text = text.replace("−", "-")
    return Fraction(text) if re.fullmatch(r"[-+]?([0-9]{0,9}\.?[0-9]{1,9}|[0-9]{1,9}/[1-9][0-9]{0,8})", text) else None


def _above_zero(number: Fraction) -> Fraction:
    if number <= 0:
        raise refuse("this must be more than 0", "write a number such as 20 or 0.5")
    return number


def _figure(text: str) -> int | str | None:
    """Only a pair that rises is a range. Any other is odds, or counts down, and stays as it is."""
    text = " ".join(text.replace("−", "-").split())
    if re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        return int(text)
    if pair := re.fullmatch(_DIGITS + _DASH + _DIGITS, text):
        return str(parse_span(text)) if int(pair[1]) < int(pair[2]) else text
    if parsed := parse_span(text) or parse_move(text):
        return str(parsed)
    return text if _OTHER_FIGURE.fullmatch(text) else None


def figure_as_typed(typed: str, figure: int | str) -> int | str:
    """With the plus sign and the leading zeros that its value does without."""
    digits = iter(re.findall("[0-9]+", typed))
    if isinstance(figure, str):
        return re.sub("[0-9]+", lambda _: next(digits), figure)
    return figure if typed.replace("−", "-") == str(figure) else typed.replace("-", "−")


def _number_or_text(value: object) -> int | str:
    return int(str(value)) if str(value).isdigit() else str(value)


def _plain_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _one_line(text: Located) -> Located:
    return Located(" ".join(text.split()), text.place) if re.search(r"\s\s|[^\S ]", text) else text


def _wording(text: Located) -> Wording:
    return Wording(without_comments(text), text.place)


_TEXT = {"type": ["string", "number", "boolean"]}

Name = Annotated[Located, Parsed("a name", "a few words", _one_line, schema=_TEXT)]
Prose = Annotated[Wording, Parsed("text", "a sentence", _wording, schema=_TEXT)]
Cell = Annotated[Wording, Parsed("text", 'words, or ""', _wording, schema=_TEXT, may_be_blank=True)]
# It has a letter somewhere, so that it cannot be taken for a number.
Id = Annotated[Located, _id("(?=[0-9_]*[a-z])[a-z0-9][a-z0-9_]{0,59}", "a-z, 0-9 and _, such as heavy_tank")]
Slug = Annotated[Located, _id(r"\w[\w-]{0,59}", "letters, digits and hyphens, such as ridge-patrol")]
Ref = Annotated[Located, _id(".{1,130}", "the id of something in the pack")]
Count = Annotated[int, whole(0, 999_999)]
Positive = Annotated[int, whole(1, 999_999)]
Signed = Annotated[int, whole(-999_999, 999_999)]
DieFaces = Annotated[int, whole(2, 100)]
Flag = Annotated[bool, Parsed("true or false", "true", parse_flag, bool, {"type": ["boolean", "string"]})]
Number = Annotated[Fraction, Parsed("a number", "45 or 0.75, with a point and no unit", parse_number, _plain_number)]
Rate = Annotated[Number, AfterValidator(_above_zero)]
Color = Annotated[str, Parsed("a color", '"#2f5d8a", with the quotes; names of colors are not read', parse_color)]
Figure = Annotated[int | str, Parsed("a figure", "4, +1, 0.5, 4-6, 3:1 or 4/2", _figure, lambda value: value)]
MoveValue = Annotated[Allowance, Parsed("a move", "3, 4/2 for two phases, or (1)", parse_move, _number_or_text)]
SpanValue = Annotated[Span, Parsed("a range", "4, 1-3 or 5+", parse_span, _number_or_text)]
HexValue = Annotated[Hex, Parsed("a hex", "its column, then its row, such as 0110 or A10", _hex)]
ColumnsValue = Annotated[Span, Parsed("a range", "4, 1-3 or 5+; or D, A-C or E+", parse_columns, _number_or_text)]
HexsideValue = Annotated[Hexside, Parsed("a hexside", "two hexes, such as 0102/0203 or A2/B3", _hexside)]
OddsValue = Annotated[Odds, Parsed("odds", "attack then defense, such as 2-1", parse_odds)]
BagSize = Annotated[Size, Parsed("a size", "155x138 in millimeters, or 4x6in", _size)]
