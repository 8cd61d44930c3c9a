"""The terrain in one hex -> its ground, pattern and art. Several kinds share the hex, a slice each."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from generator.compose.pieces.maps.looks import EARTH, TerrainLook
from generator.compose.pieces.maps.patterns import strewn
from generator.game.hexes import HexTop, Point
from generator.graphics.colors import WHITE, blend, readable_on
from generator.graphics.drawing import Box, Drawing, Path, Shape, polygon
from generator.graphics.palette import Palette
from generator.graphics.style import Style

# A hex this wide or wider has its number printed in it, and a finer pattern.
_NUMBERED = 12.0
_AROUND_A_SAMPLE = 10


def hex_ground(
    palette: Palette, kinds: Sequence[TerrainLook], center: Point, size: float, clear: str, top: HexTop
) -> list[Shape]:
    """The whole hex, to its corners. Terrain with no ground of its own lies on `clear`."""
    corners = [(center[0] + x * size, center[1] + y * size) for x, y in top.corners]
    grounds = [
        Path(polygon(*slice_of(corners, center, size, index, len(kinds), top)), kind.ground or clear)
        for index, kind in enumerate(kinds)
    ]
    return [*grounds, *hex_pattern(palette, kinds, center, size, clear, top)]


def slice_of(outline: list[Point], center: Point, size: float, index: int, count: int, top: HexTop) -> list[Point]:
    """One of `count` equal slices of a hex's outline. They go clockwise from north."""
    if count == 1:
        return outline
    (x, y), start, end = center, index / count, (index + 1) / count
    by_bearing = sorted((_bearing((across - x, down - y)), (across, down)) for across, down in outline)
    first, last = ((x + across * size, y + down * size) for across, down in (_rim(start, top), _rim(end, top)))
    return [center, first, *(point for bearing, point in by_bearing if start < bearing < end), last]


def hex_pattern(
    palette: Palette, kinds: Sequence[TerrainLook], center: Point, size: float, clear: str, top: HexTop
) -> list[Shape]:
    shapes: list[Shape] = []
    for index, kind in enumerate(kinds):
        start, end = index / len(kinds), (index + 1) / len(kinds)
        ground = kind.ground or clear
        if kind.pattern:
            spacing = 0.14 if size >= _NUMBERED else 0.25
            spots = [
                (row, (center[0] + x * size, center[1] + y * size))
                for row, (x, y) in _lattice(spacing, top)
                if all(start <= _bearing((x + spacing * aside, y)) < end for aside in (-0.3, 0.3))
                and (size < _NUMBERED or y > -0.3)
            ]
            if spots:
                shapes.append(strewn(kind.pattern, spots, spacing * size, _pattern_ink(palette, ground)))
    return shapes


def _pattern_ink(palette: Palette, ground: str) -> str:
    return blend(ground, readable_on(ground, WHITE, palette.ink), 0.55)


def hex_sample(style: Style, kind: TerrainLook, center: Point, size: float, top: HexTop, random: Random) -> list[Shape]:
    """For a legend. Art would hide a pattern in so small a hex, so it shrinks, and the pattern goes around it."""
    palette, (x, y) = style.palette, center
    if not (kind.art and kind.pattern):
        ground = hex_ground(palette, [kind], center, size, palette.ground, top)
        return ground + hex_art(style, [kind], (x, y - 0.06 * size), size, random)
    angles = (step * math.tau / _AROUND_A_SAMPLE for step in range(_AROUND_A_SAMPLE))
    ring = [(x + 0.39 * size * math.sin(angle), y - 0.39 * size * math.cos(angle)) for angle in angles]
    return [
        *hex_ground(palette, [kind._replace(pattern=0)], center, size, palette.ground, top),
        *hex_art(style, [kind], (x, y - 0.045 * size), 0.75 * size, random),
        strewn(kind.pattern, enumerate(ring), 0.3 * size, _pattern_ink(palette, kind.ground or palette.ground)),
    ]


def hex_art(style: Style, kinds: Sequence[TerrainLook], center: Point, size: float, random: Random) -> list[Shape]:
    """It sits a little low, clear of the hex's number."""
    side, reach = (0.76, 0) if len(kinds) == 1 else (0.48 * math.sin(math.pi / len(kinds)), 0.25)
    shapes: list[Shape] = []
    for index, kind in enumerate(kinds):
        if kind.art:
            angle = math.tau * (index + 0.5) / len(kinds)
            x, y = center[0] + reach * size * math.sin(angle), center[1] - reach * size * math.cos(angle)
            box = Box(x, y + 0.08 * side * size, 0, 0).centered(side * size, side * size)
            shapes.append(picked_art(style, kind, random).fitted(box, random.randrange(360) if kind.turn_art else 0))
    return shapes


def picked_art(style: Style, kind: TerrainLook, random: Random) -> Drawing:
    palette, room = style.palette, (2 * style.counter_size, 2 * style.counter_size)
    return style.art.get(
        random.choice(kind.art), EARTH, palette.ground, outline=palette.saver, use="texture", room=room
    )


def _bearing(point: Point) -> float:
    """The share of a turn, clockwise from north."""
    return math.atan2(point[0], -point[1]) / math.tau % 1


def _rim(bearing: float, top: HexTop) -> Point:
    reach = 0.5 / math.cos(((bearing - top.bearing + 1 / 12) % (1 / 6) - 1 / 12) * math.tau)
    return reach * math.sin(bearing * math.tau), -reach * math.cos(bearing * math.tau)


def _lattice(spacing: float, top: HexTop) -> Iterator[tuple[int, Point]]:
    """Staggered rows of spots, well inside a hex of size 1."""
    steps = range(-int(0.6 / spacing), int(0.6 / spacing) + 1)
    for row in steps:
        for column in steps:
            x, y = (column + row % 2 / 2) * spacing, row * spacing * 0.9
            over, along = top.swapped(abs(x), abs(y))
            if max(along, over * 0.866 + along / 2) < 0.5 - spacing * 0.35:
                yield row, (x, y)
