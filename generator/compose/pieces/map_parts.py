"""What the painters of a map share: its hexes in millimeters, and the parts that it is drawn in."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.drawing import Box, Shape
from generator.pack.model import Map
from generator.pack.scalars import Hex


class MapPart(NamedTuple):
    """Shapes that stay inside `box`. A `whole` part must not be split across every tile that shows it.

    A `detail`, such as a word, is left off a tile where it would be cut and the next tile covers it.
    """

    box: Box
    shapes: list[Shape]
    whole: bool = False
    detail: bool = False


class MapPainter:
    def __init__(self, board: Map, size: float) -> None:
        self.board = board
        self.size = size
        self.grid = Grid.of(board)

    def scaled(self, point: Point) -> Point:
        """Snapped to the lattice first, so that the three hexes at a corner agree on where it is."""
        return round(round(2 * point[0] / SIDE) * SIDE / 2 * self.size, 3), round(point[1] * self.size, 3)

    def center(self, hex_: Hex) -> Point:
        return self.scaled(self.grid.center(hex_))

    def hex_box(self, hex_: Hex) -> Box:
        return Box(*self.center(hex_), 0, 0).centered(2 * SIDE * self.size, self.size)

    def bounds(self, points: Iterable[Point], margin_in_hexes: float) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin_in_hexes * self.size)

    def random_at(self, place: object) -> Random:
        """Seeded by place, so that an edit in one hex redraws no other."""
        return Random(f"{self.board.id} {place}")
