"""A piece as it was and as it is -> what to highlight on it, and where to look."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.compose.pieces.maps.hex_map import MARGIN
from generator.compose.pieces.maps.parts import MapPainter
from generator.compose.pieces.maps.terrain import hexagon
from generator.game.hexes import zone_hexes
from generator.game.terrain import route_steps
from generator.graphics.differences import differences, gathered
from generator.graphics.drawing import Box, Drawing, rectangle
from generator.pack.scalars import Hex

# In millimeters. Changes that are closer than this are looked at together.
_ONE_GLANCE = 15


class Highlights(NamedTuple):
    """`outlines` has SVG paths for each face, and `old_outlines` for each as it was. A close-up visits the `stops`."""

    outlines: list[list[str]]
    old_outlines: list[list[str]]
    stops: list[Box]
    hexes: list[str]


def on_faces(old: Sequence[Drawing], new: Sequence[Drawing]) -> Highlights:
    faces = [differences(*pair) for pair in zip(old, new, strict=False)]
    stops = gathered((box for face in faces for box in (*face.gone, *face.come)), _ONE_GLANCE)
    # If words were only taken out, the new face shows where they stood.
    outlines = [list(map(_outline, face.come or face.gone)) for face in faces]
    old_outlines = [list(map(_outline, face.gone)) for face in faces]
    return Highlights(outlines, old_outlines, stops, [])


def on_map(old: Drawing, new: Drawing, was: MapPainter, now: MapPainter) -> Highlights:
    """Scenery shifts around an edit, so the hexes are told from the pack. Other changes are told from the drawing."""
    hexes = sorted({hex_ for hex_, _ in set(_contents(was)) ^ set(_contents(now))})
    if not hexes:
        return on_faces([old], [new])
    # A map that changes size takes its legend with it, which is no news.
    gone, come = differences(old, new) if was.frame == now.frame else ([], [])
    boxes = [_box(now if hex_ in now.grid else was, hex_) for hex_ in hexes]
    stops = gathered(boxes, _ONE_GLANCE) + gathered(_in_legend(now, come), _ONE_GLANCE)
    return Highlights([_on_one_map(now, hexes, come)], [_on_one_map(was, hexes, gone)], stops, list(map(str, hexes)))


def _on_one_map(painter: MapPainter, hexes: list[Hex], boxes: list[Box]) -> list[str]:
    block = painter.grid.block
    outlines = [hexagon(*_box(painter, hex_).center, painter.size, painter.top) for hex_ in hexes if hex_ in block]
    return outlines + list(map(_outline, _in_legend(painter, boxes)))


def _box(painter: MapPainter, hex_: Hex) -> Box:
    return painter.hex_box(hex_).moved(MARGIN, MARGIN)


def _in_legend(painter: MapPainter, boxes: list[Box]) -> list[Box]:
    return [box for box in boxes if box.x > painter.frame.right]


def _outline(box: Box) -> str:
    return rectangle(box.inset(-0.6), 0.6)


def _contents(painter: MapPainter) -> Iterator[tuple[Hex, object]]:
    """Each hex, with each thing that the pack puts in it or on its edge."""
    board = painter.board
    yield from ((hex_, None) for hex_ in painter.grid)
    yield from ((hex_, ("label", label)) for hex_, label in board.labels.items())
    yield from ((hex_, ("landmark", name)) for hex_, name in board.landmarks.items() if hex_ in painter.grid)
    for terrain, hexes in board.hexes.items():
        yield from ((hex_, terrain) for hex_ in hexes)
    for terrain, sides in board.hexsides.items():
        yield from ((hex_, (terrain, frozenset(side))) for side in sides for hex_ in side)
    for terrain, routes in board.routes.items():
        yield from ((hex_, (terrain, step)) for step in route_steps(routes) for hex_ in step)
    for id_ in board.zones:
        yield from ((hex_, ("zone", id_)) for hex_ in zone_hexes(board, id_))
