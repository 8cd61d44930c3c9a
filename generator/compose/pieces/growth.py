"""The terrain in a map's hexes -> its art, which grows across the hexsides inside it and makes way for routes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from generator.compose.pieces.curves import between
from generator.compose.pieces.hex_terrain import hex_art
from generator.compose.pieces.looks import EARTH, TerrainLook, looks_by_hex
from generator.compose.pieces.map_parts import MapPainter, MapPart
from generator.game.hexes import Point
from generator.graphics.drawing import Box, Group, Shape, moved
from generator.graphics.style import Style
from generator.pack.model import Map
from generator.pack.scalars import Hex

# In hexes: a sprig's width, how far it strays from its spot, and how far it keeps from a route.
_SPRIG, _STRAY, _VERGE = 0.27, 0.025, 0.15
# The middle of a hex is one of this many clumps, each stored once.
_CLUMPS = 16


class Growth(MapPainter):
    """`ways` has, by hex, points along the routes and hexsides that are drawn in it."""

    def __init__(
        self,
        style: Style,
        looks: Mapping[str, TerrainLook],
        board: Map,
        size: float,
        ways: Mapping[Hex, Sequence[Point]],
    ) -> None:
        super().__init__(board, size)
        self._style = style
        self._kinds = looks_by_hex(board, looks)
        self._ways = ways
        self._clumps: dict[tuple[str, int], Group] = {}

    def parts(self, *, named: bool) -> Iterator[MapPart]:
        """For the hexes that have a label, or for the rest."""
        for hex_, kinds in sorted(self._kinds.items()):
            if (hex_ in self.board.labels) != named:
                continue
            random = self.random_at(hex_)
            has_sprigs = len(kinds) == 1 and bool(kinds[0].sprigs)
            if has_sprigs and not named and (kinds[0].is_dense or hex_ in self.routed):
                yield MapPart(self.hex_box(hex_), self._middle(hex_, kinds[0], random))
            else:
                yield MapPart(self.hex_box(hex_), hex_art(self._style, kinds, self.center(hex_), self.size, random))
            if has_sprigs:
                for spot in self._joins(hex_, kinds):
                    sprig = self._sprig(kinds[0], spot, self.random_at(("sprig", spot)))
                    yield MapPart(self.bounds([spot], _SPRIG * 0.7), [sprig])

    def _middle(self, hex_: Hex, kind: TerrainLook, random: Random) -> list[Shape]:
        x, y = center = self.center(hex_)
        corners = (self.scaled(self.grid.edge(hex_, direction)[0]) for direction in range(6))
        # A little low, clear of the hex's number.
        spots = [between(center, corner, 0.48) for corner in (center, *corners)]
        drop = 0.09 if self.top.is_pointy else 0.03
        spots = sorted(((across, down + drop * self.size) for across, down in spots), key=lambda spot: spot[::-1])
        if hex_ in self._ways:
            return [self._sprig(kind, spot, random) for spot in spots if self._is_free(hex_, spot)]
        key = kind.id, random.randrange(_CLUMPS)
        if key not in self._clumps:
            own = Random(str(key))
            sprigs = (self._sprig(kind, (round(across - x, 1), round(down - y, 1)), own) for across, down in spots)
            self._clumps[key] = Group(tuple(sprigs), shared=True)
        return [moved([self._clumps[key]], x, y)]

    def _joins(self, hex_: Hex, kinds: list[TerrainLook]) -> Iterator[Point]:
        """Spots on the hexsides and corners that lie inside the terrain. Each belongs to the first of its hexes."""
        around = self.grid.around(hex_)
        alike = [other > hex_ and self._kinds.get(other) == kinds for other in around]
        for direction, other in enumerate(around):
            if alike[direction]:
                start, end = map(self.scaled, self.grid.edge(hex_, direction))
                spots = [between(start, end), start] if alike[direction - 1] else [between(start, end)]
                for spot in spots:
                    if self._is_free(hex_, spot) and self._is_free(other, spot) and not self._hides_number(other, spot):
                        yield spot

    def _is_free(self, hex_: Hex, spot: Point) -> bool:
        return all(math.dist(spot, point) > _VERGE * self.size for point in self._ways.get(hex_, ()))

    def _hides_number(self, hex_: Hex, spot: Point) -> bool:
        x, y = self.center(hex_)
        return math.dist(spot, (x, y - 0.42 * self.size)) < 0.24 * self.size

    def _sprig(self, kind: TerrainLook, spot: Point, random: Random) -> Group:
        palette = self._style.palette
        art = self._style.art.get(random.choice(kind.sprigs), EARTH, palette.ground, outline=palette.saver)
        side = _SPRIG * self.size * random.uniform(0.88, 1.08)
        return art.fitted(Box(*self.strayed(spot, _STRAY, random), 0, 0).centered(side, side))
