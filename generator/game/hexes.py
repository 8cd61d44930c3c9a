"""Geometry of a map of flat-topped hexes. Lengths are in hexes, measured across the flats."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter

from generator.pack.model import Map, Zone
from generator.pack.scalars import Hex

SIDE = 1 / math.sqrt(3)
COLUMN_STEP = 1.5 * SIDE
# Clockwise from the left end of the top edge, so that edge n faces direction n + 1 of the rose.
CORNERS = ((-SIDE / 2, -0.5), (SIDE / 2, -0.5), (SIDE, 0.0), (SIDE / 2, 0.5), (-SIDE / 2, 0.5), (-SIDE, 0.0))
# Steps in columns and half rows, clockwise from north.
_DIRECTIONS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

Point = tuple[float, float]


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    high_columns: str = "even"

    @classmethod
    def of(cls, board: Map) -> "Grid":
        return cls(board.columns, board.rows, board.high_columns)

    def __iter__(self) -> Iterator[Hex]:
        return (Hex(column, row) for column in range(1, self.columns + 1) for row in range(1, self.rows + 1))

    def __contains__(self, hex_: Hex) -> bool:
        return 1 <= hex_.column <= self.columns and 1 <= hex_.row <= self.rows

    @property
    def size(self) -> Point:
        return (self.columns - 1) * COLUMN_STEP + 2 * SIDE, self.rows + 0.5

    def _drop(self, column: int) -> int:
        """How many half rows below the high columns this one starts."""
        return (column + (self.high_columns == "odd")) % 2

    def _half_rows(self, hex_: Hex) -> int:
        return 2 * hex_.row + self._drop(hex_.column)

    def center(self, hex_: Hex) -> Point:
        return SIDE + (hex_.column - 1) * COLUMN_STEP, (self._half_rows(hex_) - 1) / 2

    def around(self, hex_: Hex) -> list[Hex]:
        """All six neighbors in the order of the rose, on the map or not."""
        down = self._half_rows(hex_)
        return [
            Hex(hex_.column + across, (down + step - self._drop(hex_.column + across)) // 2)
            for across, step in _DIRECTIONS
        ]

    def neighbors(self, hex_: Hex) -> list[Hex]:
        return [neighbor for neighbor in self.around(hex_) if neighbor in self]

    def distance(self, start: Hex, end: Hex) -> int:
        across = abs(start.column - end.column)
        return across + max(0, (abs(self._half_rows(start) - self._half_rows(end)) - across) // 2)

    def edge(self, hex_: Hex, direction: int) -> tuple[Point, Point]:
        """The ends of the hexside that faces `around(hex_)[direction]`."""
        x, y = self.center(hex_)
        (x1, y1), (x2, y2) = CORNERS[direction], CORNERS[(direction + 1) % 6]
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
