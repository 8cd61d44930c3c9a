"""The terrain in a map's hexes -> its art, which grows across the hexsides inside it and makes way for routes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from generator.compose.pieces.maps.curves import between
from generator.compose.pieces.maps.hex_terrain import hex_art
from generator.compose.pieces.maps.looks import EARTH, TerrainLook, looks_by_hex
from generator.compose.pieces.maps.parts import Known, MapPainter, MapPart, remembered
from generator.game.hexes import Point
from generator.graphics.drawing import Box, Group, Shape, moved
from generator.graphics.style import Style
from generator.pack.model import Map
from generator.pack.scalars import Hex

# In hexes: a sprig's width, how far it strays from its spot, and how far it keeps from a route.
_SPRIG, _STRAY, _VERGE = 0.27, 0.025, 0.15
# The middle of a hex is one of this many clumps, each stored once.
_CLUMPS = 16
# Under a number that has stepped down, art shrinks to this share, toward a point this many hexes below the middle.
_DUCKED, _FOOT = 0.86, 0.4


class Growth(MapPainter):
    """`ways` has, by hex, points along the routes and hexsides that are drawn in it."""

    def __init__(
        self,
        style: Style,
        looks: Mapping[str, TerrainLook],
        board: Map,
        size: float,
        ways: Mapping[Hex, Sequence[Point]],
        known: Known,
    ) -> None:
        super().__init__(board, size, known)
        self._style = style
        self._kinds = looks_by_hex(board, looks)
        self._ways = ways

    def parts(self, *, named: bool) -> Iterator[MapPart]:
        """For the hexes that have a label, or for the rest."""
        for hex_, kinds in sorted(self._kinds.items()):
            if (hex_ in self.board.labels) != named:
                continue
            has_sprigs, way = len(kinds) == 1 and bool(kinds[0].sprigs), tuple(self._ways.get(hex_, ()))
            if has_sprigs and not named and (kinds[0].is_dense or hex_ in self.routed):
                middle = self._middle(hex_, kinds[0], way)
            else:
                # Never remembered: it may be the author's own art, whose faults are found as it is read.
                art = hex_art(self._style, kinds, self.center(hex_), self.size, self.random_at(hex_))
                middle = MapPart(self.hex_box(hex_), art)
            yield self._ducked(hex_, middle) if hex_ in self.under_a_line else middle
            if has_sprigs:
                # A join belongs to the first of its hexes.
                alike = [other > hex_ and self._kinds.get(other) == kinds for other in self.hexes()[hex_]]
                for other, spot, sprig in self._joins(hex_, kinds[0], tuple(alike)):
                    if self._is_free(spot, (*way, *self._ways.get(other, ()))):
                        yield sprig

    @remembered
    def _middle(self, hex_: Hex, kind: TerrainLook, way: tuple[Point, ...]) -> MapPart:
        random = self.random_at(hex_)
        shapes: list[Shape]
        if way:
            shapes = [self._sprig(kind, spot, random) for spot in self._spots(hex_) if self._is_free(spot, way)]
        else:
            shapes = [moved([self._clump(kind, random.randrange(_CLUMPS))], *self.center(hex_))]
        return MapPart(self.hex_box(hex_), shapes)

    def _ducked(self, hex_: Hex, part: MapPart) -> MapPart:
        x, y = self.center(hex_)
        across, down = (round(length * (1 - _DUCKED), 3) for length in (x, y + _FOOT * self.size))
        return part._replace(shapes=[Group(tuple(part.shapes), (_DUCKED, 0, 0, _DUCKED, across, down))])

    def _spots(self, hex_: Hex) -> list[Point]:
        """From the top down. They lie a little low, clear of the hex's number."""
        center, drop = self.center(hex_), 0.09 if self.top.is_pointy else 0.03
        spots = [between(center, corner, 0.48) for corner in (center, *self.corners(hex_))]
        return sorted(((across, down + drop * self.size) for across, down in spots), key=lambda spot: spot[::-1])

    @remembered
    def _clump(self, kind: TerrainLook, number: int) -> Group:
        (x, y), random = self.center(self.grid.first), Random(str((kind.id, number)))
        spots = ((round(across - x, 1), round(down - y, 1)) for across, down in self._spots(self.grid.first))
        return Group(tuple(self._sprig(kind, spot, random) for spot in spots), shared=True)

    @remembered
    def _joins(self, hex_: Hex, kind: TerrainLook, alike: tuple[bool, ...]) -> list[tuple[Hex, Point, MapPart]]:
        """Sprigs on the hexsides and corners that lie inside the terrain, each with the hex beyond it and its spot."""
        joins = []
        for direction, other in enumerate(self.hexes()[hex_]):
            if alike[direction]:
                start, end = self.ends(hex_, direction)
                for spot in [between(start, end), start] if alike[direction - 1] else [between(start, end)]:
                    if not (self._hides_number(hex_, spot) or self._hides_number(other, spot)):
                        sprig = self._sprig(kind, spot, self.random_at(("sprig", spot)))
                        joins.append((other, spot, MapPart(self.bounds([spot], _SPRIG * 0.7), [sprig])))
        return joins

    def _is_free(self, spot: Point, way: Sequence[Point]) -> bool:
        return not way or all(math.dist(spot, point) > _VERGE * self.size for point in way)

    def _hides_number(self, hex_: Hex, spot: Point) -> bool:
        x, y = self.center(hex_)
        # A long number reaches the sprigs on a pointy hex's upper sides.
        reach = 0.26 if len(str(hex_)) > 3 else 0.24
        return math.dist(spot, (x, y - 0.42 * self.size)) < reach * self.size

    def _sprig(self, kind: TerrainLook, spot: Point, random: Random) -> Group:
        palette = self._style.palette
        art = self._style.art.get(random.choice(kind.sprigs), EARTH, palette.ground, outline=palette.saver)
        side = _SPRIG * self.size * random.uniform(0.88, 1.08)
        return art.fitted(Box(*self.strayed(spot, _STRAY, random), 0, 0).centered(side, side))
