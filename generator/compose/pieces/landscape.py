"""A map's terrain -> its shores, rivers, roads and art, from the bottom layer to the top."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from generator.compose.pieces import terrain as pen
from generator.compose.pieces.curves import Bend, Link, bends, between, crossing
from generator.game.hexes import SIDE, Grid, Point
from generator.graphics.drawing import Box, Path, Shape
from generator.graphics.style import Style
from generator.pack.model import Map, Terrain
from generator.pack.scalars import Hex

Patch = tuple[Box, list[Shape]]
Step = tuple[Hex, Hex]
_WINDING = ("river", "rail", "road")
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


class Landscape:
    """Each patch is seeded by its place and stays inside its box, so an edit redraws only the tiles near it."""

    def __init__(self, style: Style, terrain: Mapping[str, Terrain], board: Map, size: float) -> None:
        self._style = style
        self._terrain = terrain
        self._board = board
        self._size = size
        self._grid = Grid.of(board)
        self._seas = [kind for kind in self._in_layers(board.hexes) if kind.line == "shore"]
        self._water = {hex_ for kind in self._seas for hex_ in board.hexes[kind.id]}

    def patches(self) -> Iterator[Patch]:
        board, style = self._board, self._style
        coasts = [(kind, self._shore(kind)) for kind in self._seas]
        for _, (_, waterline, land) in coasts:
            yield from self._band(waterline, land, pen.sand_color(style.palette))
        rivers: dict[Step, Link] = {}
        for kind in self._in_layers(board.hexsides):
            sides = sorted({(first, second) for first, second in board.hexsides[kind.id]})
            yield from self._hexsides(kind, sides)
            rivers |= {side: self._course(kind, side) for side in sides if kind.line == "river"}
        # A river runs over the beach and ends under the shallows.
        for kind, (sea, waterline, _) in coasts:
            yield from self._band(waterline, sea, pen.shallows_color(style.palette, kind))
            yield from self._stroked(kind, waterline)
        yield from self._art(named=False)
        for kind in self._in_layers(board.routes):
            steps = sorted({(min(pair), max(pair)) for route in board.routes[kind.id] for pair in pairwise(route)})
            yield from self._route(kind, steps, rivers)
        yield from self._art(named=True)

    def _art(self, *, named: bool) -> Iterator[Patch]:
        """A road runs over woods and hills, but into a place that has a name."""
        board = self._board
        for kind in self._in_layers(board.hexes):
            for hex_ in sorted({hex_ for hex_ in board.hexes[kind.id] if (hex_ in board.labels) == named}):
                center = self._center(hex_)
                box = Box(*center, 0, 0).centered(2 * SIDE * self._size, self._size)
                yield box, pen.in_hex(self._style, kind, center, self._size, self._dice(hex_))

    def _in_layers(self, ids: Iterable[str]) -> list[Terrain]:
        kinds = (self._terrain[id_] for id_ in ids)
        return sorted(kinds, key=lambda kind: ((*_WINDING, kind.line).index(kind.line), kind.id))

    def _hexsides(self, kind: Terrain, sides: list[Step]) -> Iterator[Patch]:
        if kind.line in _WINDING and not kind.art:
            yield from self._stroked(kind, bends(self._course(kind, side) for side in sides))
            return
        for side in sides:
            start, end = self._edge(side)
            shapes = pen.along_hexside(self._style, kind, start, end, self._size, self._dice(side))
            yield self._around([start, end], 0.11), shapes

    def _course(self, kind: Terrain, side: Step) -> Link:
        """A hexside that ends at the coast is drawn on into the shallows."""
        around = self._grid.around(side[0])
        direction = around.index(side[1])
        start, end = (
            between(corner, self._center(beyond), _MOUTH) if beyond in self._water else self._wander(kind, corner)
            for corner, beyond in zip(
                self._edge(side), (around[direction - 1], around[(direction + 1) % 6]), strict=True
            )
        )
        return start, end

    def _route(self, kind: Terrain, steps: list[Step], rivers: dict[Step, Link]) -> Iterator[Patch]:
        north_south = {hex_ for step in steps if step[0].column == step[1].column for hex_ in step}
        nodes = {}
        for hex_ in {hex_ for step in steps for hex_ in step}:
            x, y = self._wander(kind, self._center(hex_))
            across, down = (_PAST_NUMBERS if hex_ in north_south else _PAST_ROADS).get(kind.line, (0, 0))
            nodes[hex_] = x + across * self._size, y + down * self._size
        links = {step: (nodes[step[0]], nodes[step[1]]) for step in steps}
        for step in (step for step in steps if step in rivers and kind.line in ("road", "rail")):
            spot = crossing(links[step], rivers[step])
            yield self._around([spot], 0.22), [*pen.bridge(self._style.palette, spot, links[step], self._size)]
        towns = {node for hex_, node in nodes.items() if hex_ in self._board.labels}
        yield from self._stroked(kind, bends(links.values(), stops=towns))

    def _band(self, waterline: list[Bend], far_side: list[Bend], color: str) -> Iterator[Patch]:
        for near, far in zip(waterline, far_side, strict=True):
            outline = far.data + "L" + Bend(*reversed(near)).data[1:] + "Z"
            # The stroke hides the seam with the next piece.
            yield self._around([*near, *far], 0.02), [Path(outline, color, color, 0.06)]

    def _stroked(self, kind: Terrain, curves: list[Bend]) -> Iterator[Patch]:
        drawn = [pen.along_line(self._style.palette, kind, bend.data, self._size, bend.length) for bend in curves]
        # All the curbs go down before any surface, so that roads join without a seam.
        for layer in zip(*drawn, strict=True):
            for bend, path in zip(curves, layer, strict=True):
                yield self._around(bend, 0.07), [path]

    def _shore(self, kind: Terrain) -> list[list[Bend]]:
        """A curve for each part of a _Coast. The bands between them hide the coast's hexsides."""
        water = set(self._board.hexes[kind.id])
        sides: list[tuple[_Coast, _Coast]] = []
        for hex_ in sorted(water):
            around = self._grid.around(hex_)
            for direction, land in enumerate(around):
                if land in self._grid and land not in water:
                    start, end = self._edge((hex_, land))
                    before, after = around[direction - 1], around[(direction + 1) % 6]
                    sides.append(
                        (self._coast(start, hex_, land, before, water), self._coast(end, hex_, land, after, water))
                    )
        return [bends((start[index], end[index]) for start, end in sides) for index in range(3)]

    def _coast(self, corner: Point, sea: Hex, land: Hex, third: Hex, water: set[Hex]) -> _Coast:
        """The coast at the corner where these three hexes meet."""
        to_sea, to_land = partial(between, corner, self._center(sea)), partial(between, corner, self._center(land))
        if third not in self._grid:
            return _Coast(to_land(-_NEAR), corner, to_sea(-_NEAR))
        dice, reach = self._dice(self._spot(corner)), _WANDER["shore"] * self._size
        # A little to the north, clear of the number at the top of each hex.
        waterline = corner[0] + dice.uniform(-reach, reach), corner[1] - dice.uniform(0.3, 1) * reach
        if third in water:
            return _Coast(to_land(-_FAR), waterline, to_land(_NEAR))
        return _Coast(to_sea(_NEAR), waterline, to_sea(-_FAR))

    def _wander(self, kind: Terrain, point: Point) -> Point:
        dice, reach = self._dice((kind.id, self._spot(point))), _WANDER.get(kind.line, 0) * self._size
        return point[0] + dice.uniform(-reach, reach), point[1] + dice.uniform(-reach, reach)

    def _spot(self, point: Point) -> tuple[int, int]:
        """A name for a hex's center or corner that is the same at every size of hex."""
        return round(2 * point[0] / (SIDE * self._size)), round(2 * point[1] / self._size)

    def _center(self, hex_: Hex) -> Point:
        return self._scaled(self._grid.center(hex_))

    def _edge(self, side: Step) -> Link:
        start, end = self._grid.edge(side[0], self._grid.around(side[0]).index(side[1]))
        return self._scaled(start), self._scaled(end)

    def _scaled(self, point: Point) -> Point:
        """Snapped to the lattice first, so that the three hexes at a corner agree on where it is."""
        return round(round(2 * point[0] / SIDE) * SIDE / 2 * self._size, 3), round(point[1] * self._size, 3)

    def _around(self, points: Iterable[Point], reach: float) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-reach * self._size)

    def _dice(self, subject: object) -> Random:
        return Random(f"{self._board.id} {subject}")
