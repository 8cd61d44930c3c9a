"""A lesson -> its picture: a few blank hexes, the kit's own counters, and arrows."""

import math
from random import Random

from generator.compose.pieces.diagrams.parts import arrow, counter_on_a_map
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.terrain import along_hexside, grid_color, hexagon
from generator.compose.text.lessons import MIDDLE, Offset, lessons
from generator.compose.text.scope import Scope
from generator.game.hexes import FLAT, Grid, HexTop, Point
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Box, Drawing, Path, Shape
from generator.graphics.style import Style

_LARGEST_HEX = 13.0
# As shares of a hex.
_COUNTER = 0.68
_MARGIN = 0.3


def lesson_diagram(style: Style, scope: Scope, name: str, width: float) -> Drawing:
    lesson, palette = lessons(scope.game, scope.mix)[name], style.palette
    top = Grid.of(scope.mix.maps[0]).top if scope.mix.maps else FLAT
    hexes = sorted({MIDDLE, *MIDDLE.around, *lesson.counters, *(hex_ for path in lesson.moves for hex_ in path)})
    across, down = zip(*(_center(top, hex_) for hex_ in hexes), strict=True)
    wide, tall = max(across) - min(across) + top.size[0], max(down) - min(down) + top.size[1]
    size = min((width - 2 * _MARGIN) / wide, _LARGEST_HEX)
    left = (width - wide * size) / 2 + (top.size[0] / 2 - min(across)) * size
    above = _MARGIN + (top.size[1] / 2 - min(down)) * size
    at = {
        hex_: (round(left + x * size, 3), round(above + y * size, 3))
        for hex_, x, y in zip(hexes, across, down, strict=True)
    }

    shade = blend(palette.ink, WHITE, 0.72)
    shapes: list[Shape] = [
        Path(
            hexagon(*at[hex_], size, top), shade if hex_ in lesson.shaded else palette.ground, grid_color(palette), 0.25
        )
        for hex_ in hexes
    ]
    if lesson.hexside:
        terrain, direction = lesson.hexside
        x, y = at[MIDDLE]
        start, end = ((x + dx * size, y + dy * size) for dx, dy in (top.corners * 2)[direction : direction + 2])
        shapes += along_hexside(style, terrain_looks(style, scope.game)[terrain], start, end, 1.6 * size, Random(name))
    for hex_, standee in lesson.counters.items():
        box = Box(*at[hex_], 0, 0).centered(_COUNTER * size, _COUNTER * size)
        shapes += counter_on_a_map(style, scope.prose, standee.unit, standee.side, box)
    for path in lesson.moves:
        shapes += arrow([at[hex_] for hex_ in path], 0.36 * size, 0, palette.ink)
    for hex_ in lesson.attacks:
        shapes += arrow([at[hex_], at[MIDDLE]], 0.33 * size, 0.33 * size, palette.ink, dashed=hex_ not in MIDDLE.around)
    return Drawing(width, tall * size + 2 * _MARGIN, tuple(shapes))


def _center(top: HexTop, hex_: Offset) -> Point:
    second, third = (math.tau * (top.bearing + direction / 6) for direction in (1, 2))
    x = hex_.second * math.sin(second) + hex_.third * math.sin(third)
    return round(x, 6), round(-hex_.second * math.cos(second) - hex_.third * math.cos(third), 6)
