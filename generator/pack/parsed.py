"""How a type that is written as one piece of text is read, refused, and described to an editor."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic_core import PydanticCustomError, core_schema

from generator.base.findings import Located, suggest
from generator.base.settings import PARSERS, SettingError

_COMMENT = re.compile(r"\s*(#\w{1,40})")
_SCIENTIFIC = re.compile(r"(-?[0-9])(?:[.,]([0-9]{1,15}))?[eE]\+([0-9]{2})")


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
            found = {type(None): "null", list: "a list"}.get(type(text), "a mapping")
            raise refuse(f"{self.what} belongs here, not {found}", hint)
        if not text and not self.may_be_blank:
            if lost := _COMMENT.match(text.place.source_line, text.place.column - 1):
                message = f"{lost[1]} is read as a comment, because it has no quotes"
                raise refuse(message, f'write "{lost[1]}"', "lost-to-comment")
            hint += "; in { }, text with a comma needs quotes"
            raise refuse(f"this has no value; {self.what} belongs here", hint)
        value = self.parse(text)
        if value is None and (digits := _in_plain_digits(text)):
            value = self.parse(digits)
        if value is None:
            raise refuse(f"'{text[:60]}' is not {self.what}", hint)
        return value

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(self.dump, info_arg=False)
        return core_schema.no_info_plain_validator_function(self.read, serialization=dump)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        # An editor's YAML parser sees 0110 and 1.10 as numbers.
        return {"description": f"{self.what}: {self.example}"} | (self.schema or {"type": ["string", "number"]})


def _in_plain_digits(text: Located) -> Located | None:
    """A whole number that a spreadsheet saved as 1.20E+01. Not 1E+01, which may be 12 rounded."""
    if text.place.cell is None or not (number := _SCIENTIFIC.fullmatch(text)):
        return None
    first, decimals, power = number[1], number[2] or "", int(number[3])
    if len(decimals) < power or decimals[power:].strip("0"):
        return None
    return Located(first + decimals[:power], text.place)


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


def setting(name: str, example: str) -> Parsed:
    def checked(text: Located) -> str:
        try:
            PARSERS[name](text)
        except SettingError as problem:
            message, _, hint = str(problem).partition("; ")
            raise refuse(message, hint or f"write {example}") from None
        return text.lower()

    return Parsed("a print setting", example, checked)
