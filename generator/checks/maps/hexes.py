"""Maps: hexes are on the map, hexsides and routes join neighbors, and every zone has hexes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import CycleError
from itertools import pairwise

from generator.base.findings import Finding, KeyPath, Place, error, warning
from generator.base.phrases import column_letters, listed
from generator.checks.context import Context, in_each_battle
from generator.checks.maps.lines import check_cover, check_lines
from generator.game.hexes import Grid, zones_laid_out
from generator.pack.model import Battle, Map, Zone
from generator.pack.scalars import Hex


def check_maps(context: Context) -> Iterator[Finding]:
    for board in context.game.maps.values():
        yield from _once_for_a_range(_MapCheck(context, board).faults())
        yield from check_lines(context, board)
    yield from check_cover(context)
    yield from _once_for_a_range(_pins(context))


def _once_for_a_range(findings: Iterable[Finding]) -> Iterator[Finding]:
    """All the hexes of a range have one place."""
    firsts: dict[object, Finding] = {}
    for finding in findings:
        is_range = finding.code == "off-map" and finding.message.startswith("hex ")
        firsts.setdefault((finding.file, finding.line, finding.column) if is_range else id(finding), finding)
    yield from firsts.values()


@in_each_battle
def _pins(context: Context, battle: Battle) -> Iterator[Finding]:
    if battle.map in context.game.maps:
        check = _MapCheck(context, context.game.maps[battle.map])
        for spot in (spot for force in battle.forces.values() for spots in force.at.values() for spot in spots):
            for fault in check.on_map(spot.place.keys, spot.hex):
                yield replace(fault, place=spot.place)


class _MapCheck:
    def __init__(self, context: Context, board: Map) -> None:
        self._where = context.pack.where
        self._board = board
        self._grid = Grid.of(board)

    def faults(self) -> Iterator[Finding]:
        board, keys = self._board, ("maps", self._board.id)
        yield from self._stagger()
        yield from self._omissions()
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
        for hex_ in board.landmarks:
            # It is only decoration, and a pack may have cut down a map that it inherits.
            for fault in self.on_map((*keys, "landmarks", str(hex_)), hex_, key=True):
                yield replace(fault, severity="warning")
        faults: list[Finding] = []
        for zone in board.zones.values():
            faults += list(self._zone_bounds(zone)) or self._zone_size(zone)
        yield from faults or self._exceptions()

    def _stagger(self) -> Iterator[Finding]:
        board = self._board
        idle, meant = self._grid.top.swapped("inset_rows", "high_columns")
        if idle in board.model_fields_set:
            message = f"'{idle}' does nothing on a map of {board.hex_top}-topped hexes"
            place = self._where("maps", board.id, idle, key=True)
            yield warning("wrong-hex-top", place, message, f"use '{meant}', or change 'hex_top'")

    def _omissions(self) -> Iterator[Finding]:
        keys, block = ("maps", self._board.id, "omit"), self._grid.block
        for index, hex_ in enumerate(self._board.omit):
            if hex_ not in block:
                yield self._off_map(self._where(*keys, index), hex_)
        if not any(self._grid):
            message = f"'omit' leaves map '{self._board.id}' no hexes"
            yield error("bad-value", self._where(*keys), message, "leave less out")

    def on_map(self, keys: KeyPath, hex_: Hex, *, key: bool = False) -> Iterator[Finding]:
        if hex_ not in self._grid:
            yield self._off_map(self._where(*keys, key=key), hex_)

    def _off_map(self, place: Place, hex_: Hex) -> Finding:
        hint = f"its hexes run from {self._grid.extent}, column then row"
        if hex_ in self._grid.block:
            hint = "the map's 'omit' leaves it out"
        return error("off-map", place, f"hex {hex_} is not on map '{self._board.id}'", hint)

    def _touching(self, keys: KeyPath, first: Hex, second: Hex) -> Iterator[Finding]:
        if second not in self._grid.around(first):
            neighbors = sorted(self._grid.neighbors(first))
            hint = f"{first} touches {listed(neighbors) if neighbors else 'no other hex'}"
            yield error("not-neighbors", self._where(*keys), f"hexes {first} and {second} do not touch", hint)

    def _route(self, keys: KeyPath, route: tuple[Hex, ...]) -> Iterator[Finding]:
        if len(route) < 2:
            example = ", ".join(str(self._grid.named(1, row)) for row in (1, 2, 3))
            hint = f"list its hexes in order, such as [{example}]"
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
        spans = (("rows", zone.rows, self._grid.row_numbers), ("columns", zone.columns, self._grid.column_numbers))
        for name, span, numbers in spans:
            if span and (span.low not in numbers or (span.high or span.low) not in numbers):
                stray = span.low if span.low < numbers.start else span.high or span.low
                called = column_letters if name == "columns" and self._board.numbering == "A1" else str
                message = f"{name[:-1]} {called(stray) if stray else 0} is not on map '{self._board.id}'"
                hint = f"its {name} run from {called(numbers[0])} to {called(numbers[-1])}"
                yield error("off-map", self._where(*keys, name), message, hint)

    def _zone_size(self, zone: Zone) -> Iterator[Finding]:
        # The rows and columns of a whole block always cross, so they need not be laid out.
        is_plain = not (zone.around or self._grid.omit)
        has_hexes = (zone.hexes or zone.rows or zone.columns) if is_plain else self._grid.zone(zone)
        if not has_hexes:
            hint = "give it 'hexes', or 'rows', 'columns' and a 'radius' that have hexes in common"
            yield error("empty-zone", zone.id.place, f"zone '{zone.id}' has no hexes", hint)

    def _exceptions(self) -> Iterator[Finding]:
        zones = self._board.zones
        try:
            laid_out = zones_laid_out(self._board, (zone.id for zone in zones.values() if zone.except_))
        except CycleError as cycle:
            first, *others = reversed(cycle.args[1])
            message = f"zone '{first}' leaves itself out"
            if others[:-1]:
                message += f", by way of '{others[0]}'"
            place = self._where(*zones[first].id.place.keys, "except")
            yield error("zone-loop", place, message, "take one 'except' out")
            return
        for id_, hexes in laid_out.items():
            if not hexes:
                place = self._where(*zones[id_].id.place.keys, "except")
                message = f"'except' leaves zone '{id_}' no hexes"
                yield error("empty-zone", place, message, "widen it, or leave less out")
