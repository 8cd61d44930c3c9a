"""A map's terrain -> its shores, rivers, roads and art, from the bottom layer to the top."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from generator.drawing import Box, Shape
from generator.pack.model import Map, Terrain
from generator.pack.scalars import Hex
from generator.pieces import terrain as pen
from generator.pieces.curves import Bend, Link, bends, between
from generator.rules.hexes import SIDE, Grid, Point
from generator.typeset.studio import Studio

Patch = tuple[Box, list[Shape]]
Step = tuple[Hex, Hex]
_WINDING = ("river", "rail", "road")
# In hexes. Rails keep to one side, so that a road can run beside them.
_WANDER = {"river": 0.07, "road": 0.08, "rail": 0.02}
_RAIL_SHIFT = (0.16, 0.1)


class Landscape:
    """Each patch is seeded by its place and stays inside its box, so an edit redraws only the tiles near it."""

    def __init__(self, studio: Studio, board: Map, size: float) -> None:
        self._studio = studio
        self._board = board
        self._size = size
        self._grid = Grid.of(board)

    def patches(self) -> Iterator[Patch]:
        board = self._board
        rivers: set[Step] = set()
        for kind in self._in_layers(board.hexsides):
            sides = sorted({(first, second) for first, second in board.hexsides[kind.id]})
            rivers.update(sides if kind.line == "river" else ())
            yield from self._hexsides(kind, sides)
        for kind in self._in_layers(board.hexes):
            if kind.line == "shore":
                yield from self._shore(kind, set(board.hexes[kind.id]))
        for kind in self._in_layers(board.routes):
            steps = sorted({(min(pair), max(pair)) for route in board.routes[kind.id] for pair in pairwise(route)})
            yield from self._route(kind, steps, rivers)
        for kind in self._in_layers(board.hexes):
            for hex_ in sorted(set(board.hexes[kind.id])):
                center = self._center(hex_)
                box = Box(*center, 0, 0).centered(2 * SIDE * self._size, self._size)
                yield box, pen.in_hex(self._studio, kind, center, self._size, self._dice(hex_))

    def _in_layers(self, ids: Iterable[str]) -> list[Terrain]:
        kinds = (self._studio.pack.game.terrain[id_] for id_ in ids)
        return sorted(kinds, key=lambda kind: ((*_WINDING, kind.line).index(kind.line), kind.id))

    def _hexsides(self, kind: Terrain, sides: list[Step]) -> Iterator[Patch]:
        if kind.line in _WINDING and not kind.art:
            links = [(self._wander(kind, start), self._wander(kind, end)) for start, end in map(self._edge, sides)]
            yield from self._stroked(kind, bends(links))
            return
        for side in sides:
            start, end = self._edge(side)
            shapes = pen.along_hexside(self._studio, kind, start, end, self._size, self._dice(side))
            yield self._around([start, end], 0.11), shapes

    def _route(self, kind: Terrain, steps: list[Step], rivers: set[Step]) -> Iterator[Patch]:
        links = {
            step: (self._wander(kind, self._center(step[0])), self._wander(kind, self._center(step[1])))
            for step in steps
        }
        if kind.line in ("road", "rail"):
            for link in (link for step, link in links.items() if step in rivers):
                yield self._around([between(*link)], 0.22), [*pen.bridge(self._studio, *link, self._size)]
        yield from self._stroked(kind, bends(links.values()))

    def _stroked(self, kind: Terrain, curves: list[Bend]) -> Iterator[Patch]:
        drawn = [pen.along_line(self._studio, kind, bend.data, self._size, bend.length) for bend in curves]
        # All the curbs go down before any surface, so that roads join without a seam.
        for layer in zip(*drawn, strict=True):
            for bend, path in zip(curves, layer, strict=True):
                yield self._around(bend, 0.07), [path]

    def _shore(self, kind: Terrain, water: set[Hex]) -> Iterator[Patch]:
        """The waterline runs just inside the land hexes, so that every water hex is all water."""
        links: list[Link] = []
        corners: dict[Point, Point] = {}
        for hex_ in sorted(water):
            around = self._grid.around(hex_)
            for direction, land in enumerate(around):
                if land in self._grid and land not in water:
                    start, end = self._edge((hex_, land))
                    first = self._inland(start, hex_, land, around[direction - 1] in water)
                    second = self._inland(end, hex_, land, around[(direction + 1) % 6] in water)
                    corners |= {first: start, second: end}
                    links.append((first, second))
        curves = bends(links)
        edges = bends((corners[first], corners[second]) for first, second in links)
        for bend, edge in zip(curves, edges, strict=True):
            yield self._around([*bend, *edge], 0.02), [pen.shallows(self._studio, kind, bend, edge)]
        yield from self._stroked(kind, curves)

    def _inland(self, corner: Point, water: Hex, land: Hex, is_headland: bool) -> Point:
        dice, (x, y) = self._dice(self._spot(corner)), corner
        toward, share = (land, dice.uniform(0, 0.16)) if is_headland else (water, -dice.uniform(0.2, 0.42))
        center = self._center(toward)
        return round(x + share * (center[0] - x), 3), round(y + share * (center[1] - y), 3)

    def _wander(self, kind: Terrain, point: Point) -> Point:
        dice, reach = self._dice((kind.id, self._spot(point))), _WANDER.get(kind.line, 0)
        across, down = _RAIL_SHIFT if kind.line == "rail" else (0, 0)
        return (
            round(point[0] + (across + dice.uniform(-reach, reach)) * self._size, 3),
            round(point[1] + (down + dice.uniform(-reach, reach)) * self._size, 3),
        )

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
