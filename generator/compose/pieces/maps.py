"""A map in the pack -> its drawing, in parts that can be shared out among tiles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from generator.compose.pieces import legend, terrain, zones
from generator.compose.pieces.hex_terrain import hex_ground, looks_by_hex
from generator.compose.pieces.landscape import Landscape
from generator.compose.pieces.looks import terrain_looks
from generator.compose.pieces.map_parts import MapPainter, MapPart
from generator.compose.text.prose import Prose
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Path, moved, rectangle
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


@dataclass(frozen=True)
class DrawnMap:
    id: str
    name: str
    hex_size: float
    parts: list[MapPart]

    @cached_property
    def drawing(self) -> Drawing:
        wholes = [part.box for part in self.parts if part.whole]
        width, height = max(box.right for box in wholes), max(box.bottom for box in wholes)
        shapes = (shape for part in self.parts for shape in part.shapes)
        return Drawing(width + 2 * MARGIN, height + 2 * MARGIN, (moved(shapes, MARGIN, MARGIN),))


def draw_map(style: Style, game: Game, prose: Prose, board: Map) -> list[DrawnMap]:
    """The map with its legend as a panel and, if that can be done, as a thin ribbon."""
    size = style.counter_size * HEX_PER_COUNTER
    painter = _HexPainter(style, game, board, size)
    bare = DrawnMap(str(board.id), str(board.name), size, list(painter.parts()))
    right, bottom = (length * size for length in painter.grid.size)
    entries = legend.key_entries(style, game, prose, board, painter.zones)
    x, y, panel = right + 4, 2.0, []
    for part in legend.panel(style.setter, prose, board, entries):
        y += part.gap
        if y + part.height > max(bottom, _LEGEND_DEPTH):
            x, y = x + legend.PANEL_WIDTH + 4, 2.0
        # With some of its gutter, so that a tile is never trimmed along the edge of the words.
        box = Box(x - 2, y, legend.PANEL_WIDTH + 2, part.height)
        panel.append(MapPart(box, [moved(part.shapes, x, y)], whole=True, detail=True))
        y = box.bottom
    boards = [replace(bare, parts=bare.parts + panel)]
    with style.setter.faults.trial() as crowded:
        ribbon = legend.ribbon(style.setter, prose, board, entries)
    if not crowded and ribbon.width <= bottom - 2:
        box = Box(right + 1.5, 2, ribbon.height, ribbon.width)
        boards.append(replace(bare, parts=[*bare.parts, MapPart(box, [ribbon.at(box.x, box.y, 1)], whole=True)]))
    return boards


class _HexPainter(MapPainter):
    def __init__(self, style: Style, game: Game, board: Map, size: float) -> None:
        super().__init__(board, size)
        self.style = style
        self.zones = zones.drawn_zones(style.palette, game, board)
        self.terrain = terrain_looks(style, game)
        self.routed = {hex_ for routes in board.routes.values() for route in routes for hex_ in route}
        self.covered = looks_by_hex(board, self.terrain)
        self.tints = {hex_: zone.tint for zone in self.zones for hex_ in zone.hexes}

    def parts(self) -> Iterator[MapPart]:
        names = self._zone_names()
        yield from self._ground(names)
        for zone in self.zones:
            for hex_, direction in zones.border_sides(self.grid, zone.hexes):
                ends = [(x * self.size, y * self.size) for x, y in self.grid.edge(hex_, direction)]
                yield MapPart(self.bounds(ends, 0.02), [zones.border(ends, zone.color, self.size)])
        yield from Landscape(self.style, self.terrain, self.board, self.size).parts()
        yield from self._numbers()
        for hex_, (text, color) in names.items():
            yield self._name(hex_, text, color)

    def _numbers(self) -> Iterator[MapPart]:
        palette = self.style.palette
        color = blend(palette.theme_ground, palette.ink, 0.7)
        lined = {hexside for hexsides in self.board.hexsides.values() for hexside in hexsides}
        # Roads and rails keep clear of the numbers, but other routes run straight through them.
        straight = (
            routes for id_, routes in self.board.routes.items() if self.terrain[id_].line not in ("road", "rail")
        )
        crossed = {hex_ for routes in straight for route in routes for hex_ in route}
        for hex_ in self.grid:
            x, y = self.center(hex_)
            # A number steps down from under a ridge.
            y -= self.size * (0.3 if (Hex(hex_.column, hex_.row - 1), hex_) in lined else 0.38)
            clear = self.tints.get(hex_, palette.ground)
            grounds = [kind.ground or clear for kind in self.covered.get(hex_, ())] or [clear]
            inks = (color, readable_on(grounds[0], WHITE, palette.ink))
            ink = next((ink for ink in inks if all(contrast(ink, ground) >= 3 for ground in grounds)), None)
            number = self.style.setter.label(hex_, x, y, max(5, self.size / 3.6), ink or color, "c", "text")
            box = Box(x - self.size * 0.15, y - self.size * 0.09, self.size * 0.3, self.size * 0.1)
            if ink is None or hex_ in crossed:
                box = box.centered(box.width, self.size * 0.11)
                number.insert(0, Path(rectangle(box, 0.5), grounds[0] if ink else palette.ground))
            yield MapPart(box, number, detail=True)

    def _zone_names(self) -> dict[Hex, tuple[Rich, str]]:
        names = {hex_: (rich(name), self.style.palette.ink) for hex_, name in self.board.labels.items()}
        for zone in reversed(self.zones):
            clear = zones.name_hexes(self.grid, zone, self.covered.keys() | self.routed | names.keys())
            for hex_ in clear or zones.name_hexes(self.grid, zone, set(names)):
                names[hex_] = (rich(zone.label), zone.color)
        return names

    def _ground(self, names: dict[Hex, tuple[Rich, str]]) -> Iterator[MapPart]:
        palette = self.style.palette
        lines = terrain.grid_color(palette)
        for hex_ in self.grid:
            (x, y), random = self.center(hex_), self.random_at(hex_)
            tint, width = self.tints.get(hex_, palette.ground), 0.15 if palette.saver else 0.22
            ground = hex_ground(palette, self.covered.get(hex_, ()), (x, y), self.size, tint)
            outline = Path(terrain.hexagon(x, y, self.size), None if ground else tint, lines, width)
            yield MapPart(self.hex_box(hex_), [*ground, outline], whole=True)
            if not (palette.saver or hex_ in self.covered or hex_ in names) and random.random() < 0.45:
                left, top = x + self.size * random.uniform(-0.32, 0.12), y + self.size * random.uniform(-0.25, 0.15)
                spot = Box(left, top, self.size * 0.2, self.size * 0.2)
                speck = self.style.art.get(random.choice(_SPECKS), lines).fitted(spot, random.randrange(-30, 30))
                yield MapPart(spot, [speck], detail=True)

    def _name(self, hex_: Hex, text: Rich, color: str) -> MapPart:
        """In the middle of a clear hex, and on a plate at the foot of any other."""
        x, y = self.center(hex_)
        width, height, sizes = self.size * 0.78, self.size * 0.33, (self.size / 2.75, 5)
        words = self.style.setter.fit(text, "label", width, sizes, lines=3, height=height, where="a hex")
        is_clear = hex_ not in self.covered and hex_ not in self.routed
        top = y - words.height / 2 if is_clear else y + self.size * 0.36 - words.height
        plate = Box(x - words.width / 2, top, words.width, words.height).inset(-0.7)
        backing = [] if is_clear else [Path(rectangle(plate, 0.6), WHITE, self.style.palette.hairline, 0.1)]
        return MapPart(plate, [*backing, *words.draw(x, top, "c", color)], detail=True)
