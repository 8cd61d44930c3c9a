"""A map's outer hexes -> the border that squares them off. It takes no more paper than the hexes do."""

from collections.abc import Iterator

from generator.compose.pieces.looks import EARTH
from generator.compose.pieces.map_parts import MapPainter, MapPart
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Path, line, polygon, rectangle
from generator.graphics.palette import Palette


def mat(painter: MapPainter, palette: Palette) -> Iterator[MapPart]:
    """Fills the notches between the outer hexes, fills those left out, and rules a line around what is in play."""
    grid, frame = painter.grid, painter.frame
    sides = [(hex_, way, other) for hex_ in grid for way, other in enumerate(grid.around(hex_)) if other not in grid]
    tone = WHITE if palette.saver else blend(palette.ground, EARTH, 0.42)
    ring = {other for _, _, other in sides} | grid.omit
    # The map's corners reach into a second ring.
    for hex_ in sorted(ring | {far for near in ring for far in grid.around(near) if far not in grid}):
        corners = (painter.scaled(grid.edge(hex_, way)[0]) for way in range(6))
        notch = [(min(max(x, 0), frame.right), min(max(y, 0), frame.bottom)) for x, y in corners]
        box = painter.bounds(notch, 0)
        if min(box.width, box.height) > 0.01:
            yield MapPart(box, [Path(polygon(*notch), tone, tone, 0.06)])
    for hex_, way, _ in sides:
        ends = [painter.scaled(end) for end in grid.edge(hex_, way)]
        yield MapPart(painter.bounds(ends, 0.02), [Path(line(*ends), None, palette.muted, 0.3, cap="round")])


def frame_line(painter: MapPainter, palette: Palette) -> MapPart:
    rule = Path(rectangle(painter.frame), None, palette.ink, 0.35 if palette.saver else 0.7, join="miter")
    return MapPart(painter.frame, [rule])
