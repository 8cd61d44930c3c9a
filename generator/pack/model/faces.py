"""A pack's own counter faces: what stands in each of nine slots."""

from typing import Annotated, Self

from pydantic import model_validator

from generator.pack.model.base import Entry, Model, Shorthand
from generator.pack.parsed import Parsed, refuse
from generator.pack.scalars import Color, Flag, Name, Ref, parse_color, parse_flag, parse_number

SLOTS = ("top_left", "top", "top_right", "left", "middle", "right", "bottom_left", "bottom", "bottom_right")
# What a slot may show in place of text.
SYMBOL, ART = "symbol", "art"


def _paint(text: str) -> str | bool | None:
    return parse_color(text) or parse_flag(text)


def _points(text: str) -> float | None:
    number = parse_number(text.lower().removesuffix("pt").strip())
    return float(number) if number and 5 <= number <= 30 else None


_EITHER = {"type": ["string", "boolean"]}
_PAINT = Parsed("true or a color", 'true, or "#b3261e" with the quotes', _paint, lambda paint: paint, _EITHER)
Paint = Annotated[str | bool, _PAINT]
Points = Annotated[float, Parsed("a size from 5 to 30 points", "a number, such as 9", _points, float)]


class Slot(Model):
    """What stands in one place on a counter, and its style."""

    show: Name | None = None
    """Text, in which `this` is the unit; or the word `symbol` or `art` for the unit's own."""
    art: Ref | None = None
    """In place of `show`, one picture for every unit, such as `art/star.svg`."""
    size: Points | None = None
    """The size of the text, in points on a 16 mm counter, from 5 to 30."""
    color: Color | None = None
    """The color of the text or silhouette. For a symbol, it fills the frame."""
    box: Paint = False
    """`true` for a box around it, or a color to fill one."""
    ring: Paint = False
    """`true` for a ring around it, or a color to fill one."""
    stripe: Paint = False
    """`true` or a color, for a band behind the slot's row, or down the side for `left` and `right`."""
    optional: Flag = False
    """`true` leaves the slot blank for a unit that lacks what it shows. Otherwise that is an error."""

    @model_validator(mode="after")
    def _shows_one_thing(self) -> Self:
        if self.show and self.art:
            raise refuse("this slot has both 'show' and 'art'", "keep one")
        if not (self.show or self.art or self.stripe):
            raise refuse("this slot shows nothing", "add 'show:' with text, symbol or art", "missing-key")
        if self.box and self.ring:
            raise refuse("this slot has both a box and a ring", "keep one")
        return self

    @property
    def text(self) -> Name | None:
        return None if self.show in (SYMBOL, ART) else self.show


SlotValue = Annotated[Slot, Shorthand("show", lambda _: {"type": ["string", "number"]})]


class CounterFace(Entry):
    """The layout of a counter, in three rows of three slots."""

    top_left: SlotValue | None = None
    """The top left corner."""
    top: SlotValue | None = None
    """The top. A name here may take two lines."""
    top_right: SlotValue | None = None
    """The top right corner."""
    left: SlotValue | None = None
    """The left side. Text that is too wide runs along it."""
    middle: SlotValue | None = None
    """The middle."""
    right: SlotValue | None = None
    """The right side. Text that is too wide runs along it."""
    bottom_left: SlotValue | None = None
    """The bottom left corner."""
    bottom: SlotValue | None = None
    """The bottom."""
    bottom_right: SlotValue | None = None
    """The bottom right corner."""

    @property
    def slots(self) -> dict[str, Slot]:
        return {name: slot for name in SLOTS if (slot := getattr(self, name))}
