"""Hexes of one terrain -> a single shape with a natural edge, drawn a hex at a time."""

from collections.abc import Iterator, Mapping

from generator.compose.pieces.maps.curves import Bend, between
from generator.compose.pieces.maps.hex_terrain import hex_ground, hex_pattern, slice_of
from generator.compose.pieces.maps.looks import TerrainLook, looks_by_hex
from generator.compose.pieces.maps.parts import Known, MapPainter, MapPart, remembered
from generator.game.hexes import Point
from generator.graphics.drawing import Path, Shape, line, polygon
from generator.graphics.palette import Palette
from generator.pack.model import Map
from generator.pack.scalars import Hex

# How far an edge strays, in hexes. It keeps close to the middle of a hexside, so that each hex is plainly in or out.
_AT_SIDE, _AT_CORNER, _ROUGHNESS = 0.025, 0.085, 0.014
_STEPS = 8


class Patches(MapPainter):
    """An edge is seeded by its corner alone, so two terrains that meet there share it."""

    def __init__(
        self, palette: Palette, looks: Mapping[str, TerrainLook], board: Map, size: float, known: Known
    ) -> None:
        super().__init__(board, size, known)
        self._palette = palette
        self._kinds = looks_by_hex(board, looks)

    def parts(self) -> Iterator[MapPart]:
        hexes, edges = self.hexes(), []
        for hex_, kinds in sorted(self._kinds.items()):
            beside = [self._kinds.get(other, ()) if other in hexes else kinds for other in hexes[hex_]]
            joins = tuple(tuple([kind in theirs for theirs in beside]) for kind in kinds)
            ground, *own_edges = self._patch(hex_, kinds, joins)
            edges += own_edges
            yield ground
        yield from edges

    @remembered
    def _patch(self, hex_: Hex, kinds: tuple[TerrainLook, ...], joins: tuple[tuple[bool, ...], ...]) -> list[MapPart]:
        """Its ground, then its edges. `joins` says, for each kind and direction, whether the shape goes on."""
        palette, center, box = self._palette, self.center(hex_), self.hex_box(hex_).inset(-0.15 * self.size)
        if any(kind.line == "shore" for kind in kinds):
            # Its coast is drawn over the hexsides.
            return [MapPart(box, hex_ground(palette, kinds, center, self.size, palette.ground, self.top))]
        shapes: list[Shape] = []
        edges = []
        for index, kind in enumerate(kinds):
            if kind.edge:
                outline, open_edges = self._outline(hex_, joins[index])
                share = slice_of(outline, center, self.size, index, len(kinds), self.top)
                ground = kind.ground or palette.ground
                # The stroke hides the seam with the next hex.
                shapes.append(Path(polygon(*share), ground, ground, 0.06))
                in_share = ([point for point in edge if point in share] for edge in open_edges)
                if data := "".join(line(*edge) for edge in in_share if len(edge) > 1):
                    edges.append(MapPart(box, [Path(data, None, kind.edge, self.size / 80, cap="round")]))
        return [MapPart(box, shapes + hex_pattern(palette, kinds, center, self.size, palette.ground, self.top)), *edges]

    def _outline(self, hex_: Hex, joins: tuple[bool, ...]) -> tuple[list[Point], list[list[Point]]]:
        """This hex's share of the shape, and the stretches of that which face other ground."""
        around, outline, edges = self.hexes()[hex_], [], []
        for direction, corner in enumerate(self.corners(hex_)):
            before, after = around[direction - 1], around[direction]
            if joins[direction - 1] and joins[direction]:
                outline.append(corner)
                continue
            if joins[direction - 1]:
                edge = self._edge(corner, after, before, hex_)[_STEPS // 2 :]
                if before not in self.grid:
                    edge[0] = corner
            elif joins[direction]:
                edge = self._edge(corner, before, hex_, after)[: _STEPS // 2 + 1]
                if after not in self.grid:
                    edge[-1] = corner
            else:
                edge = self._edge(corner, hex_, before, after)
            outline += edge
            edges.append(edge)
        return outline, edges

    def _edge(self, corner: Point, odd: Hex, first: Hex, last: Hex) -> list[Point]:
        """It rounds a corner of the `odd` hex, from the side that faces `first` to the one that faces `last`."""
        if last < first:
            return self._edge(corner, odd, last, first)[::-1]
        random = self.random_at(("edge", self.lattice_point(corner)))
        bend = Bend(self._middle(odd, first), self.strayed(corner, _AT_CORNER, random), self._middle(odd, last))
        inner = (self.strayed(bend.at(step / _STEPS), _ROUGHNESS, random) for step in range(1, _STEPS))
        return [bend.start, *inner, bend.end]

    @remembered
    def _middle(self, first: Hex, second: Hex) -> Point:
        middle = between(self.center(first), self.center(second))
        return self.strayed(middle, _AT_SIDE, self.random_at(("edge", min(first, second), max(first, second))))
