"""What the painters of a map share: its hexes in millimeters, and the parts that it is drawn in."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import NamedTuple

from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.drawing import Box, Group, Shape, around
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
        self.top = self.grid.top
        self.frame = Box(0, 0, *(round(length * size, 3) for length in self.grid.size))
        self._centers: dict[Hex, Point] = {}

    @cached_property
    def routed(self) -> set[Hex]:
        return {hex_ for routes in self.board.routes.values() for route in routes for hex_ in route}

    def scaled(self, point: Point) -> Point:
        """Snapped to the lattice first, so that the three hexes at a corner agree on where it is."""
        over, along = self.top.swapped(*point)
        return self.top.swapped(round(round(2 * over / SIDE) * SIDE / 2 * self.size, 3), round(along * self.size, 3))

    def center(self, hex_: Hex) -> Point:
        if hex_ not in self._centers:
            self._centers[hex_] = self.scaled(self.grid.center(hex_))
        return self._centers[hex_]

    def hex_box(self, hex_: Hex) -> Box:
        return Box(*self.center(hex_), 0, 0).centered(*(length * self.size for length in self.top.size))

    def bounds(self, points: Iterable[Point], margin_in_hexes: float) -> Box:
        return around(points).inset(-margin_in_hexes * self.size)

    def random_at(self, place: object) -> Random:
        """Seeded by place, so that an edit in one hex redraws no other."""
        return Random(f"{self.board.id} {place}")

    def strayed(self, point: Point, reach_in_hexes: float, random: Random) -> Point:
        reach = reach_in_hexes * self.size
        return point[0] + random.uniform(-reach, reach), point[1] + random.uniform(-reach, reach)

    def lattice_point(self, point: Point) -> tuple[int, int]:
        """A name for a hex's center or corner that is the same at every size of hex."""
        over, along = self.top.swapped(*point)
        return round(2 * over / (SIDE * self.size)), round(2 * along / self.size)

    def framed(self, part: MapPart) -> MapPart:
        """Cut off at the map's border, if it reaches past that."""
        box, frame = part.box, self.frame
        if part.whole or (box.x >= 0 and box.y >= 0 and box.right <= frame.right and box.bottom <= frame.bottom):
            return part
        left, top = min(max(box.x, 0), frame.right), min(max(box.y, 0), frame.bottom)
        inside = Box(left, top, min(box.right, frame.right) - left, min(box.bottom, frame.bottom) - top)
        return part._replace(box=inside, shapes=[Group(tuple(part.shapes), clip=frame)])
