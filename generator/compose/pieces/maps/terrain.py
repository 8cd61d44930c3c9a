"""Hexsides, routes and samples of terrain -> their shapes, at any size of hex."""

import math
from random import Random

from generator.compose.pieces.maps.curves import Link
from generator.compose.pieces.maps.hex_terrain import hex_sample, picked_art
from generator.compose.pieces.maps.looks import TerrainLook
from generator.compose.pieces.maps.patterns import marks_along
from generator.game.hexes import FLAT, SIDE, Grid, HexTop, Point
from generator.graphics.colors import WHITE, blend
from generator.graphics.drawing import Box, Drawing, Path, Shape, line, polygon
from generator.graphics.palette import Palette
from generator.graphics.style import Style
from generator.pack.model import Game

_DEEP_WATER = "#2f6d96"
_SAND = "#ecd9a0"


def hexagon(x: float, y: float, size: float, top: HexTop) -> str:
    return polygon(*[(x + across * size, y + down * size) for across, down in top.corners])


def grid_color(palette: Palette) -> str:
    return blend(palette.theme_ground, palette.ink, 0.3 if palette.saver else 0.36)


def along_hexside(
    style: Style, terrain: TerrainLook, start: Point, end: Point, size: float, random: Random
) -> list[Shape]:
    if not terrain.art:
        return [*along_line(style.palette, terrain, line(start, end), size)]
    length = SIDE * size * 1.08
    box = Box((start[0] + end[0] - length) / 2, (start[1] + end[1]) / 2 - size / 10, length, size / 5)
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) + random.choice((0, 180))
    art = picked_art(style, terrain, random).fitted(box, degrees)
    spine = Path(line(start, end), None, terrain.color, size / 16, cap="round")
    marks = _marks(terrain, line(start, end), size / 16, 0)
    return [art, *marks] if style.palette.saver else [spine, art, *marks]


def along_line(palette: Palette, terrain: TerrainLook, data: str, size: float, length: float = 0) -> list[Path]:
    """The strokes of a line, bottom first. Dashes are spaced to fit `length`, so that pieces join evenly."""
    width = size / (16 if terrain.line == "river" else 21)
    return _strokes(palette, terrain, data, size, length) + _marks(terrain, data, width, length)


def _marks(terrain: TerrainLook, data: str, width: float, length: float) -> list[Path]:
    return marks_along(terrain.marking, data, terrain.color, width, length) if terrain.marking else []


def _strokes(palette: Palette, terrain: TerrainLook, data: str, size: float, length: float) -> list[Path]:
    unit, color = size / 22, terrain.color

    def dashes(dash: float, period: float) -> tuple[float, ...]:
        period = length / max(1, round(length / period)) if length else period
        return round(dash, 3), round(max(period - dash, dash), 3)

    if terrain.line in ("road", "river"):
        # A road is thinner and paler than a river, so that the two differ in gray.
        width, pale, in_saver = (1.6, 0.9, 1.0) if terrain.line == "road" else (2.0, 0.55, 0.8)
        surface = blend(color, WHITE, in_saver if palette.saver else pale)
        curbs = Path(data, None, color, width * unit, cap="round")
        return [curbs, Path(data, None, surface, (width - 0.5) * unit, cap="round")]
    if terrain.line == "rail":
        ties = Path(data, None, color, 1.5 * unit, dashes(0.28 * unit, 2 * unit))
        return [Path(data, None, color, 0.38 * unit, cap="round"), ties]
    if terrain.line == "shore":
        return [Path(data, None, blend(color, _DEEP_WATER, 0.7), 0.35 * unit, cap="round")]
    dash = dashes(1.6 * unit, 3.4 * unit) if terrain.line == "dashed" else ()
    return [Path(data, None, color, (0.7 if palette.saver else 1.1) * unit, dash, "round")]


def sand_color(palette: Palette) -> str:
    return WHITE if palette.saver else blend(palette.ground, _SAND, 0.4)


def shallows_color(palette: Palette, terrain: TerrainLook) -> str:
    return blend(terrain.ground or palette.ground, WHITE, 0.4)


def bridge(palette: Palette, spot: Point, link: Link, size: float) -> list[Path]:
    """A deck with splayed parapets, in line with the link that it carries."""
    (x, y), (start, end), unit = spot, link, size / 22
    dx, dy = ((to - from_) / math.dist(start, end) * unit for from_, to in zip(start, end, strict=True))

    def at(along: float, across: float) -> Point:
        return x + dx * along - dy * across, y + dy * along + dx * across

    rails = (line(at(-3, 2 * s), at(-2.2, 1.25 * s), at(2.2, 1.25 * s), at(3, 2 * s)) for s in (-1, 1))
    deck = polygon(at(-2.2, -1.25), at(2.2, -1.25), at(2.2, 1.25), at(-2.2, 1.25))
    return [Path(deck, palette.ground), Path("".join(rails), None, palette.ink, 0.35 * unit, cap="round")]


def causeway(palette: Palette, data: str, size: float) -> list[Path]:
    """A long bridge, for a route through a hex of water."""
    unit = size / 22
    piers = Path(data, None, palette.ink, 3.7 * unit, (round(0.7 * unit, 3), round(3.56 * unit, 3)))
    return [piers, Path(data, None, palette.ink, 2.9 * unit), Path(data, None, palette.ground, 2.2 * unit)]


def swatch(style: Style, game: Game, terrain: TerrainLook, height: float, top: HexTop | None = None) -> Drawing:
    """A sample for a legend, drawn in the way that the pack's maps use this terrain."""
    palette, boards = style.palette, game.maps.values()
    top = top or next((Grid.of(board).top for board in boards if terrain.id in board.hexes), FLAT)
    size = height * 2.5
    x, y = SIDE * height, height / 2
    start, end = (0.8, y), (2 * x - 0.8, y)
    random = Random(terrain.id)
    if any(terrain.id in board.hexsides for board in boards):
        shapes = along_hexside(style, terrain, start, end, height * 1.725 if terrain.art else size, random)
    elif any(terrain.id in board.routes for board in boards):
        shapes = [*along_line(palette, terrain, line(start, end), size)]
    else:
        across = height / top.size[1]
        shapes = hex_sample(style, terrain, (x, y), across, top, random)
        shapes.append(Path(hexagon(x, y, across, top), None, grid_color(palette)))
    return Drawing(2 * x, height, tuple(shapes))
