"""A map in the pack -> its drawing, in parts that can be shared out among tiles."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from generator.base.findings import Located
from generator.compose.pieces.maps import legend, terrain, zones
from generator.compose.pieces.maps.border import frame_line, mat
from generator.compose.pieces.maps.landscape import Landscape
from generator.compose.pieces.maps.looks import TerrainLook, looks_by_hex, terrain_looks
from generator.compose.pieces.maps.parts import Known, MapPainter, MapPart, remembered
from generator.compose.pieces.maps.patches import Patches
from generator.compose.pieces.maps.picture import backdrop
from generator.compose.pieces.maps.scenery import Scenery
from generator.compose.text.prose import Prose
from generator.game.hexes import Point
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Path, moved, rectangle
from generator.graphics.style import Style
from generator.graphics.typeset.slices import Slice, height_of
from generator.pack.model import Game, Map
from generator.pack.scalars import Hex

# A square counter fits a hex up to 0.73 of its width across the flats.
HEX_PER_COUNTER = 22 / 16
# Room for the outer hexes' lines.
MARGIN = 0.4
# A legend may hang this far below a shallow map and still share its sheets.
_LEGEND_DEPTH = 185.0
# In hexes from the middle, the nearest to the top first: for flat tops, and for pointy ones.
_NUMBER_STEPS = (
    ((0.11, -0.37), (-0.11, -0.37), (0.17, -0.24), (-0.17, -0.24), (0.26, -0.08), (-0.26, -0.08), (0, 0.43)),
    ((0.24, -0.2), (-0.24, -0.2), (0.3, -0.08), (-0.3, -0.08), (0.3, 0.18), (-0.3, 0.18), (0, 0.42)),
)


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


def draw_hexes(style: Style, game: Game, board: Map, known: Known | None = None) -> DrawnMap:
    """The map with no legend. With what is `known` from earlier drawings, only what has changed is worked out."""
    return _HexPainter(style, game, board, known).bare()


def draw_map(style: Style, game: Game, prose: Prose, board: Map, aids: Sequence[Slice] = ()) -> list[DrawnMap]:
    """The map with its legend as a panel and, if that can be done, as a thin ribbon. `aids` go under the panel."""
    painter = _HexPainter(style, game, board)
    bare, size = painter.bare(), painter.size
    right, bottom = (length * size for length in painter.grid.size)
    entries = legend.key_entries(style, game, prose, board, painter.zones, size)
    width = legend.aid_width(style) if aids else legend.PANEL_WIDTH
    key = legend.panel(style.setter, prose, board, entries, width)
    panel = _panel_parts(key, aids, right + 4, width, max(bottom, _LEGEND_DEPTH))
    boards = [replace(bare, parts=[*bare.parts, *panel])]
    if aids:
        return boards
    with style.setter.faults.trial() as crowded:
        ribbon = legend.ribbon(style.setter, prose, board, entries)
    if not crowded and ribbon.width <= bottom - 2:
        box = Box(right + 1.5, 2, ribbon.height, ribbon.width)
        boards.append(replace(bare, parts=[*bare.parts, MapPart(box, [ribbon.at(box.x, box.y, 1)], whole=True)]))
    return boards


def _panel_parts(key: list[Slice], aids: Sequence[Slice], left: float, width: float, depth: float) -> Iterator[MapPart]:
    slices = [*key, *aids]
    for index, (part, (x, y)) in enumerate(zip(slices, _column_places(slices, left, width, depth), strict=True)):
        # With some of its gutter, so that a tile is never trimmed along the edge of the words.
        box = Box(x - 2, y, width + 2, part.height)
        is_key = index < len(key)
        yield MapPart(box, [moved(part.shapes, x, y)], whole=is_key, detail=True)
        if not is_key:
            # A track may run across the join of two tiles, since keeping it whole could cost a row of sheets.
            yield from (MapPart(Box(box.x, edge, box.width, 0), [], whole=True) for edge in (y, box.bottom))


def _column_places(slices: Sequence[Slice], x: float, width: float, depth: float) -> Iterator[Point]:
    """Down the side of the map, and on in further columns. A heading stays with what is glued to it."""
    y = 0.0
    for index, part in enumerate(slices):
        y += part.gap
        glued = [following for following in slices[index + 1 : index + 2] if following.glued]
        if y + height_of([part, *glued]) > depth:
            x, y = x + width + 4, 0.0
        yield x, y
        y += part.height


class _HexPainter(MapPainter):
    def __init__(self, style: Style, game: Game, board: Map, known: Known | None = None) -> None:
        super().__init__(board, style.counter_size * HEX_PER_COUNTER, known)
        self.style = style
        self.zones = zones.drawn_zones(style.palette, game, board)
        self.terrain = terrain_looks(style, game)
        self.covered = looks_by_hex(board, self.terrain)

    def bare(self) -> DrawnMap:
        return DrawnMap(str(self.board.id), str(self.board.name), self.size, list(self.parts()))

    def parts(self) -> Iterator[MapPart]:
        palette, names = self.style.palette, self._names()
        yield MapPart(self.frame, [Path(rectangle(self.frame), palette.ground)])
        if self.board.picture:
            yield from map(self.framed, self._painted_land(self.board.picture))
            # Nothing is known of what lies under a number, so each gets a plate.
            numbers = self._numbers(self.hexes(), {})
        else:
            farmland: set[Hex] = set()
            if self.style.has_scenery:
                scenery = Scenery(self.style, self.board, self.size, {*self.covered, *self.routed, *names}, self.known)
                yield from map(self.framed, scenery.parts())
                farmland = scenery.farmland
            landscape = Landscape(self.style, self.terrain, self.board, self.size, self.known)
            yield from map(self.framed, self._land(landscape))
            numbers = self._numbers(farmland - self.covered.keys(), landscape.ways)
        yield frame_line(self, palette)
        yield from numbers
        if self.grid.omit:
            # The frame is printed whole even where no hex reaches it.
            yield from (MapPart(Box(x, y, 0, 0), [], whole=True) for x, y in ((0, 0), self.frame[2:]))
        for hex_, (text, color) in names.items():
            yield self._name(hex_, text, color)

    def _numbers(self, plated: Container[Hex], ways: Mapping[Hex, list[Point]]) -> Iterator[MapPart]:
        for hex_ in self.hexes():
            kinds, way = self.covered.get(hex_, ()), tuple(ways.get(hex_, ()))
            yield self._number(hex_, kinds, way, hex_ in plated, hex_ in self.under_a_line, hex_ in self.routed)

    @remembered
    def _number(
        self,
        hex_: Hex,
        kinds: tuple[TerrainLook, ...],
        way: tuple[Point, ...],
        is_plated: bool,
        is_under_a_line: bool,
        is_routed: bool,
    ) -> MapPart:
        spots = self._number_spots(hex_, is_under_a_line, is_routed)
        free = next((spot for spot in spots if not (way and self._is_crossed(spot, way))), None)
        x, y = free or spots[0]
        ink, ground, needs_a_plate = self._number_colors(kinds)
        number = self.style.setter.label(hex_, x, y, max(5, self.size / 3.6), ink, "c", "text")
        box = self._number_box((x, y))
        is_on_art = free != spots[0] and kinds
        if needs_a_plate or free is None or is_on_art or is_plated:
            box = box.centered(box.width, self.size * 0.11)
            number.insert(0, Path(rectangle(box, 0.5), ground))
        return MapPart(box, number, detail=True)

    @remembered
    def _number_colors(self, kinds: tuple[TerrainLook, ...]) -> tuple[str, str, bool]:
        """Its ink, the color of its plate, and whether it could not be read without one."""
        palette = self.style.palette
        usual = blend(palette.theme_ground, palette.ink, 0.7)
        grounds = [kind.ground or palette.ground for kind in kinds] or [palette.ground]
        for ink in (usual, readable_on(grounds[0], WHITE, palette.ink)):
            if all(contrast(ink, ground) >= 3 for ground in grounds):
                return ink, grounds[0], False
        return usual, palette.ground, True

    def _number_spots(self, hex_: Hex, is_under_a_line: bool, is_routed: bool) -> list[Point]:
        """Its usual place, and then those that it may step aside to from a road."""
        # Terrain rounds off the point of a hex, and a number steps down from under a ridge.
        rise = 0.3 if is_under_a_line else 0.35 if self.top.is_pointy else 0.38
        x, y = self.center(hex_)
        steps = ((0, -rise), *_NUMBER_STEPS[self.top.is_pointy]) if is_routed else ((0, -rise),)
        return [(x + across * self.size, y + down * self.size) for across, down in steps]

    def _number_box(self, spot: Point) -> Box:
        return Box(spot[0] - self.size * 0.15, spot[1] - self.size * 0.09, self.size * 0.3, self.size * 0.1)

    def _is_crossed(self, spot: Point, way: Sequence[Point]) -> bool:
        near = self._number_box(spot).inset(-0.035 * self.size)
        return any(near.x < x < near.right and near.y < y < near.bottom for x, y in way)

    def _names(self) -> dict[Hex, tuple[Rich, str]]:
        """The labels of hexes and the names of zones, each with its color."""
        names = {hex_: (rich(name), self.style.palette.ink) for hex_, name in self.board.labels.items()}
        for zone in reversed(self.zones):
            clear = zones.name_hexes(self.grid, zone, self.covered.keys() | self.routed | names.keys())
            for hex_ in clear or zones.name_hexes(self.grid, zone, set(names)):
                names[hex_] = (rich(zone.label), zone.color)
        return names

    def _land(self, landscape: Landscape) -> Iterator[MapPart]:
        palette = self.style.palette
        yield from Patches(palette, self.terrain, self.board, self.size, self.known).parts()
        yield from self._grid_lines()
        under, over = self._zone_borders()
        yield from under
        # Roads and rivers run on to a square border, but stop at a ragged one.
        layers: list[Iterable[MapPart]] = [self._mat(), landscape.parts()]
        yield from chain(*(reversed(layers) if self.grid.omit else layers))
        yield from over

    def _painted_land(self, picture: Located) -> Iterator[MapPart]:
        yield MapPart(self.frame, backdrop(self.style, picture, self.frame))
        yield from self._grid_lines()
        under, over = self._zone_borders()
        yield from under
        yield from self._mat()
        yield from over

    @remembered
    def _mat(self) -> list[MapPart]:
        return list(mat(self, self.style.palette))

    def _grid_lines(self) -> list[MapPart]:
        """Those of terrain go last and are darker, to show against its ground."""
        hexes = sorted(self.hexes(), key=self.covered.__contains__)
        return [self._grid_line(hex_, self.covered.get(hex_, ())) for hex_ in hexes]

    @remembered
    def _grid_line(self, hex_: Hex, kinds: tuple[TerrainLook, ...]) -> MapPart:
        palette = self.style.palette
        grounds = [kind.ground for kind in kinds if kind.ground and not palette.saver]
        color = blend(grounds[0], palette.ink, 0.4) if grounds else terrain.grid_color(palette)
        outline = terrain.hexagon(*self.center(hex_), self.size, self.top)
        return MapPart(self.hex_box(hex_), [Path(outline, None, color, 0.15 if palette.saver else 0.22)], whole=True)

    def _zone_borders(self) -> tuple[list[MapPart], list[MapPart]]:
        """What goes under the landscape, and what goes over it. A ridge or a river covers the dots."""
        bands, hidden, dots = [], [], []
        for zone in self.zones:
            for hex_, direction in zones.border_sides(self.grid, zone.hexes):
                ends = self.ends(hex_, direction)
                box = self.bounds(ends, 0.06)
                bands.append(MapPart(box, [zones.band(ends, self.center(hex_), zone.tint, self.size)]))
                dotted = MapPart(box, [zones.border(ends, zone.color, self.size)])
                if frozenset((hex_, self.hexes()[hex_][direction])) in self.lined:
                    hidden.append(dotted)
                else:
                    dots.append(dotted)
        return bands + hidden, dots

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
