"""What stands beside a map: its name, its rose and its key."""

import math
from random import Random
from typing import NamedTuple

from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.picture import sample
from generator.compose.pieces.maps.scenery import scenery_art
from generator.compose.pieces.maps.terrain import grid_color, hexagon, swatch
from generator.compose.pieces.maps.zones import DrawnZone
from generator.compose.text.blocks.terrain import terrain_effects
from generator.compose.text.prose import Prose
from generator.game.hexes import SIDE, Grid, HexTop
from generator.graphics.colors import WHITE, readable_on
from generator.graphics.document import Rich, joined, rich, run
from generator.graphics.drawing import Box, Drawing, Path, Shape, circle, moved, polygon, rectangle
from generator.graphics.style import Style
from generator.graphics.typeset.lines import LEADING
from generator.graphics.typeset.slices import Slice
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.model import Game, Map

PANEL_WIDTH = 42.0
RIBBON_WIDTH = 9.5
_SWATCH = 8.0


class KeyEntry(NamedTuple):
    picture: Drawing
    text: Rich


def key_entries(
    style: Style, game: Game, prose: Prose, board: Map, zones: list[DrawnZone], size: float
) -> list[KeyEntry]:
    entries, looks, top = [], terrain_looks(style, game), Grid.of(board).top
    for terrain in (game.terrain[id_] for id_ in board.terrain_ids):
        effects = terrain_effects(game, prose, terrain, [board])
        text = rich(run(terrain.name, "bold"), rich("\n", effects) if effects else ())
        painted = sample(style, board, terrain.id, size, _SWATCH)
        entries.append(KeyEntry(painted or swatch(style, game, looks[terrain.id], _SWATCH, top), text))
    alike: dict[tuple[str, str], list[Rich]] = {}
    for zone in sorted(zones, key=lambda zone: zone.id):
        alike.setdefault((zone.tint, zone.color), []).append(rich(zone.label, font="bold"))
    for (tint, color), names in alike.items():
        x, y, across = SIDE * _SWATCH, _SWATCH / 2, _SWATCH / top.size[1]
        band = Path(hexagon(x, y, across - 1.8, top), style.palette.ground, tint, 1)
        dots = Path(hexagon(x, y, across - 0.8, top), None, color, 0.55, (0.001, 1.038), "round")
        for start in range(0, len(names), 4):
            text = joined("\n", names[start : start + 4])
            entries.append(KeyEntry(Drawing(2 * SIDE * _SWATCH, _SWATCH, (band, dots)), text))
    if not board.picture and (shown := sorted({*board.scenery, *board.landmarks.values()})):
        example = next((name for name in ("wrecks", "junk", "grass") if name in shown), shown[0])
        art = scenery_art(style, example, Random(example)).fitted(Box(0, 0, 2 * SIDE * _SWATCH, _SWATCH))
        text = rich(run("Scenery", "bold"), "\nNo effect on play.")
        entries.append(KeyEntry(Drawing(2 * SIDE * _SWATCH, _SWATCH, (art,)), text))
    return entries


def rose(setter: Typesetter, size: float, top: HexTop) -> Drawing:
    """The six directions, numbered clockwise from north or north-east, for rules that roll one."""
    palette = setter.palette
    middle, ring = size / 2, size * (0.115 if size > 20 else 0.15)
    shapes: list[Shape] = [Path(hexagon(middle, middle, size * 0.4, top), palette.ground, grid_color(palette), 0.25)]
    for number in range(6):
        angle = number * math.pi / 3 + top.bearing * math.tau
        across, down = math.sin(angle), -math.cos(angle)
        x, y = round(middle + across * (middle - ring), 3), round(middle + down * (middle - ring), 3)
        tip, half = middle - 2.1 * ring, size * 0.035
        needle = polygon(
            (middle + across * tip, middle + down * tip),
            (middle - down * half, middle + across * half),
            (middle + down * half, middle - across * half),
        )
        filled = number == 0 and not palette.saver
        shapes += [
            Path(needle, palette.ink if number else palette.accent),
            Path(circle(x, y, ring), palette.accent if filled else WHITE, palette.ink, size / 130),
        ]
        points = max(5, ring * 3.4)
        shapes += setter.label(number + 1, x, y + points * 0.12, points, WHITE if filled else palette.ink, "c")
    return Drawing(size, size, tuple(shapes))


def aid_width(style: Style) -> float:
    """Of a panel that has tracks in it: three spaces to a row."""
    return max(PANEL_WIDTH, 3 * (style.counter_size + 0.7))


def _cartouche(setter: Typesetter, board: Map, width: float) -> Slice:
    """The map's name on a plate. The game's is only on the sheet, so that a new title reprints no map."""
    palette, top = setter.palette, 3.5
    title = setter.fit(rich(board.name), "title", width - 7, (19, 8), lines=4, where="the map's legend")
    plate = Box(0, 0, width, top + title.height + 3.8)
    fill = WHITE if palette.saver else palette.accent
    ink = palette.accent if palette.saver else readable_on(fill, WHITE, palette.ink)
    shapes: list[Shape] = [Path(rectangle(plate), fill), Path(rectangle(plate.inset(1.2)), None, ink, 0.25)]
    return Slice(plate.height, [*shapes, *title.draw(width / 2, top, "c", ink)])


def panel(setter: Typesetter, prose: Prose, board: Map, entries: list[KeyEntry], width: float) -> list[Slice]:
    slices = [_cartouche(setter, board, width)]
    if board.text:
        text = prose.inline(board.text)
        words = setter.fit(text, "italic", width, (8, 7), lines=20, leading=LEADING, where="the map's legend")
        slices.append(Slice(words.height + 1, words.draw(0, 0), gap=2.5))
    slices.append(Slice(26, [rose(setter, 26, Grid.of(board).top).at((width - 26) / 2, 0)], gap=3))
    for index, (picture, text) in enumerate(entries):
        indent = picture.width + 2
        words = setter.fit(text, "text", width - indent, (8, 6), lines=16, leading=1.2, where="the map's legend")
        height = max(picture.height, words.height + 1)
        shapes = [picture.at(0, 0), *words.draw(indent, max(0.5, (_SWATCH - words.height) / 2))]
        slices.append(Slice(height, shapes, gap=4 if index == 0 else 2.5))
    return slices


def ribbon(setter: Typesetter, prose: Prose, board: Map, entries: list[KeyEntry]) -> Drawing:
    """The same legend in one line, for a map that leaves only a thin strip of its sheet.

    It runs down the map's side, so its rose is turned back to point north.
    """
    title = setter.fit(rich(board.name), "title", 60, (14, 9))
    shapes = [
        *title.draw(0, (RIBBON_WIDTH - title.height) / 2, color=setter.palette.accent),
        rose(setter, RIBBON_WIDTH, Grid.of(board).top).at(title.width + 5, 0, -1),
    ]
    x = title.width + RIBBON_WIDTH + 10
    notes = [KeyEntry(Drawing(0, 0, ()), prose.inline(board.text))] if board.text else []
    for picture, text in entries + notes:
        words = setter.fit(text, "text", 45, (7, 6), lines=3, leading=1.15)
        drawn = words.draw(picture.width + 1.5, (RIBBON_WIDTH - words.height) / 2)
        shapes.append(moved([picture.at(0, (RIBBON_WIDTH - picture.height) / 2), *drawn], x, 0))
        x += picture.width + words.width + 6
    return Drawing(x - 4.5, RIBBON_WIDTH, tuple(shapes))
