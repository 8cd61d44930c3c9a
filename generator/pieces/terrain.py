"""Hexes, hexsides and routes -> their shapes, at any size of hex."""

import math
from random import Random

from generator.colors import WHITE, blend
from generator.drawing import Box, Drawing, Path, Shape, line, polygon
from generator.pack.model import Terrain
from generator.rules.hexes import CORNERS, SIDE, Point
from generator.typeset.studio import Studio

_EARTH = "#6b5a45"
_WATER = "#5b93b8"


def hexagon(x: float, y: float, size: float) -> str:
    return polygon(*((x + across * size, y + down * size) for across, down in CORNERS))


def grid_color(studio: Studio) -> str:
    return blend(studio.pack.game.theme.ground, studio.ink, 0.3 if studio.saver else 0.36)


def hex_tint(studio: Studio, terrain: Terrain) -> str | None:
    """Terrain that has no art keeps a little of its color even in saver, or it would vanish."""
    if terrain.art:
        return None if studio.saver else terrain.color
    color = terrain.color or blend(studio.pack.game.theme.ground, _EARTH, 0.4)
    return blend(color, WHITE, 0.6) if studio.saver else color


def _art(studio: Studio, terrain: Terrain, dice: Random) -> Drawing:
    return studio.gallery.get(dice.choice(terrain.art), _EARTH, studio.ground, outline=studio.saver)


def in_hex(studio: Studio, terrain: Terrain, center: Point, size: float, dice: Random) -> list[Shape]:
    """The art sits a little low, clear of the hex's number."""
    if not terrain.art:
        return []
    side = 0.76 * size
    box = Box(center[0] - side / 2, center[1] - side / 2 + 0.06 * size, side, side)
    return [_art(studio, terrain, dice).fitted(box, dice.randrange(360) if terrain.turn_art else 0)]


def along_hexside(studio: Studio, terrain: Terrain, start: Point, end: Point, size: float, dice: Random) -> list[Shape]:
    if not terrain.art:
        return [*along_line(studio, terrain, [start, end], size)]
    length = SIDE * size * 1.08
    box = Box((start[0] + end[0] - length) / 2, (start[1] + end[1]) / 2 - size / 10, length, size / 5)
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) + dice.choice((0, 180))
    spine = [] if studio.saver else [Path(line(start, end), None, terrain.color or _EARTH, size / 16, cap="round")]
    return [*spine, _art(studio, terrain, dice).fitted(box, degrees)]


def along_line(studio: Studio, terrain: Terrain, points: list[Point], size: float) -> list[Path]:
    data, unit = line(*points), size / 22
    color = terrain.color or (_WATER if terrain.line == "river" else _EARTH)
    if terrain.line == "road":
        surface = WHITE if studio.saver else blend(color, WHITE, 0.72)
        return [Path(data, None, color, 1.9 * unit), Path(data, None, surface, 1.4 * unit)]
    if terrain.line == "rail":
        return [Path(data, None, color, 0.35 * unit), Path(data, None, color, 1.6 * unit, (0.3 * unit, 1.9 * unit))]
    if terrain.line == "river":
        return [Path(data, None, color, (0.9 if studio.saver else 1.9) * unit, cap="round")]
    dash = (1.6 * unit, 1.8 * unit) if terrain.line == "dashed" else ()
    return [Path(data, None, color, (0.7 if studio.saver else 1.1) * unit, dash, "round")]


def swatch(studio: Studio, terrain: Terrain, height: float) -> Drawing:
    """A sample for a legend, drawn in the way that the pack's maps use this terrain."""
    boards = studio.pack.game.maps.values()
    size = height * 1.5
    x, y = SIDE * height, height / 2
    dice = Random(terrain.id)
    if any(terrain.id in board.hexsides for board in boards):
        shapes = along_hexside(studio, terrain, (0.8, y), (2 * x - 0.8, y), size * 1.15, dice)
    elif any(terrain.id in board.routes for board in boards):
        shapes = [*along_line(studio, terrain, [(0.8, y), (2 * x - 0.8, y)], size)]
    else:
        ground = Path(hexagon(x, y, height), hex_tint(studio, terrain) or studio.ground, grid_color(studio))
        shapes = [ground, *in_hex(studio, terrain, (x, y - 0.06 * height), height, dice)]
    return Drawing(2 * x, height, tuple(shapes))
