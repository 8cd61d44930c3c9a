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
    """A kind of terrain, for hexes, hexsides or routes."""

    name: Name
    """What the legend calls it."""
    text: Prose | None = None
    """For the legend and the terrain chart, which add its effects."""
    art: Several[Ref] = ()
    """Pictures, of which one is picked for each hex or hexside."""
    color: Color | None = None
    """The color of its ground or line."""
    line: Annotated[str, keyword("solid", "dashed", "road", "rail", "river", "shore")] = "solid"
    """How it is drawn along hexsides and routes. A road or rail gets a bridge over a river, or a hex with a shore."""
    turn_art: Flag = False
    """`true` turns its pictures at random."""
    barrier: Flag = False
    """`true` stops all units but those in `open_to`. A route that is no barrier leads through."""
    open_to: Unordered[Ref] = ()
    """The ids, tags or kinds that may pass the barrier."""
    cost: ByUnit[Cost] = {}
    """Movement points, such as `2` or `1/2`. A hex costs 1 without it, a hexside's cost adds, and a route's replaces
    both. A route with none spares only the hexside's."""
    defense: ByUnit[CoverValue] = {}
    """`x2`, `+1` or `-1`, for a unit in the hex. On a hexside it counts only in a classic game,
    and on a route never."""
    shift: ByUnit[Annotated[int, whole(-9, 9)]] = {}
    """Moves an attack on a unit in it by so many columns, in a table of your own. `-1` is one column left."""


class Zone(Entry):
    """Some hexes of a map: those listed, and those that meet all of `rows`, `columns` and `radius`."""

    name: Name | None = None
    """What the map calls it. Left out, the id in words."""
    rows: SpanValue | None = None
    """Narrows the map to these rows, such as `1-4`."""
    columns: ColumnsValue | None = None
    """Narrows it to these columns, such as `1-3` or `A-C`."""
    around: HexValue | None = None
    """Narrows it to the hexes within `radius` of this one."""
    radius: Count = 0
    """That distance, in hexes."""
    hexes: Unordered[HexValue] = ()
    """Hexes that are in it, beside any of those."""
    color: Color | None = None
    """The color that marks it on the map."""
    except_: Unordered[Ref] = Field((), alias="except")
    """Other zones, whose hexes are taken out."""

    @property
    def label(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()


class Map(Entry):
    """A map of hexes, which are named by column and then row."""

    name: Name
    """What the legend calls it."""
    columns: MapSide
    """Its width, in hexes."""
    rows: MapSide
    """Its height, in hexes."""
    high_columns: Annotated[str, keyword("even", "odd")] = "even"
    """With flat tops, the columns that sit half a hex higher. With `even`, `0102` touches `0202` and `0203`."""
    hex_top: Annotated[str, keyword("flat", "pointy")] = "flat"
    """The shape of a hex. In the compass, direction 1 is north, or north-east with pointy tops."""
    inset_rows: Annotated[str, keyword("even", "odd")] = "even"
    """With pointy tops, the rows that sit half a hex to the right. With `even`, `A2` touches `A1` and `B1`."""
    numbering: Annotated[str, _NUMBERING] = "0101"
    """How hexes are named. After column `Z` come `AA`, `AB` and so on."""
    first_column: FirstNumber = 1
    """The number of the first column. Even and odd go by the printed number."""
    first_row: FirstNumber = 1
    """The number of the first row. With both at 0, the first hex is `0000`."""
    omit: Unordered[HexValue] = ()
    """Hexes that are no part of it, for a map that is not a rectangle. Range is still counted across them."""
    picture: Ref | None = None
    """Your own map art, printed under the grid in place of drawn terrain."""
    hexes: dict[RefKey, Unordered[HexValue]] = {}
    """For each terrain, a list of hexes."""
    hexsides: dict[RefKey, Unordered[HexsideValue]] = {}
    """For each terrain, a list of hexsides, such as `0102/0203`."""
    routes: dict[RefKey, Several[Several[HexValue]]] = {}
    """For each terrain, a list of paths, each a list of hexes that touch. One path may be a flat list."""
    labels: dict[HexValue, Name] = {}
    """Names, by hex."""
    zones: ById[Zone] = {}
    """Areas for set-ups, entries and goals, by id."""
    scenery: Unordered[SceneryName] = ()
    """Pale decoration to strew over clear hexes. It has no effect on play."""
    landmarks: dict[HexValue, SceneryName] = {}
    """The same decoration by hex, as in `{0605: farms}`. If the hex is in use, it steps into a clear neighbor."""
    blocks: Several[CardBlock] = ()
    """Tracks and charts to print under the legend, in a column three counters wide."""
    text: Prose | None = None
    """A note for the legend."""

    @cached_property
    def omitted(self) -> frozenset[Hex]:
        return frozenset(self.omit)

    @property
    def terrain_ids(self) -> list[str]:
        """Of all that is in its hexes, on their sides or between them, each once."""
        return list(dict.fromkeys((*self.hexes, *self.hexsides, *self.routes)))

    @model_validator(mode="after")
    def _has_a_name_for_each_hex(self) -> Self:
        if self.numbering == "A1" and self.first_column == 0:
            raise refuse("no letter stands for column 0", "take out 'first_column', or use 'numbering: 0101'")
        for name, first, count in (("column", self.first_column, self.columns), ("row", self.first_row, self.rows)):
            if first + count - 1 > limits.MAP_SIDE:
                message = f"its last {name} would be {first + count - 1}; the limit is {limits.MAP_SIDE}"
                raise refuse(message, f"lower 'first_{name}' or '{name}s'", "limit")
        return self
