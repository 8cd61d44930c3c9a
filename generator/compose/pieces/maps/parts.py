"""What the painters of a map share: its hexes in millimeters, and the parts that it is drawn in."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, wraps
from random import Random
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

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


# What has been worked out for one map. It holds for as long as the map's id, its grid and the style stay the same.
Known = dict[Hashable, Any]
T = TypeVar("T")
Painter = TypeVar("Painter", bound="MapPainter")
Arguments = TypeVarTuple("Arguments")


def remembered(method: Callable[[Painter, *Arguments], T]) -> Callable[[Painter, *Arguments], T]:
    """For a method that learns what is on the map only from its arguments. After an edit, most are as before."""

    @wraps(method)
    def recall(painter: Painter, *arguments: *Arguments) -> T:
        key = (method, *arguments)
        if (result := painter.known.get(key)) is None:
            result = painter.known[key] = method(painter, *arguments)
        return result

    return recall


class MapPainter:
    def __init__(self, board: Map, size: float, known: Known | None = None) -> None:
        self.board = board
        self.size = size
        self.known = {} if known is None else known
        self.grid = Grid.of(board)
        self.top = self.grid.top
        self.frame = Box(0, 0, *(round(length * size, 3) for length in self.grid.size))

    @remembered
    def hexes(self) -> dict[Hex, tuple[Hex, ...]]:
        """Each hex in play, in the grid's order, with the six around it."""
        return {hex_: self.grid.around(hex_) for hex_ in self.grid}

    @cached_property
    def routed(self) -> set[Hex]:
        return {hex_ for routes in self.board.routes.values() for route in routes for hex_ in route}

    @cached_property
    def lined(self) -> set[frozenset[Hex]]:
        """The hexsides that have terrain."""
        return {frozenset(side) for sides in self.board.hexsides.values() for side in sides}

    @cached_property
    def under_a_line(self) -> set[Hex]:
        """The hexes whose number steps down from a ridge or river along their top."""
        return {hex_ for side in self.lined for hex_ in side if not side.isdisjoint(self.grid.above(hex_))}

    def scaled(self, point: Point) -> Point:
        """Snapped to the lattice first, so that the three hexes at a corner agree on where it is."""
        over, along = self.top.swapped(*point)
        return self.top.swapped(round(round(2 * over / SIDE) * SIDE / 2 * self.size, 3), round(along * self.size, 3))

    @remembered
    def center(self, hex_: Hex) -> Point:
        return self.scaled(self.grid.center(hex_))

    @remembered
    def corners(self, hex_: Hex) -> list[Point]:
        x, y = self.grid.center(hex_)
        return [self.scaled((x + across, y + down)) for across, down in self.top.corners]

    def ends(self, hex_: Hex, direction: int) -> list[Point]:
        """Of the hexside that faces that way."""
        corners = self.corners(hex_)
        return [corners[direction], corners[(direction + 1) % 6]]

    def hex_box(self, hex_: Hex) -> Box:
        (x, y), (across, down) = self.center(hex_), self.top.size
        width, height = across * self.size, down * self.size
        return Box(x - width / 2, y - height / 2, width, height)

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
        (x, y, width, height), frame = part.box, self.frame
        if part.whole or (x >= 0 and y >= 0 and x + width <= frame.width and y + height <= frame.height):
            return part
        left, top = min(max(x, 0), frame.width), min(max(y, 0), frame.height)
        inside = Box(left, top, min(x + width, frame.width) - left, min(y + height, frame.height) - top)
        return part._replace(box=inside, shapes=[Group(tuple(part.shapes), clip=frame)])
