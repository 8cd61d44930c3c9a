"""A map in the pack -> its drawing, in parts that can be dealt onto tiles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from generator.compose.pieces import legend, terrain, zones
from generator.compose.pieces.landscape import Landscape
from generator.compose.text.prose import Prose
from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Path, Shape, moved, rectangle
from generator.graphics.style import Style
from generator.pack.model import Game, Map
from generator.pack.scalars import Hex

# A square counter fits a hex up to 0.73 of its width across the flats.
HEX_PER_COUNTER = 22 / 16
# Room for the outer hexes' lines.
MARGIN = 0.4
# A legend may hang this far below a shallow map and still share its sheets.
_LEGEND_DEPTH = 185.0
_SPECKS = ("ground_1", "ground_2", "ground_3", "ground_4")


class Part(NamedTuple):
    """Shapes that stay inside `box`. A `whole` part must not be split across every tile that shows it.

    A `detail`, such as a word, is left off a tile where it would be cut and the next tile covers it.
    """

    box: Box
    shapes: list[Shape]
    whole: bool = False
    detail: bool = False


@dataclass(frozen=True)
class Board:
    id: str
    name: str
    hex_size: float
    parts: list[Part]

    @cached_property
    def drawing(self) -> Drawing:
        wholes = [part.box for part in self.parts if part.whole]
        width, height = max(box.right for box in wholes), max(box.bottom for box in wholes)
        shapes = (shape for part in self.parts for shape in part.shapes)
        return Drawing(width + 2 * MARGIN, height + 2 * MARGIN, (moved(shapes, MARGIN, MARGIN),))


def draw_map(style: Style, game: Game, prose: Prose, board: Map) -> list[Board]:
    """The map with its legend as a panel and, if that can be done, as a thin ribbon."""
    size = style.counter_size * HEX_PER_COUNTER
    painter = _Painter(style, game, board, size)
    bare = Board(str(board.id), str(board.name), size, list(painter.parts()))
    right, bottom = (length * size for length in painter.grid.size)
    entries = legend.key_entries(style, game, prose, board, painter.areas)
    x, y, panel = right + 4, 2.0, []
    for part in legend.panel(style.setter, prose, board, entries):
        y += part.gap
        if y + part.height > max(bottom, _LEGEND_DEPTH):
            x, y = x + legend.PANEL_WIDTH + 4, 2.0
        # With some of its gutter, so that a tile is never trimmed along the edge of the words.
        box = Box(x - 2, y, legend.PANEL_WIDTH + 2, part.height)
        panel.append(Part(box, [moved(part.shapes, x, y)], whole=True, detail=True))
        y = box.bottom
    boards = [replace(bare, parts=bare.parts + panel)]
    with style.setter.faults.trial() as crowded:
        ribbon = legend.ribbon(style.setter, prose, board, entries)
    if not crowded and ribbon.width <= bottom - 2:
        box = Box(right + 1.5, 2, ribbon.height, ribbon.width)
        boards.append(replace(bare, parts=[*bare.parts, Part(box, [ribbon.at(box.x, box.y, 1)], whole=True)]))
    return boards


class _Painter:
    def __init__(self, style: Style, game: Game, board: Map, size: float) -> None:
        self.style = style
        self.board = board
        self.size = size
        self.grid = Grid.of(board)
        self.areas = zones.areas(style.palette, game, board)
        self.terrain = game.terrain
        self.routed = {hex_ for routes in board.routes.values() for route in routes for hex_ in route}
        self.covered = {hex_ for hexes in board.hexes.values() for hex_ in hexes}
        self.tints = {hex_: area.tint for area in self.areas for hex_ in area.hexes}
        for id_, hexes in board.hexes.items():
            if tint := terrain.hex_tint(style.palette, self.terrain[id_]):
                self.tints |= dict.fromkeys(hexes, tint)

    def center(self, hex_: Hex) -> Point:
        x, y = self.grid.center(hex_)
        return round(x * self.size, 3), round(y * self.size, 3)

    def box(self, hex_: Hex) -> Box:
        x, y = self.center(hex_)
        return Box(x - SIDE * self.size, y - self.size / 2, 2 * SIDE * self.size, self.size)

    def around(self, points: list[Point], reach: float) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-reach * self.size)

    def dice(self, subject: object) -> Random:
        """Seeded by place, so that an edit in one hex redraws no other."""
        return Random(f"{self.board.id} {subject}")

    def parts(self) -> Iterator[Part]:
        names = self._zone_names()
        yield from self._ground(names)
        for area in self.areas:
            for hex_, direction in zones.border_sides(self.grid, area):
                ends = [(x * self.size, y * self.size) for x, y in self.grid.edge(hex_, direction)]
                yield Part(self.around(ends, 0.02), [zones.border(self.grid, area, hex_, direction, self.size)])
        yield from (Part(*patch) for patch in Landscape(self.style, self.terrain, self.board, self.size).patches())
        color = blend(self.style.palette.theme_ground, self.style.palette.ink, 0.7)
        lined = {hexside for hexsides in self.board.hexsides.values() for hexside in hexsides}
        for hex_ in self.grid:
            x, y = self.center(hex_)
            # A number steps down from under a ridge.
            y -= self.size * (0.3 if (Hex(hex_.column, hex_.row - 1), hex_) in lined else 0.38)
            ground = self.tints.get(hex_, self.style.palette.ground)
            ink = color if contrast(color, ground) >= 3 else readable_on(ground, WHITE, self.style.palette.ink)
            number = self.style.setter.label(hex_, x, y, max(5, self.size / 3.6), ink, "c", "text")
            box = Box(x - self.size * 0.15, y - self.size * 0.09, self.size * 0.3, self.size * 0.1)
            yield Part(box, number, detail=True)
        for hex_, (text, color) in names.items():
            yield self._name(hex_, text, color)

    def _zone_names(self) -> dict[Hex, tuple[Rich, str]]:
        names = {hex_: (rich(name), self.style.palette.ink) for hex_, name in self.board.labels.items()}
        for area in reversed(self.areas):
            clear = zones.name_hexes(self.grid, area, self.covered | self.routed | names.keys())
            for hex_ in clear or zones.name_hexes(self.grid, area, set(names)):
                names[hex_] = (rich(area.zone.label), area.color)
        return names

    def _ground(self, names: dict[Hex, tuple[Rich, str]]) -> Iterator[Part]:
        style = self.style
        lines = terrain.grid_color(style.palette)
        for hex_ in self.grid:
            (x, y), dice = self.center(hex_), self.dice(hex_)
            tint, width = self.tints.get(hex_, style.palette.ground), 0.15 if style.palette.saver else 0.22
            yield Part(self.box(hex_), [Path(terrain.hexagon(x, y, self.size), tint, lines, width)], whole=True)
            if not (style.palette.saver or hex_ in self.covered or hex_ in names) and dice.random() < 0.45:
                left, top = x + self.size * dice.uniform(-0.32, 0.12), y + self.size * dice.uniform(-0.25, 0.15)
                spot = Box(left, top, self.size * 0.2, self.size * 0.2)
                speck = style.art.get(dice.choice(_SPECKS), lines).fitted(spot, dice.randrange(-30, 30))
                yield Part(spot, [speck], detail=True)

    def _name(self, hex_: Hex, text: Rich, color: str) -> Part:
        """In the middle of a clear hex, and on a plate at the foot of any other."""
        style, (x, y) = self.style, self.center(hex_)
        words = style.setter.fit(
            text,
            "label",
            self.size * 0.78,
            (self.size / 2.75, 5),
            lines=3,
            height=self.size * 0.33,
            where="a hex",
        )
        is_clear = hex_ not in self.covered and hex_ not in self.routed
        top = y - words.height / 2 if is_clear else y + self.size * 0.36 - words.height
        plate = Box(x - words.width / 2, top, words.width, words.height).inset(-0.7)
        backing = [] if is_clear else [Path(rectangle(plate, 0.6), WHITE, style.palette.hairline, 0.1)]
        return Part(plate, [*backing, *words.draw(x, top, "c", color)], detail=True)
