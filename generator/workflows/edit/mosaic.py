"""One drawing of a map after another -> a picture in tiles, to which an edit adds only a few small ones.

A browser is slow to read an SVG, so what an edit has changed is laid as a patch over the picture that the page has.
"""

from difflib import SequenceMatcher
from math import ceil
from typing import NamedTuple

from generator.compose.pieces.maps.hex_map import MARGIN, DrawnMap
from generator.compose.pieces.maps.parts import MapPart
from generator.graphics.drawing import Box, Drawing, Group, Shape, enclosing, moved

_SQUARE_HEXES = 6
# So many tiles may lie on one square. Then it is drawn whole again.
_DEEPEST = 8
# In millimeters: how far a square reaches into the next, to hide their seam, and a line out of its part's box.
_OVERLAP, _SPILL = 2.0, 1.0


class Tile(NamedTuple):
    """`box` is its place on the whole picture. Tiles of one `name` look the same, while this process runs."""

    name: str
    box: Box
    drawing: Drawing


class _Ink(NamedTuple):
    """A part of the map, with a hash of its shapes, the box that they stay in on the picture, and its squares."""

    part: MapPart
    look: int
    box: Box
    squares: list[int]


class Mosaic:
    """For the drawings of one grid."""

    def __init__(self, drawn: DrawnMap) -> None:
        self._side, whole = _SQUARE_HEXES * drawn.hex_size, drawn.drawing
        self._columns, self._rows = (range(ceil(length / self._side)) for length in (whole.width, whole.height))
        corners = [(column * self._side, row * self._side) for row in self._rows for column in self._columns]
        picture, side = Box(0, 0, whole.width, whole.height), self._side + _OVERLAP
        self._squares = [picture.within(Box(x, y, side, side)) for x, y in corners]
        self._shown: list[list[_Ink]] = [[] for _ in self._squares]
        self._stacks: list[list[Tile]] = [[] for _ in self._squares]
        # By the identity of their parts, most of which are the very same in the next drawing.
        self._inks: dict[int, _Ink] = {}

    def tiles(self, drawn: DrawnMap) -> list[Tile]:
        """Each lies over those before it."""
        self._inks = {id(part): self._inks.get(id(part)) or self._ink(part) for part in drawn.parts}
        wanted: list[list[_Ink]] = [[] for _ in self._squares]
        for ink in self._inks.values():
            for number in ink.squares:
                wanted[number].append(ink)
        for square, stack, old, new in zip(self._squares, self._stacks, self._shown, wanted, strict=True):
            if changed := _changed(old, new):
                box = square.within(enclosing(changed)) if 0 < len(stack) < _DEEPEST else square
                stack[:] = [*(tile for tile in stack if not box.holds(tile.box)), _tile(box, new)]
        self._shown = wanted
        return [tile for stack in self._stacks for tile in stack]

    def _ink(self, part: MapPart) -> _Ink:
        box = part.box.moved(MARGIN, MARGIN).inset(-_SPILL)
        columns, rows = self._reached(self._columns, box.x, box.right), self._reached(self._rows, box.y, box.bottom)
        squares = [row * len(self._columns) + column for row in rows for column in columns]
        return _Ink(part, hash(tuple(map(_by_value, part.shapes))), box, squares)

    def _reached(self, lines: range, start: float, end: float) -> range:
        return lines[max(0, int((start - _OVERLAP) // self._side)) : int(end // self._side) + 1]


def _by_value(shape: Shape) -> object:
    """A digest would cost more than the SVG."""
    if not isinstance(shape, Group):
        return shape
    return shape.digest if shape.shared else (shape.matrix, shape.clip, *map(_by_value, shape.children))


def _changed(old: list[_Ink], new: list[_Ink]) -> list[Box]:
    """The boxes of what has come, gone, or changed places with something else."""
    before, after = [ink.look for ink in old], [ink.look for ink in new]
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes() if before != after else []
    return [
        ink.box
        for tag, old_start, old_end, start, end in edits
        if tag != "equal"
        for ink in (*old[old_start:old_end], *new[start:end])
    ]


def _tile(box: Box, inks: list[_Ink]) -> Tile:
    own = [ink for ink in inks if ink.box.overlaps(box)]
    shapes = moved((shape for ink in own for shape in ink.part.shapes), MARGIN - box.x, MARGIN - box.y)
    name = f"{hash((box, *(ink.look for ink in own))) % 2**64:x}"
    return Tile(name, box, Drawing(box.width, box.height, (shapes,)))
