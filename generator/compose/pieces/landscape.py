"""A map's terrain -> its shores, rivers, roads and art, from the bottom layer to the top."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from generator.compose.pieces.curves import Bend, Link, bends, between, crossing
from generator.compose.pieces.hex_terrain import hex_art, looks_by_hex
from generator.compose.pieces.looks import Look
from generator.compose.pieces.map_parts import MapPainter, MapPart
from generator.compose.pieces.terrain import along_hexside, along_line, bridge, sand_color, shallows_color
from generator.compose.pieces.zones import border_sides
from generator.game.hexes import SIDE, Point
from generator.graphics.drawing import Path
from generator.graphics.style import Style
from generator.pack.model import Map
from generator.pack.scalars import Hex

HexPair = tuple[Hex, Hex]
# The lines that wind, from the bottom up. Any other goes over them.
_LAYERS = {"river": 0, "rail": 1, "road": 2}
# In hexes. Roads and rails keep to their own sides, clear of each other and of the hexes' numbers.
_WANDER = {"river": 0.07, "road": 0.03, "rail": 0.02, "shore": 0.05}
_PAST_NUMBERS = {"road": (-0.19, 0), "rail": (0.19, 0)}
_PAST_ROADS = {"rail": (0, 0.15)}
# How far the shallows and the beach reach from a corner, in hexsides, inside its bend and outside it.
_NEAR, _FAR = 0.14, 0.3
_MOUTH = 0.22


class _Coast(NamedTuple):
    sea: Point
    waterline: Point
    land: Point


class Landscape(MapPainter):
    """Each part is seeded by its place and stays inside its box, so an edit redraws only the tiles near it."""

    def __init__(self, style: Style, terrain: Mapping[str, Look], board: Map, size: float) -> None:
        super().__init__(board, size)
        self._style = style
        self._terrain = terrain
        self._seas = [kind for kind in self._in_layers(board.hexes) if kind.line == "shore"]
        self._water = {hex_ for kind in self._seas for hex_ in board.hexes[kind.id]}

    def parts(self) -> Iterator[MapPart]:
        board, palette = self.board, self._style.palette
        coasts = [(kind, self._shore(kind)) for kind in self._seas]
        for _, (_, waterline, land) in coasts:
            yield from self._band(waterline, land, sand_color(palette))
        rivers: dict[HexPair, Link] = {}
        for kind in self._in_layers(board.hexsides):
            sides = sorted({(first, second) for first, second in board.hexsides[kind.id]})
            yield from self._hexsides(kind, sides)
            rivers |= {side: self._course(kind, side) for side in sides if kind.line == "river"}
        # A river runs over the beach and ends under the shallows.
        for kind, (sea, waterline, _) in coasts:
            yield from self._band(waterline, sea, shallows_color(palette, kind))
            yield from self._stroked(kind, waterline)
        yield from self._art(named=False)
        for kind in self._in_layers(board.routes):
            steps = sorted({(min(pair), max(pair)) for route in board.routes[kind.id] for pair in pairwise(route)})
            yield from self._route(kind, steps, rivers)
        yield from self._art(named=True)

    def _art(self, *, named: bool) -> Iterator[MapPart]:
        """A road runs over woods and hills, but into a place that has a name."""
        for hex_, kinds in sorted(looks_by_hex(self.board, self._terrain).items()):
            if (hex_ in self.board.labels) == named:
                shapes = hex_art(self._style, kinds, self.center(hex_), self.size, self.random_at(hex_))
                yield MapPart(self.hex_box(hex_), shapes)

    def _in_layers(self, ids: Iterable[str]) -> list[Look]:
        kinds = (self._terrain[id_] for id_ in ids)
        return sorted(kinds, key=lambda kind: (_LAYERS.get(kind.line, len(_LAYERS)), kind.id))

    def _hexsides(self, kind: Look, sides: list[HexPair]) -> Iterator[MapPart]:
        if kind.line in _LAYERS and not kind.art:
            yield from self._stroked(kind, bends(self._course(kind, side) for side in sides))
            return
        for side in sides:
            start, end = (corner for corner, _ in self._corners(side))
            shapes = along_hexside(self._style, kind, start, end, self.size, self.random_at(side))
            yield MapPart(self.bounds([start, end], 0.11), shapes)

    def _course(self, kind: Look, side: HexPair) -> Link:
        """A hexside that ends at the coast is drawn on into the shallows."""
        start, end = (
            between(corner, self.center(third), _MOUTH) if third in self._water else self._wander(kind, corner)
            for corner, third in self._corners(side)
        )
        return start, end

    def _route(self, kind: Look, steps: list[HexPair], rivers: dict[HexPair, Link]) -> Iterator[MapPart]:
        north_south = {hex_ for step in steps if step[0].column == step[1].column for hex_ in step}
        nodes = {}
        for hex_ in {hex_ for step in steps for hex_ in step}:
            x, y = self._wander(kind, self.center(hex_))
            across, down = (_PAST_NUMBERS if hex_ in north_south else _PAST_ROADS).get(kind.line, (0, 0))
            nodes[hex_] = x + across * self.size, y + down * self.size
        links = {step: (nodes[step[0]], nodes[step[1]]) for step in steps}
        for step, link in links.items():
            if step in rivers and kind.line in ("road", "rail"):
                spot = crossing(link, rivers[step])
                yield MapPart(self.bounds([spot], 0.22), [*bridge(self._style.palette, spot, link, self.size)])
        towns = {node for hex_, node in nodes.items() if hex_ in self.board.labels}
        yield from self._stroked(kind, bends(links.values(), stops=towns))

    def _band(self, waterline: list[Bend], far_side: list[Bend], color: str) -> Iterator[MapPart]:
        for near, far in zip(waterline, far_side, strict=True):
            outline = far.data + "L" + Bend(*reversed(near)).data[1:] + "Z"
            # The stroke hides the seam with the next piece.
            yield MapPart(self.bounds([*near, *far], 0.02), [Path(outline, color, color, 0.06)])

    def _stroked(self, kind: Look, curves: list[Bend]) -> Iterator[MapPart]:
        drawn = [along_line(self._style.palette, kind, bend.data, self.size, bend.length) for bend in curves]
        # All the curbs go down before any surface, so that roads join without a seam.
        for layer in zip(*drawn, strict=True):
            for bend, path in zip(curves, layer, strict=True):
                yield MapPart(self.bounds(bend, 0.08), [path])

    def _shore(self, kind: Look) -> list[list[Bend]]:
        """A curve for each part of a _Coast. The bands between them hide the coast's hexsides."""
        water = set(self.board.hexes[kind.id])
        sides = []
        for sea, direction in border_sides(self.grid, water):
            land = self.grid.around(sea)[direction]
            sides.append([self._coast(corner, sea, land, third, water) for corner, third in self._corners((sea, land))])
        return [bends((start[index], end[index]) for start, end in sides) for index in range(3)]

    def _coast(self, corner: Point, sea: Hex, land: Hex, third: Hex, water: set[Hex]) -> _Coast:
        """The coast at the corner where these three hexes meet."""
        to_sea, to_land = partial(between, corner, self.center(sea)), partial(between, corner, self.center(land))
        if third not in self.grid:
            return _Coast(to_land(-_NEAR), corner, to_sea(-_NEAR))
        random, reach = self.random_at(self._lattice_point(corner)), _WANDER["shore"] * self.size
        # A little to the north, clear of the number at the top of each hex.
        waterline = corner[0] + random.uniform(-reach, reach), corner[1] - random.uniform(0.3, 1) * reach
        if third in water:
            return _Coast(to_land(-_FAR), waterline, to_land(_NEAR))
        return _Coast(to_sea(_NEAR), waterline, to_sea(-_FAR))

    def _wander(self, kind: Look, point: Point) -> Point:
        random, reach = self.random_at((kind.id, self._lattice_point(point))), _WANDER.get(kind.line, 0) * self.size
        return point[0] + random.uniform(-reach, reach), point[1] + random.uniform(-reach, reach)

    def _lattice_point(self, point: Point) -> tuple[int, int]:
        """A name for a hex's center or corner that is the same at every size of hex."""
        return round(2 * point[0] / (SIDE * self.size)), round(2 * point[1] / self.size)

    def _corners(self, side: HexPair) -> list[tuple[Point, Hex]]:
        """Each end of a hexside, with the third hex that meets there."""
        around = self.grid.around(side[0])
        direction = around.index(side[1])
        start, end = self.grid.edge(side[0], direction)
        return [(self.scaled(start), around[direction - 1]), (self.scaled(end), around[(direction + 1) % 6])]
