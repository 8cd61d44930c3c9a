"""Geometry of a map of hexes, flat-topped or pointy-topped. Lengths are in hexes, measured across the flats."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from typing import NamedTuple, TypeVar

from generator.pack.model import Map, Zone
from generator.pack.scalars import Hex, LetteredHex

SIDE = 1 / math.sqrt(3)
# From one file to the next. A file is a straight line of hexes: a column of flat ones, or a row of pointy ones.
FILE_STEP = 1.5 * SIDE

Point = tuple[float, float]
T = TypeVar("T")


class HexTop(NamedTuple):
    """Which way up hexes lie. Edge n runs clockwise from corner n, and faces direction n + 1 of the rose.

    `directions` are steps in files, and in half hexes along a file. The first has this `bearing`, in turns from north.
    """

    is_pointy: bool
    bearing: float
    corners: tuple[Point, ...]
    directions: tuple[tuple[int, int], ...]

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
    directions=((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)),
)
POINTY = HexTop(
    is_pointy=True,
    bearing=1 / 12,
    corners=((0.0, -SIDE), (0.5, -SIDE / 2), (0.5, SIDE / 2), (0.0, SIDE), (-0.5, SIDE / 2), (-0.5, -SIDE / 2)),
    directions=((-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1)),
)


@dataclass(frozen=True)
class Grid:
    """The `leading` files start half a hex before the others. Every hex that it gives is `named` as on the map."""

    columns: int
    rows: int
    leading: str = "even"
    top: HexTop = FLAT
    named: type[Hex] = Hex

    @classmethod
    def of(cls, board: Map) -> "Grid":
        named = LetteredHex if board.numbering == "A1" else Hex
        if board.hex_top == "pointy":
            return cls(board.columns, board.rows, "odd" if board.inset_rows == "even" else "even", POINTY, named)
        return cls(board.columns, board.rows, board.high_columns, FLAT, named)

    def __iter__(self) -> Iterator[Hex]:
        return (self.named(column, row) for column in range(1, self.columns + 1) for row in range(1, self.rows + 1))

    def __contains__(self, hex_: Hex) -> bool:
        return 1 <= hex_.column <= self.columns and 1 <= hex_.row <= self.rows

    @property
    def size(self) -> Point:
        return self.top.block(self.columns, self.rows)

    @property
    def extent(self) -> str:
        return f"{self.named(1, 1)} to {self.named(self.columns, self.rows)}"

    def _lag(self, file: int) -> int:
        """How many half hexes after the leading files this one starts."""
        return (file + (self.leading == "odd")) % 2

    def _place(self, hex_: Hex) -> tuple[int, int]:
        """Its file, and how many half hexes along that it is."""
        file, along = self.top.swapped(*hex_)
        return file, 2 * along + self._lag(file)

    def center(self, hex_: Hex) -> Point:
        file, halves = self._place(hex_)
        return self.top.swapped(SIDE + (file - 1) * FILE_STEP, (halves - 1) / 2)

    def around(self, hex_: Hex) -> list[Hex]:
        """All six neighbors in the order of the rose, on the map or not."""
        column, row = hex_
        steps = self._steps_around[(row if self.top.is_pointy else column) % 2]
        return [self.named(column + across, row + down) for across, down in steps]

    @cached_property
    def _steps_around(self) -> list[list[tuple[int, int]]]:
        """In columns and rows, from a hex in an even file and from one in an odd file."""
        return [
            [
                self.top.swapped(over, (self._lag(file) + step - self._lag(file + over)) // 2)
                for over, step in self.top.directions
            ]
            for file in (0, 1)
        ]

    def above(self, hex_: Hex) -> list[Hex]:
        """The one or two neighbors along its top."""
        around = self.around(hex_)
        return [around[0], around[5]] if self.top.is_pointy else around[:1]

    def neighbors(self, hex_: Hex) -> list[Hex]:
        return [neighbor for neighbor in self.around(hex_) if neighbor in self]

    def distance(self, start: Hex, end: Hex) -> int:
        (file, halves), (other_file, other_halves) = self._place(start), self._place(end)
        over = abs(file - other_file)
        return over + max(0, (abs(halves - other_halves) - over) // 2)

    def edge(self, hex_: Hex, direction: int) -> tuple[Point, Point]:
        """The ends of the hexside that faces `around(hex_)[direction]`."""
        x, y = self.center(hex_)
        (x1, y1), (x2, y2) = self.top.corners[direction], self.top.corners[(direction + 1) % 6]
        return (x + x1, y + y1), (x + x2, y + y2)

    def zone(self, zone: Zone) -> set[Hex]:
        listed = {hex_ for hex_ in zone.hexes if hex_ in self}
        if not (zone.rows or zone.columns or zone.around):
            return listed
        return listed | {
            hex_
            for hex_ in self
            if (zone.rows is None or zone.rows.covers(hex_.row))
            and (zone.columns is None or zone.columns.covers(hex_.column))
            and (zone.around is None or self.distance(zone.around, hex_) <= zone.radius)
        }


def zone_hexes(board: Map, id_: str) -> set[Hex]:
    """A zone less those in its `except`. Raises CycleError if one of them comes round to itself."""
    excepted: dict[str, list[str]] = {}
    waiting = [id_]
    while waiting:
        if (name := waiting.pop()) not in excepted:
            excepted[name] = [other for other in board.zones[name].except_ if other in board.zones]
            waiting += excepted[name]
    hexes: dict[str, set[Hex]] = {}
    for name in TopologicalSorter(excepted).static_order():
        hexes[name] = Grid.of(board).zone(board.zones[name]).difference(*(hexes[other] for other in excepted[name]))
    return hexes[id_]
