"""Geometry of a map of hexes, flat-topped or pointy-topped. Lengths are in hexes, measured across the flats."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import product
from typing import NamedTuple, TypeVar

from generator.pack.lattice import Lattice
from generator.pack.model import Map, Zone
from generator.pack.scalars import Hex, LetteredHex

SIDE = 1 / math.sqrt(3)
# From one file to the next. A file is a straight line of hexes: a column of flat ones, or a row of pointy ones.
FILE_STEP = 1.5 * SIDE

Point = tuple[float, float]
T = TypeVar("T")
_FIRST = Hex(1, 1)


class HexTop(NamedTuple):
    """Which way up hexes lie. Edge n runs clockwise from corner n, and faces direction n + 1 of the rose.

    The first direction has this `bearing`, in turns from north.
    """

    is_pointy: bool
    bearing: float
    corners: tuple[Point, ...]

    def swapped(self, first: T, second: T) -> tuple[T, T]:
        """Across and down -> from file to file and along a file; and back again."""
        return (second, first) if self.is_pointy else (first, second)

    @property
    def steps(self) -> Point:
        """From one column to the next, and from one row to the next."""
        return self.swapped(FILE_STEP, 1)

    @property
    def size(self) -> Point:
        return self.swapped(2 * SIDE, 1)

    def block(self, columns: int, rows: int) -> Point:
        """The size of so many hexes."""
        files, length = self.swapped(columns, rows)
        return self.swapped((files - 1) * FILE_STEP + 2 * SIDE, length + 0.5)


FLAT = HexTop(
    is_pointy=False,
    bearing=0,
    corners=((-SIDE / 2, -0.5), (SIDE / 2, -0.5), (SIDE, 0.0), (SIDE / 2, 0.5), (-SIDE / 2, 0.5), (-SIDE, 0.0)),
)
POINTY = HexTop(
    is_pointy=True,
    bearing=1 / 12,
    corners=((0.0, -SIDE), (0.5, -SIDE / 2), (0.5, SIDE / 2), (0.0, SIDE), (-0.5, SIDE / 2), (-0.5, -SIDE / 2)),
)


@dataclass(frozen=True)
class Grid:
    """The `leading` files start half a hex before the others. Every hex that it gives is `named` as on the map.

    It is a block of `columns` by `rows`, numbered from its `first` hex, less those in `omit`.
    """

    columns: int
    rows: int
    leading: str = "even"
    top: HexTop = FLAT
    named: type[Hex] = Hex
    first: Hex = _FIRST
    omit: frozenset[Hex] = frozenset()

    @classmethod
    def of(cls, board: Map) -> "Grid":
        named = LetteredHex if board.numbering == "A1" else Hex
        is_pointy, leading = Lattice.of(board.hex_top, board.high_columns, board.inset_rows)
        first = named(board.first_column, board.first_row)
        return cls(board.columns, board.rows, leading, POINTY if is_pointy else FLAT, named, first, board.omitted)

    def __iter__(self) -> Iterator[Hex]:
        block = (self.named(column, row) for column in self.column_numbers for row in self.row_numbers)
        return (hex_ for hex_ in block if hex_ not in self.omit)

    def __contains__(self, hex_: Hex) -> bool:
        return hex_.column in self.column_numbers and hex_.row in self.row_numbers and hex_ not in self.omit

    @cached_property
    def column_numbers(self) -> range:
        return range(self.first.column, self.first.column + self.columns)

    @cached_property
    def row_numbers(self) -> range:
        return range(self.first.row, self.first.row + self.rows)

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self.top.is_pointy, self.leading)

    @property
    def block(self) -> "Grid":
        """The same grid with no hex left out."""
        return replace(self, omit=frozenset())

    @property
    def size(self) -> Point:
        return self.top.block(self.columns, self.rows)

    @property
    def extent(self) -> str:
        return f"{self.named(*self.first)} to {self.named(self.column_numbers[-1], self.row_numbers[-1])}"

    def center(self, hex_: Hex) -> Point:
        file, halves = self.lattice.place(hex_)
        first_file, first_along = self.top.swapped(*self.first)
        return self.top.swapped(SIDE + (file - first_file) * FILE_STEP, (halves + 1) / 2 - first_along)

    def around(self, hex_: Hex) -> tuple[Hex, ...]:
        """All six neighbors in the order of the rose, on the map or not. One that is left out is not `in` the grid."""
        return self.lattice.around(hex_, self.named)

    def above(self, hex_: Hex) -> tuple[Hex, ...]:
        """The one or two neighbors along its top."""
        around = self.around(hex_)
        return (around[0], around[5]) if self.top.is_pointy else around[:1]

    def neighbors(self, hex_: Hex) -> list[Hex]:
        return [neighbor for neighbor in self.around(hex_) if neighbor in self]

    def distance(self, start: Hex, end: Hex) -> int:
        return self.lattice.distance(start, end)

    def edge(self, hex_: Hex, direction: int) -> tuple[Point, Point]:
        """The ends of the hexside that faces `around(hex_)[direction]`."""
        x, y = self.center(hex_)
        (x1, y1), (x2, y2) = self.top.corners[direction], self.top.corners[(direction + 1) % 6]
        return (x + x1, y + y1), (x + x2, y + y2)

    def zone(self, zone: Zone) -> set[Hex]:
        listed = {hex_ for hex_ in zone.hexes if hex_ in self}
        if not (zone.rows or zone.columns or zone.around):
            return listed
        columns = [column for column in self.column_numbers if not zone.columns or zone.columns.covers(column)]
        rows = [row for row in self.row_numbers if not zone.rows or zone.rows.covers(row)]
        center, radius = zone.around, zone.radius
        if center:
            columns = [column for column in columns if abs(column - center.column) <= radius]
            rows = [row for row in rows if abs(row - center.row) <= radius]
        block = {self.named(column, row) for column, row in product(columns, rows)} - self.omit
        return listed | {hex_ for hex_ in block if not center or self.distance(center, hex_) <= radius}


def zone_hexes(board: Map, id_: str) -> set[Hex]:
    """A zone less those in its `except`. Raises CycleError if one of them comes round to itself."""
    return zones_laid_out(board, [id_])[id_]


def zones_laid_out(board: Map, ids: Iterable[str]) -> dict[str, set[Hex]]:
    """These zones, each after all that it leaves out."""
    excepted: dict[str, list[str]] = {}
    waiting = list(ids)
    for name in waiting:
        if name not in excepted:
            excepted[name] = [other for other in board.zones[name].except_ if other in board.zones]
            waiting += excepted[name]
    hexes: dict[str, set[Hex]] = {}
    for name in TopologicalSorter(excepted).static_order():
        hexes[name] = Grid.of(board).zone(board.zones[name]).difference(*(hexes[other] for other in excepted[name]))
    return hexes
