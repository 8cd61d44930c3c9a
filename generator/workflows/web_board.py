"""A map -> where its hexes are on its picture, for the web board (scripts/shared/board.js)."""

from collections.abc import Iterable

from generator.compose.pieces.maps.hex_map import MARGIN
from generator.compose.pieces.maps.parts import MapPainter
from generator.pack.model import Map
from generator.pack.scalars import Hex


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
