"""A map -> what the web board (scripts/shared/board.js) needs: a picture, and where its hexes are on that."""

import re
from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from generator.compose.pieces.map_parts import MapPainter
from generator.compose.pieces.maps import MARGIN, DrawnMap
from generator.graphics.drawing import Box, Drawing, Group, Shape, moved
from generator.graphics.writers.svg import SvgWriter
from generator.pack.model import Map
from generator.pack.scalars import Hex

_TILE_HEXES = 4
# In millimeters. It hides the seam between two tiles.
_OVERLAP = 2.0
_UNSEEN_TEXT = re.compile(r"<text [^>]*>[^<]*</text>|@font-face\{[^}]*\}")


def picture(drawn: DrawnMap) -> bytes:
    """An SVG file that needs no font, so that an <img> can show it. `drawn` is from `draw_hexes`, with no legend."""
    return svg_of(drawn.drawing)


class Tile(NamedTuple):
    """`box` is its place on the whole picture."""

    box: Box
    drawing: Drawing

    @property
    def name(self) -> str:
        """The same for a tile that looks the same, while this process runs. A digest would cost more than the SVG."""
        return f"{hash((self.box, *map(_by_value, self.drawing.shapes))) % 2**64:x}"

    @property
    def svg(self) -> bytes:
        return svg_of(self.drawing)


def _by_value(shape: Shape) -> object:
    if not isinstance(shape, Group):
        return shape
    return shape.digest if shape.shared else (shape.matrix, shape.clip, *map(_by_value, shape.children))


def tiles(drawn: DrawnMap) -> list[Tile]:
    """The picture in squares, so that a browser draws again only those that an edit has changed."""
    side, whole = _TILE_HEXES * drawn.hex_size, drawn.drawing
    columns, rows = (range(ceil(length / side)) for length in (whole.width, whole.height))
    shapes: dict[tuple[int, int], list[Shape]] = {(column, row): [] for column in columns for row in rows}
    for part in drawn.parts:
        box = part.box.moved(MARGIN, MARGIN).inset(-2 * _OVERLAP)
        for column in columns[max(0, floor(box.x / side)) : floor(box.right / side) + 1]:
            for row in rows[max(0, floor(box.y / side)) : floor(box.bottom / side) + 1]:
                shapes[column, row] += part.shapes
    found = []
    for (column, row), own in shapes.items():
        x, y = column * side, row * side
        box = Box(x, y, min(side + _OVERLAP, whole.width - x), min(side + _OVERLAP, whole.height - y))
        drawing = Drawing(box.width, box.height, (moved(own, MARGIN - x, MARGIN - y),))
        found.append(Tile(box, drawing))
    return found


def svg_of(drawing: Drawing) -> bytes:
    """Nobody can select the unseen text of an <img>, and a browser is slow to lay it out."""
    return _UNSEEN_TEXT.sub("", SvgWriter().write(drawing, "")).encode()


def geometry(board: Map, hex_size: float) -> dict[str, object]:
    """Plain data, in millimeters from the picture's top left corner."""
    painter = MapPainter(board, hex_size)
    grid, frame = painter.grid, painter.frame

    def placed(hexes: Iterable[Hex]) -> list[list[object]]:
        return [[str(hex_), *(round(length + MARGIN, 2) for length in painter.center(hex_))] for hex_ in hexes]

    return {
        "size": [round(length + 2 * MARGIN, 2) for length in (frame.width, frame.height)],
        "across": round(hex_size, 3),
        "corners": [[round(length * hex_size, 3) for length in corner] for corner in grid.top.corners],
        "hexes": placed(grid),
        "omitted": placed(hex_ for hex_ in grid.block if hex_ in grid.omit),
    }
