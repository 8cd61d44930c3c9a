"""Print settings: the words of an option or a pack's `print` section -> checked values."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from generator.base.findings import BagkitError, suggest

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
SMALLEST_PAPER = (139.0, 200.0)
LONGEST_PAPER = 2000.0
CARD_SIZES = {
    "large": (92.0, 124.0),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "euro": (59.0, 92.0),
    "mini": (44.45, 63.5),
    "mini-euro": (44.0, 68.0),
    "square": (69.85, 69.85),
    "jumbo": (88.9, 127.0),
}
CARD_SIDES = (40.0, 250.0)
INKS = ("color", "saver", "gray")
BACKS = ("fold", "duplex", "none")
FLIPS = ("long", "short")
PARTS = ("booklet", "counters", "cards", "maps")
_MILLIMETERS: dict[str, int | Fraction] = {"": 1, "mm": 1, "cm": 10, "in": Fraction(254, 10), '"': Fraction(254, 10)}
_LENGTH = re.compile(r'([+-]?(?:\d{1,5}/[1-9]\d{0,2}|\d{0,5}\.?\d{1,6}))\s*(mm|cm|in|"|)', re.ASCII)


class SettingError(BagkitError, ValueError):
    """A print setting, or any other option, has a value that it cannot have."""


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def label(self) -> str:
        return self.name.title() if self.name in PAPERS else f"{self.width:g} × {self.height:g} mm"


class CardSize(NamedTuple):
    name: str
    width: float
    height: float


def parse_length(value: object) -> float:
    match = _LENGTH.fullmatch(str(value).strip().lower().replace("−", "-"))
    if not match:
        raise SettingError(f"'{value}' is not a length; write 16, 16mm or 5/8in")
    return float(Fraction(match[1]) * _MILLIMETERS[match[2]])


def parse_size(value: str) -> tuple[float, float]:
    across, _, down = (side.strip() for side in value.lower().replace("×", "x").partition("x"))
    # In 8.5x14in the unit belongs to both sides.
    unit = down.lstrip("0123456789./ ") if across[-1:].isdigit() else ""
    return parse_length(across + unit), parse_length(down)


def parse_paper(value: object) -> Paper:
    name = str(value).strip().lower().replace("×", "x")
    if name in PAPERS:
        return Paper(name, *PAPERS[name])
    if name.count("x") != 1:
        raise SettingError(f"'{value}' is not a paper; write a4, letter, a3 or a size such as 8.5x14in")
    width, height = parse_size(name)
    short, long = sorted((width, height))
    if short < SMALLEST_PAPER[0] or not SMALLEST_PAPER[1] <= long <= LONGEST_PAPER:
        raise SettingError(
            f"paper of {width:g} x {height:g} mm will not do; it must be from "
            f"{SMALLEST_PAPER[0]:g} x {SMALLEST_PAPER[1]:g} mm to {LONGEST_PAPER:g} mm a side"
        )
    return Paper(f"{width:g}x{height:g}", width, height)


def parse_card_size(value: object) -> CardSize:
    name = str(value).strip().lower().replace("×", "x")
    if name in CARD_SIZES:
        return CardSize(name, *CARD_SIZES[name])
    if name.count("x") != 1 or name[:1].isalpha():
        raise SettingError(f"'{value}' is not a card size; write {', '.join(CARD_SIZES)} or a size such as 2.5x3.5in")
    width, height = (round(side, 2) for side in parse_size(name))
    least, most = CARD_SIDES
    if min(width, height) < least or max(width, height) > most:
        raise SettingError(
            f"cards of {width:g} x {height:g} mm will not do; use {least:g} to {most:g} mm a side, "
            "and end a size in inches with 'in'"
        )
    return CardSize(f"{width:g}x{height:g}", width, height)


# Four fit a sheet, and one fits a sandwich bag.
LARGE_CARD = parse_card_size("large")


def parse_counter_size(value: object) -> float:
    size = parse_length(value)
    if not 12.7 <= size <= 25.4:
        raise SettingError(f"counters of {size:g} mm will not do; use 13 to 25 mm (1/2in to 1in)")
    return size


def parse_offset(value: object) -> tuple[float, float]:
    parts = value if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise SettingError(f"'{value}' is not an offset; write right,down in millimeters, such as 1.5,-1")
    right, down = map(parse_length, parts)
    if max(abs(right), abs(down)) > 5:
        raise SettingError("a back offset is at most 5 mm each way; past that, use fold-over backs")
    return right, down


def parse_copies(value: object) -> int:
    if not re.fullmatch(r"[1-9][0-9]?", str(value).strip()):
        raise SettingError(f"'{value}' is not a number of copies from 1 to 99")
    return int(str(value))


def parse_choice(choices: tuple[str, ...], value: object) -> str:
    word = str(value).strip().lower()
    if word not in choices:
        raise SettingError(f"'{value}' is not one of {', '.join(choices)}; {suggest(word, choices)}")
    return word


def parse_parts(value: object) -> tuple[str, ...]:
    words = value if isinstance(value, list | tuple) else str(value).split(",")
    return tuple(parse_choice(PARTS, word) for word in words)


PARSERS: dict[str, Callable[[object], Any]] = {
    "paper": parse_paper,
    "ink": partial(parse_choice, INKS),
    "backs": partial(parse_choice, BACKS),
    "flip": partial(parse_choice, FLIPS),
    "back_offset": parse_offset,
    "counter_size": parse_counter_size,
    "card_size": parse_card_size,
    "copies": parse_copies,
    "scenario": lambda value: str(value).strip().lower(),
    "base_game": bool,
}


@dataclass(frozen=True)
class Settings:
    """How a kit is printed. `base_game` is false to leave out the base-game aids.

    A kit that nobody will see needs no `scenery`, in which no fault can lie. That is no setting of a user's.
    """

    paper: Paper = parse_paper("a4")  # noqa: RUF009 (a tuple, so sharing it is safe)
    ink: str = "color"
    backs: str = "fold"
    flip: str = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    counter_size: float = 16.0
    copies: int = 1
    scenario: str | None = None
    base_game: bool = True
    card_size: CardSize = LARGE_CARD
    scenery: bool = True

    @classmethod
    def parse(cls, *layers: Mapping[str, object]) -> "Settings":
        """Settings from words or from `as_json`. A later layer wins; None leaves a value alone."""
        given = {key: value for layer in layers for key, value in layer.items() if value is not None}
        if unknown := sorted(given.keys() - PARSERS.keys()):
            raise SettingError(f"there is no setting called '{unknown[0]}'; {suggest(unknown[0], PARSERS)}")
        return cls(**{key: PARSERS[key](value) for key, value in given.items()})

    @property
    def flips_sideways(self) -> bool:
        """Whether a two-sided sheet turns over like a page of a book, rather than of a calendar."""
        return (self.flip == "long") == (self.paper.height >= self.paper.width)

    def as_json(self) -> dict[str, object]:
        names = {"paper": self.paper.name, "card_size": self.card_size.name}
        return (
            {key: value for key, value in vars(self).items() if key in PARSERS}
            | names
            | {"back_offset": list(self.back_offset)}
        )
