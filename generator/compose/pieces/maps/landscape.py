"""A map's terrain -> its shores, rivers, roads and art, from the bottom layer to the top."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from generator.compose.pieces.maps.curves import Bend, Link, bends, between, crossing
from generator.compose.pieces.maps.growth import Growth
from generator.compose.pieces.maps.looks import TerrainLook
from generator.compose.pieces.maps.parts import Known, MapPainter, MapPart, remembered
from generator.compose.pieces.maps.route_lines import HexPair, route_links
from generator.compose.pieces.maps.terrain import (
    along_hexside,
    along_line,
    bridge,
    causeway,
    sand_color,
    shallows_color,
)
from generator.compose.pieces.maps.zones import border_sides
from generator.game.hexes import FLAT, POINTY, HexTop, Point
from generator.graphics.drawing import Path
from generator.graphics.style import Style
from generator.pack.model import Map
from generator.pack.scalars import Hex

# The lines that wind, from the bottom up. Any other goes over them.
_LAYERS = {"river": 0, "rail": 1, "road": 2}
# In hexes. Roads and rails keep to their own sides, clear of each other and of the hexes' numbers.
_WANDER = {"river": 0.07, "shore": 0.05}
_ASIDE: dict[HexTop, dict[str, Point]] = {
    FLAT: {"road": (-0.19, 0), "rail": (0.19, 0.04)},
    POINTY: {"road": (0, 0), "rail": (0.18, 0.13)},
}
# How far the shallows and the beach reach from a corner, in hexsides, inside its bend and outside it.
_NEAR, _FAR = 0.14, 0.3
_MOUTH = 0.22


class _Coast(NamedTuple):
    sea: Point
    waterline: Point
    land: Point


class Landscape(MapPainter):
    """Each part is seeded by its place and stays inside its box, so an edit redraws only the tiles near it."""

    def __init__(
        self, style: Style, terrain: Mapping[str, TerrainLook], board: Map, size: float, known: Known | None = None
    ) -> None:
        super().__init__(board, size, known)
        self._style = style
        self._terrain = terrain
        self._seas = [kind for kind in self._in_layers(board.hexes) if kind.line == "shore"]
        self._water = {hex_ for kind in self._seas for hex_ in board.hexes[kind.id]}
        # By hex, points along the routes and hexsides that `parts` has drawn in it.
        self.ways: dict[Hex, list[Point]] = {}

    def parts(self) -> Iterator[MapPart]:
        board, palette = self.board, self._style.palette
        coasts = [(kind, self._shore(kind)) for kind in self._seas]
        for _, (_, waterline, land) in coasts:
            yield from self._band(waterline, land, sand_color(palette))
        rivers: dict[HexPair, Link] = {}
        for kind in self._in_layers(board.hexsides):
            sides = sorted({(first, second) for first, second in board.hexsides[kind.id]})
            yield from self._hexsides(kind, sides)
            for side in sides:
                start, end = (corner for corner, _ in self._corners(side))
                for hex_ in side:
                    self.ways.setdefault(hex_, []).extend((start, between(start, end), end))
            rivers |= {side: self._course(kind, side) for side in sides if kind.line == "river"}
        # A river runs over the beach and ends under the shallows.
        for kind, (sea, waterline, _) in coasts:
            yield from self._band(waterline, sea, shallows_color(palette, kind))
            yield from self._stroked(kind, waterline)
        routes = [part for kind in self._in_layers(board.routes) for part in self._route(kind, rivers)]
        growth = Growth(self._style, self._terrain, board, self.size, self.ways, self.known)
        # A road runs over woods and hills, but into a place that has a name.
        yield from growth.parts(named=False)
        yield from routes
        yield from growth.parts(named=True)

    def _in_layers(self, ids: Iterable[str]) -> list[TerrainLook]:
        kinds = (self._terrain[id_] for id_ in ids)
        return sorted(kinds, key=lambda kind: (_LAYERS.get(kind.line, len(_LAYERS)), kind.id))

    def _hexsides(self, kind: TerrainLook, sides: list[HexPair]) -> Iterator[MapPart]:
        if kind.line in _LAYERS and not kind.art:
            yield from self._stroked(kind, bends(self._course(kind, side) for side in sides))
            return
        for side in sides:
            start, end = (corner for corner, _ in self._corners(side))
            shapes = along_hexside(self._style, kind, start, end, self.size, self.random_at(side))
            yield MapPart(self.bounds([start, end], 0.11), shapes)

    def _course(self, kind: TerrainLook, side: HexPair) -> Link:
        start, end = (self._turning(kind, corner, third) for corner, third in self._corners(side))
        return start, end

    def _turning(self, kind: TerrainLook, corner: Point, third: Hex) -> Point:
        """A hexside that ends at the coast is drawn on into the shallows, and one at the map's edge to its border."""
        if third not in self.grid:
            return between(corner, self.center(third), 1.1)
        return between(corner, self.center(third), _MOUTH) if third in self._water else self._wander(kind, corner)

    def _route(self, kind: TerrainLook, rivers: dict[HexPair, Link]) -> Iterator[MapPart]:
        board, palette, aside = self.board, self._style.palette, _ASIDE[self.top].get(kind.line, (0, 0))

        def placed(point: Point) -> Point:
            return round(point[0] * self.size, 3), round(point[1] * self.size, 3)

        links = {
            step: (placed(start), placed(end))
            for step, (start, end) in route_links(self.grid, board.routes[kind.id], board.labels, aside).items()
            if kind.line in _LAYERS or step[1] in self.grid
        }
        hex_at = {node: hex_ for step, link in links.items() for hex_, node in zip(step, link, strict=True)}
        curves = bends(links.values(), stops={node for node, hex_ in hex_at.items() if hex_ in board.labels})
        for bend in curves:
            self.ways.setdefault(hex_at[bend.corner], []).extend(bend.points)
        if kind.line in _ASIDE[self.top]:
            for step, link in links.items():
                if step in rivers:
                    spot = crossing(link, rivers[step])
                    yield MapPart(self.bounds([spot], 0.22), [*bridge(palette, spot, link, self.size)])
            for bend in curves:
                if hex_at[bend.corner] in self._water:
                    yield MapPart(self.bounds(bend, 0.1), [*causeway(palette, bend.data, self.size)])
        yield from self._stroked(kind, curves)

    def _band(self, waterline: list[Bend], far_side: list[Bend], color: str) -> Iterator[MapPart]:
        return (self._strip(near, far, color) for near, far in zip(waterline, far_side, strict=True))

    @remembered
    def _strip(self, near: Bend, far: Bend, color: str) -> MapPart:
        outline = far.data + "L" + Bend(*reversed(near)).data[1:] + "Z"
        # The stroke hides the seam with the next piece.
        return MapPart(self.bounds([*near, *far], 0.02), [Path(outline, color, color, 0.06)])

    def _stroked(self, kind: TerrainLook, curves: list[Bend]) -> Iterator[MapPart]:
        # All the curbs go down before any surface, so that roads join without a seam.
        for layer in zip(*(self._strokes(kind, bend) for bend in curves), strict=True):
            yield from layer

    @remembered
    def _strokes(self, kind: TerrainLook, bend: Bend) -> list[MapPart]:
        box = self.bounds(bend, 0.08)
        return [
            MapPart(box, [path]) for path in along_line(self._style.palette, kind, bend.data, self.size, bend.length)
        ]

    def _shore(self, kind: TerrainLook) -> list[list[Bend]]:
        """A curve for each part of a _Coast. The bands between them hide the coast's hexsides."""
        water = set(self.board.hexes[kind.id])
        sides = []
        for sea, direction in border_sides(self.grid, water):
            land = self.grid.around(sea)[direction]
            corners = self._corners((sea, land))
            sides.append([self._coast(corner, sea, land, third, third in water) for corner, third in corners])
        return [bends((start[index], end[index]) for start, end in sides) for index in range(3)]

    @remembered
    def _coast(self, corner: Point, sea: Hex, land: Hex, third: Hex, is_third_sea: bool) -> _Coast:
        """The coast at the corner where these three hexes meet."""
        to_sea, to_land = partial(between, corner, self.center(sea)), partial(between, corner, self.center(land))
        if third not in self.grid:
            return _Coast(to_land(-_NEAR), corner, to_sea(-_NEAR))
        random, reach = self.random_at(self.lattice_point(corner)), _WANDER["shore"] * self.size
        # A little to the north, clear of the number at the top of each hex.
        waterline = corner[0] + random.uniform(-reach, reach), corner[1] - random.uniform(0.3, 1) * reach
        if is_third_sea:
            return _Coast(to_land(-_FAR), waterline, to_land(_NEAR))
        return _Coast(to_sea(_NEAR), waterline, to_sea(-_FAR))

    @remembered
    def _wander(self, kind: TerrainLook, point: Point) -> Point:
        return self.strayed(point, _WANDER.get(kind.line, 0), self.random_at((kind.id, self.lattice_point(point))))

    @remembered
    def _corners(self, side: HexPair) -> list[tuple[Point, Hex]]:
        """Each end of a hexside, with the third hex that meets there."""
        around = self.grid.around(side[0])
        direction = around.index(side[1])
        start, end = self.ends(side[0], direction)
        return [(start, around[direction - 1]), (end, around[(direction + 1) % 6])]
