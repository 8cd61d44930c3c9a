"""A map -> what the web board (scripts/shared/board.js) needs: a picture, and where its hexes are on that."""

from collections.abc import Iterable

from generator.compose.pieces.map_parts import MapPainter
from generator.compose.pieces.maps import MARGIN, DrawnMap
from generator.graphics.writers.svg import SvgWriter
from generator.pack.model import Map
from generator.pack.scalars import Hex


def picture(drawn: DrawnMap) -> bytes:
    """An SVG file that needs no font, so that an <img> can show it. `drawn` is from `draw_hexes`, with no legend."""
    return SvgWriter().write(drawn.drawing, drawn.name).encode()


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
