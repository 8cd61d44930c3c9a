"""Maps, and the terrain and zones on them."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from generator.base import limits
from generator.base.bundled import STOCK_SCENERY
from generator.pack.model.base import ById, ByUnit, Entry, RefKey, Several, Unordered
from generator.pack.model.cards import CardBlock
from generator.pack.parsed import Parsed, keyword, refuse, whole
from generator.pack.scalars import (
    Color,
    ColumnsValue,
    Count,
    Flag,
    Hex,
    HexsideValue,
    HexValue,
    Name,
    Prose,
    Ref,
    SpanValue,
    parse_number,
)

MapSide = Annotated[int, whole(1, limits.MAP_SIDE, "hexes each way")]
FirstNumber = Annotated[int, whole(0, limits.MAP_SIDE)]
SceneryName = Annotated[str, keyword(*STOCK_SCENERY)]

_DEFENSE = re.compile(r"([x×*]|\+|[-−]) ?([0-9]{1,2})")


class Cover(NamedTuple):
    """What terrain does to a Defense."""

    times: int = 1
    plus: int = 0

    def __str__(self) -> str:
        return f"x{self.times}" if self.times != 1 else f"{self.plus:+}"

    def applied(self, defense: int) -> int:
        """Bad ground does not take away the last point."""
        return max(defense * self.times + self.plus, min(defense, 1))


def _cover(text: str) -> Cover | None:
    if not (match := _DEFENSE.fullmatch(text.lower())):
        return None
    number = int(match[2])
    if match[1] in "x×*":
        return Cover(times=number) if number else None
    return Cover(plus=number if match[1] == "+" else -number)


def _cost(text: str) -> Fraction | None:
    cost = parse_number(text)
    return cost if cost and 0 < cost <= 99 and 12 % cost.denominator == 0 else None


def _dumped_cost(cost: Fraction) -> int | str:
    return int(cost) if cost.denominator == 1 else str(cost)


CoverValue = Annotated[Cover, Parsed("an effect on Defense", "x2 to double it, or +1 to add to it", _cover)]
Cost = Annotated[Fraction, Parsed("a movement cost", "2, or a half, third or quarter such as 1/2", _cost, _dumped_cost)]


def parse_numbering(text: str) -> str | None:
    return text.upper() if text.upper() in ("0101", "A1") else None


# An editor's YAML parser sees 0101 as a number, in base 8 or 10.
_NUMBERING = Parsed("a numbering", "0101 or A1", parse_numbering, schema={"enum": ["0101", "A1", "a1", 65, 101]})


class Terrain(Entry):
    """A barrier stops all but those it is `open_to`. `line` draws it along hexsides and routes, or a shore.

    `shift` moves an attack on a unit in it by so many columns of the combat table; -1 is one to the left.
    """

    name: Name
    text: Prose | None = None
    art: Several[Ref] = ()
    color: Color | None = None
    line: Annotated[str, keyword("solid", "dashed", "road", "rail", "river", "shore")] = "solid"
    turn_art: Flag = False
    barrier: Flag = False
    open_to: Unordered[Ref] = ()
    cost: ByUnit[Cost] = {}
    defense: ByUnit[CoverValue] = {}
    shift: ByUnit[Annotated[int, whole(-9, 9)]] = {}


class Zone(Entry):
    """The `hexes` listed, plus those that meet all of `rows`, `columns` and `radius` from `around`, less `except`."""

    name: Name | None = None
    rows: SpanValue | None = None
    columns: ColumnsValue | None = None
    around: HexValue | None = None
    radius: Count = 0
    hexes: Unordered[HexValue] = ()
    color: Color | None = None
    except_: Unordered[Ref] = Field((), alias="except")

    @property
    def label(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()


class Map(Entry):
    """Hexes, named column then row. Of flat-topped ones, `high_columns` sit half a hex higher; of pointy-topped
    ones, `inset_rows` sit half a hex to the right.

    `scenery` is strewn and `landmarks` are placed, for looks alone. `blocks` are printed beside the map.
    The hexes in `omit` are no part of it. A `picture` is printed under the grid, in place of drawn terrain.
    """

    name: Name
    columns: MapSide
    rows: MapSide
    high_columns: Annotated[str, keyword("even", "odd")] = "even"
    hex_top: Annotated[str, keyword("flat", "pointy")] = "flat"
    inset_rows: Annotated[str, keyword("even", "odd")] = "even"
    numbering: Annotated[str, _NUMBERING] = "0101"
    first_column: FirstNumber = 1
    first_row: FirstNumber = 1
    omit: Unordered[HexValue] = ()
    picture: Ref | None = None
    hexes: dict[RefKey, Unordered[HexValue]] = {}
    hexsides: dict[RefKey, Unordered[HexsideValue]] = {}
    routes: dict[RefKey, Several[Several[HexValue]]] = {}
    labels: dict[HexValue, Name] = {}
    zones: ById[Zone] = {}
    scenery: Unordered[SceneryName] = ()
    landmarks: dict[HexValue, SceneryName] = {}
    blocks: Several[CardBlock] = ()
    text: Prose | None = None

    @cached_property
    def omitted(self) -> frozenset[Hex]:
        return frozenset(self.omit)

    @model_validator(mode="after")
    def _has_a_name_for_each_hex(self) -> Self:
        if self.numbering == "A1" and self.first_column == 0:
            raise refuse("no letter stands for column 0", "take out 'first_column', or use 'numbering: 0101'")
        for name, first, count in (("column", self.first_column, self.columns), ("row", self.first_row, self.rows)):
            if first + count - 1 > limits.MAP_SIDE:
                message = f"its last {name} would be {first + count - 1}; the limit is {limits.MAP_SIDE}"
                raise refuse(message, f"lower 'first_{name}' or '{name}s'", "limit")
        return self
