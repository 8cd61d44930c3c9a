"""What the diagrams of lessons and of examples both show: the kit's own counters, and arrows between them."""

from collections.abc import Iterator, Sequence
from math import dist

from generator.compose.pieces.counters.designs import designs
from generator.compose.pieces.counters.face import FacePainter
from generator.compose.pieces.maps.curves import between
from generator.compose.text.prose import Prose
from generator.game.hexes import Point
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, DiagramPiece, Path, Shape, line, polygon, rectangle
from generator.graphics.style import Style
from generator.pack.model import Component


def counter_on_a_map(
    style: Style, prose: Prose, unit: Component, side: str | None, box: Box, step: int = 0
) -> Iterator[Shape]:
    design = designs(style.palette, prose, unit, side or unit.side)[step]
    face = FacePainter(style, design).face().drawing.scaled_to(box.width, box.height).at(box.x, box.y)
    yield DiagramPiece(face.children, face.matrix, name=f"{unit.id} {side}")
    yield Path(rectangle(box), None, style.palette.ink, 0.2)


def arrow(points: Sequence[Point], late: float, short: float, color: str, *, dashed: bool = False) -> Iterator[Shape]:
    """It starts `late` and stops `short`, to clear the counters, and has a white edge to show on any of them."""
    start = between(points[0], points[1], late / dist(points[0], points[1]))
    last, length = points[-2], dist(points[-2], points[-1])
    x, y = between(points[-1], last, short / length)
    dx, dy = ((to - from_) / length for from_, to in zip(last, points[-1], strict=True))
    base = x - 2.2 * dx, y - 2.2 * dy
    shaft = line(start, *points[1:-1], base)
    head = polygon((x, y), (base[0] - 1.2 * dy, base[1] + 1.2 * dx), (base[0] + 1.2 * dy, base[1] - 1.2 * dx))
    yield from (Path(shaft, None, WHITE, 1.2), Path(head, WHITE, WHITE, 0.5))
    yield from (Path(shaft, None, color, 0.7, (1, 0.7) if dashed else ()), Path(head, color))
