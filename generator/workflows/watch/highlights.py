"""A piece as it was and as it is -> what to highlight on it, and where to look."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.compose.pieces.map_parts import MapPainter
from generator.compose.pieces.maps import MARGIN
from generator.compose.pieces.terrain import hexagon
from generator.graphics.differences import differences, gathered
from generator.graphics.drawing import Box, Drawing, rectangle
from generator.pack.scalars import Hex

# In millimeters. Changes that are closer than this are looked at together.
_ONE_GLANCE = 15


class Highlights(NamedTuple):
    """`outlines` has SVG paths for each face. A close-up goes to each of `stops` in turn."""

    outlines: list[list[str]]
    stops: list[Box]
    hexes: list[str]


def on_faces(old: Sequence[Drawing], new: Sequence[Drawing]) -> Highlights:
    faces = [differences(*pair) for pair in zip(old, new, strict=False)]
    stops = gathered((box for boxes in faces for box in boxes), _ONE_GLANCE)
    return Highlights([list(map(_outline, boxes)) for boxes in faces], stops, [])


def on_map(old: Drawing, new: Drawing, was: MapPainter, now: MapPainter) -> Highlights:
    """Scenery shifts around an edit, so the hexes are told from the pack. Other changes are told from the drawing."""
    hexes = sorted({hex_ for hex_, _ in set(_contents(was)) ^ set(_contents(now))})
    if not hexes:
        return on_faces([old], [new])
    boxes = [now.hex_box(hex_).moved(MARGIN, MARGIN) for hex_ in hexes]
    in_legend = [box for box in differences(old, new) if box.x > now.frame.right]
    outlines = [*(hexagon(*box.center, now.size, now.top) for box in boxes), *map(_outline, in_legend)]
    stops = gathered(boxes, _ONE_GLANCE) + gathered(in_legend, _ONE_GLANCE)
    return Highlights([outlines], stops, list(map(str, hexes)))


def _outline(box: Box) -> str:
    return rectangle(box.inset(-0.6), 0.6)


def _contents(painter: MapPainter) -> Iterator[tuple[Hex, object]]:
    """Each hex, with each thing that the pack puts in it or on its edge."""
    board = painter.board
    yield from ((hex_, None) for hex_ in painter.grid)
    yield from ((hex_, ("label", label)) for hex_, label in board.labels.items())
    for terrain, hexes in board.hexes.items():
        yield from ((hex_, terrain) for hex_ in hexes)
    for terrain, sides in board.hexsides.items():
        yield from ((hex_, (terrain, frozenset(side))) for side in sides for hex_ in side)
    for terrain, routes in board.routes.items():
        steps = (frozenset(step) for route in routes for step in pairwise(route))
        yield from ((hex_, (terrain, step)) for step in steps for hex_ in step)
    for id_, zone in board.zones.items():
        yield from ((hex_, ("zone", id_)) for hex_ in painter.grid.zone(zone))
