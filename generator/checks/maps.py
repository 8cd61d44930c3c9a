"""Maps: hexes are on the map, hexsides and routes join neighbors, and every zone has hexes."""

from collections.abc import Iterator
from itertools import pairwise

from generator.base.findings import Finding, KeyPath, error
from generator.base.phrases import listed
from generator.checks.context import Context
from generator.game.hexes import Grid
from generator.pack.model import Map, Zone
from generator.pack.scalars import Hex


def check_maps(context: Context) -> Iterator[Finding]:
    for board in context.game.maps.values():
        yield from _MapCheck(context, board).terrain()
    for scenario in context.game.scenarios.values():
        if scenario.map in context.game.maps:
            check = _MapCheck(context, context.game.maps[scenario.map])
            for side, force in scenario.forces.items():
                for unit, hex_ in ((unit, spot.hex) for unit, spots in force.at.items() for spot in spots):
                    yield from check.on_map(("scenarios", scenario.id, "forces", side, "at", unit), hex_)


class _MapCheck:
    def __init__(self, context: Context, board: Map) -> None:
        self._where = context.pack.where
        self._board = board
        self._grid = Grid.of(board)

    def terrain(self) -> Iterator[Finding]:
        board, keys = self._board, ("maps", self._board.id)
        for id_, hexes in board.hexes.items():
            for index, hex_ in enumerate(hexes):
                yield from self.on_map((*keys, "hexes", id_, index), hex_)
        for id_, hexsides in board.hexsides.items():
            for index, (first, second) in enumerate(hexsides):
                at = (*keys, "hexsides", id_, index)
                off_map = [*self.on_map(at, first), *self.on_map(at, second)]
                yield from off_map[:1] or self._touching(at, first, second)
        for id_, routes in board.routes.items():
            for number, route in enumerate(routes):
                yield from self._route((*keys, "routes", id_, number), route)
        for hex_ in board.labels:
            yield from self.on_map((*keys, "labels", str(hex_)), hex_, key=True)
        for zone in board.zones.values():
            yield from list(self._zone_bounds(zone)) or self._zone_size(zone)

    def on_map(self, keys: KeyPath, hex_: Hex, *, key: bool = False) -> Iterator[Finding]:
        if hex_ not in self._grid:
            hint = f"its hexes run from 0101 to {Hex(self._grid.columns, self._grid.rows)}, column then row"
            yield error("off-map", self._where(*keys, key=key), f"hex {hex_} is not on map '{self._board.id}'", hint)

    def _touching(self, keys: KeyPath, first: Hex, second: Hex) -> Iterator[Finding]:
        if second not in self._grid.around(first):
            neighbors = sorted(self._grid.neighbors(first))
            hint = f"{first} touches {listed(neighbors) if neighbors else 'no other hex'}"
            yield error("not-neighbors", self._where(*keys), f"hexes {first} and {second} do not touch", hint)

    def _route(self, keys: KeyPath, route: tuple[Hex, ...]) -> Iterator[Finding]:
        if len(route) < 2:
            hint = "list its hexes in order, such as [0101, 0102, 0103]"
            yield error("bad-value", self._where(*keys), "a route needs two hexes or more", hint)
        for index, hex_ in enumerate(route):
            yield from self.on_map((*keys, index), hex_)
        follows_a_break = False
        for index, (first, second) in enumerate(pairwise(route), 1):
            on_map = first in self._grid and second in self._grid
            breaks = list(self._touching((*keys, index), first, second)) if on_map else []
            # One wrong hex breaks the step into it and the step out of it.
            if not follows_a_break:
                yield from breaks
            follows_a_break = bool(breaks) and not follows_a_break

    def _zone_bounds(self, zone: Zone) -> Iterator[Finding]:
        keys = zone.id.place.keys
        for index, hex_ in enumerate(zone.hexes):
            yield from self.on_map((*keys, "hexes", index), hex_)
        if zone.around:
            yield from self.on_map((*keys, "around"), zone.around)
        elif zone.radius:
            message = f"'{zone.id}' has a radius, and no hex to measure it from"
            yield error("missing-key", self._where(*keys, "radius"), message, "add 'around:'")
        for name, span, last in (("rows", zone.rows, self._grid.rows), ("columns", zone.columns, self._grid.columns)):
            if span and not 1 <= span.low <= (span.high or span.low) <= last:
                stray = span.low if span.low == 0 else span.high or span.low
                message = f"{name[:-1]} {stray} is not on map '{self._board.id}'"
                yield error("off-map", self._where(*keys, name), message, f"its {name} run from 1 to {last}")

    def _zone_size(self, zone: Zone) -> Iterator[Finding]:
        # Rows and columns that are on the map always cross, so only a circle needs to be laid out.
        has_hexes = self._grid.zone(zone) if zone.around else zone.hexes or zone.rows or zone.columns
        if not has_hexes:
            hint = "give it 'hexes', or 'rows', 'columns' and a 'radius' that have hexes in common"
            yield error("empty-zone", zone.id.place, f"zone '{zone.id}' has no hexes", hint)
