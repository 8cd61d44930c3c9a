"""Text as people type it -> the small values of a pack: numbers, moves, ranges, hexes, colors."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic_core import PydanticCustomError, core_schema

from generator.base.findings import Located, suggest
from generator.pack.nodes import Wording

_DASH = r"\s*(?:[-–—−\u2011]|to)\s*"
_COMMENT = re.compile(r"\s*(#\w{1,40})")
_N = r"([0-9]{1,9})"


class Move(NamedTuple):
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
        return f"{self.column:02}{self.row:02}"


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


def refuse(message: str, hint: str, code: str = "bad-value") -> PydanticCustomError:
    """What a validator raises; the loader turns it into a finding at the value's place."""
    return PydanticCustomError("pack", "refused", {"code": code, "message": message, "hint": hint})


@dataclass(frozen=True, eq=False)
class Parsed:
    """Annotates a type that is written as one piece of text. `what` and `example` word its errors."""

    what: str
    example: str
    parse: Callable[[Located], Any]
    dump: Callable[[Any], Any] = str
    schema: dict[str, Any] | None = None
    may_be_blank: bool = False

    def read(self, text: object) -> Any:
        hint = f"write {self.example}"
        if not isinstance(text, Located):
            found = "null" if text is None else "a list" if isinstance(text, list) else "a mapping"
            raise refuse(f"{self.what} belongs here, not {found}", hint)
        if not text and not self.may_be_blank:
            if lost := _COMMENT.match(text.place.source_line, text.place.column - 1):
                message = f"{lost[1]} is read as a comment, because it has no quotes"
                raise refuse(message, f'write "{lost[1]}"', "lost-to-comment")
            hint += "; in { }, text with a comma needs quotes"
            raise refuse(f"this has no value; {self.what} belongs here", hint)
        if (value := self.parse(text)) is None:
            raise refuse(f"'{text[:60]}' is not {self.what}", hint)
        return value

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(self.dump, info_arg=False)
        return core_schema.no_info_plain_validator_function(self.read, serialization=dump)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        # An editor's YAML parser sees 0110 and 1.10 as numbers.
        return {"description": f"{self.what}: {self.example}"} | (self.schema or {"type": ["string", "number"]})


def whole(low: int, high: int, limit: str = "") -> Parsed:
    """A whole number. `limit` names what is counted when `high` is one of the stated limits."""

    def parse(text: str) -> int | None:
        if not re.fullmatch(r"[-+−]?[0-9]{1,18}", text):
            return None
        number = int(text.replace("−", "-"))
        if number > high and limit:
            raise refuse(f"{number:,} is too many; the limit is {high:,} {limit}", "make it smaller", "limit")
        return number if low <= number <= high else None

    schema = {"type": ["integer", "string"], "minimum": low, "maximum": high}
    return Parsed(f"a whole number from {low:,} to {high:,}", f"digits, such as {max(low, 3)}", parse, int, schema)


def keyword(*choices: str) -> Parsed:
    def parse(text: str) -> str:
        if text.lower() not in choices:
            raise refuse(f"'{text[:60]}' is not one of the choices here", suggest(text.lower(), choices))
        return text.lower()

    return Parsed("a keyword", "one of " + ", ".join(choices), parse, schema={"enum": list(choices)})


def _matching(pattern: str) -> Callable[[Located], Located | None]:
    compiled = re.compile(pattern)

    def parse(text: Located) -> Located | None:
        lowered = text if text.islower() else Located(text.lower(), text.place)
        return lowered if compiled.fullmatch(lowered) else None

    return parse


def parse_move(text: str) -> Move | None:
    if slow := re.fullmatch(rf"\(\s*{_N}\s*\)", text):
        return Move(int(slow[1]), slow=True)
    match = re.fullmatch(rf"{_N}(?:\s*/\s*{_N})?", text)
    return Move(int(match[1]), int(match[2]) if match[2] else None) if match else None


def parse_span(text: str) -> Span | None:
    match = re.fullmatch(rf"{_N}(?:\s*(\+)|{_DASH}{_N})?", text)
    if not match:
        return None
    low, high = sorted((int(match[1]), int(match[3] or match[1])))
    return Span(low, None if match[2] else high)


def parse_hex(text: str) -> Hex | None:
    return Hex(int(text[:2]), int(text[2:])) if re.fullmatch("[0-9]{4}", text) else None


def _hexside(text: str) -> Hexside | None:
    ends = [parse_hex(end.strip()) for end in text.split("/")]
    return Hexside(*sorted((ends[0], ends[1]))) if len(ends) == 2 and ends[0] and ends[1] else None


def _odds(text: str) -> Odds | None:
    match = re.fullmatch(rf"([1-9][0-9]?)(?:{_DASH}|\s*:\s*)([1-9][0-9]?)", text)
    return Odds(int(match[1]), int(match[2])) if match else None


def _color(text: str) -> str | None:
    match = re.fullmatch("#([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
    return match and "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))


def _decimal(text: str) -> Fraction | None:
    text = text.replace("−", "-")
    return Fraction(text) if re.fullmatch(r"[-+]?([0-9]{0,9}\.?[0-9]{1,9}|[0-9]{1,9}/[1-9][0-9]{0,8})", text) else None


def _figure(text: str) -> int | str | None:
    text = text.replace("−", "-")
    if re.fullmatch(r"[-+]?[0-9]{1,9}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,9}", text):
        return text
    parsed = parse_span(text) or parse_move(text)
    return None if parsed is None else str(parsed)


def _number_or_text(value: object) -> int | str:
    return int(str(value)) if str(value).isdigit() else str(value)


def _plain_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _one_line(text: Located) -> Located:
    return Located(" ".join(text.split()), text.place) if re.search(r"\s\s|[^\S ]", text) else text


def _wording(text: Located) -> Wording:
    return Wording(text, text.place)


FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TEXT = {"type": ["string", "number", "boolean"]}

Name = Annotated[Located, Parsed("a name", "a few words", _one_line, schema=_TEXT)]
Prose = Annotated[Wording, Parsed("text", "a sentence", _wording, schema=_TEXT)]
Cell = Annotated[Wording, Parsed("text", 'words, or ""', _wording, schema=_TEXT, may_be_blank=True)]
Id = Annotated[Located, Parsed("an id", "a-z, 0-9 and _, such as heavy_tank", _matching("[a-z][a-z0-9_]{0,59}"))]
Slug = Annotated[
    Located, Parsed("an id", "letters, digits and hyphens, such as ridge-patrol", _matching(r"\w[\w-]{0,59}"))
]
Ref = Annotated[Located, Parsed("an id", "the id of something in the pack", _matching(".{1,130}"))]
Count = Annotated[int, whole(0, 999_999)]
Positive = Annotated[int, whole(1, 999_999)]
Signed = Annotated[int, whole(-999_999, 999_999)]
Flag = Annotated[
    bool,
    Parsed("true or false", "true", lambda text: FLAGS.get(text.lower()), bool, {"type": ["boolean", "string"]}),
]
Number = Annotated[Fraction, Parsed("a number", "45 or 0.75, with a point and no unit", _decimal, _plain_number)]
Figure = Annotated[int | str, Parsed("a figure", "4, 0.5, 4-6 or 4/2", _figure, lambda value: value)]
Color = Annotated[str, Parsed("a color", '"#2f5d8a", with the quotes; names of colors are not read', _color)]
MoveValue = Annotated[Move, Parsed("a move", "3, 4/2 for two phases, or (1)", parse_move, _number_or_text)]
SpanValue = Annotated[Span, Parsed("a range", "4, 1-3 or 5+", parse_span, _number_or_text)]
HexValue = Annotated[Hex, Parsed("a hex", "four digits, column then row, such as 0110", parse_hex)]
HexsideValue = Annotated[Hexside, Parsed("a hexside", "two hexes, such as 0102/0203", _hexside)]
OddsValue = Annotated[Odds, Parsed("odds", "attack then defense, such as 2-1", _odds)]

# The keys of a mapping are Located too, but to a type checker any text can look an entry up.
if TYPE_CHECKING:
    IdKey = str
    SlugKey = str
    RefKey = str
else:
    IdKey, SlugKey, RefKey = Id, Slug, Ref
