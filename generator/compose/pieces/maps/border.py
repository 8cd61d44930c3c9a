"""A map's outer hexes -> the border that squares them off. It takes no more paper than the hexes do."""

from collections.abc import Iterator

from generator.compose.pieces.maps.looks import EARTH
from generator.compose.pieces.maps.parts import MapPainter, MapPart
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Path, line, polygon, rectangle
from generator.graphics.palette import Palette


def mat(painter: MapPainter, palette: Palette) -> Iterator[MapPart]:
    """Fills the notches between the outer hexes, fills those left out, and rules a line around what is in play."""
    grid, frame, hexes = painter.grid, painter.frame, painter.hexes()
    sides = [(hex_, way, other) for hex_ in hexes for way, other in enumerate(hexes[hex_]) if other not in hexes]
    tone = WHITE if palette.saver else blend(palette.ground, EARTH, 0.42)
    ring = {other for _, _, other in sides} | grid.omit
    # The map's corners reach into a second ring.
    for hex_ in sorted(ring | {far for near in ring for far in grid.around(near) if far not in hexes}):
        notch = [(min(max(x, 0), frame.width), min(max(y, 0), frame.height)) for x, y in painter.corners(hex_)]
        box = painter.bounds(notch, 0)
        if min(box.width, box.height) > 0.01:
            yield MapPart(box, [Path(polygon(*notch), tone, tone, 0.06)])
    for hex_, way, _ in sides:
        ends = painter.ends(hex_, way)
        yield MapPart(painter.bounds(ends, 0.02), [Path(line(*ends), None, palette.muted, 0.3, cap="round")])


def frame_line(painter: MapPainter, palette: Palette) -> MapPart:
    rule = Path(rectangle(painter.frame), None, palette.ink, 0.35 if palette.saver else 0.7, join="miter")
    return MapPart(painter.frame, [rule])
