"""What a map is to hold -> its keys in a draft, changed no more than need be."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.game.hexes import Grid, zone_hexes
from generator.game.terrain import route_steps
from generator.pack.model import Map, Zone
from generator.pack.scalars import Hex, Hexside, LetteredHex, LetteredSpan, Span, parse_hex
from generator.workflows.edit import shorthand
from generator.workflows.edit.draft import Draft
from generator.workflows.edit.yaml_layout import Value

Route = tuple[Hex, ...]
_ZONE_RULES = ("rows", "columns", "around", "radius")


class MapDraft:
    """`board` is the map before the change, and `grid` its hexes after."""

    def __init__(self, draft: Draft, board: Map) -> None:
        self.draft, self.board = draft, board
        self.grid = Grid.of(board)
        self.keys = ("maps", str(board.id))

    def _typed(self, *keys: str) -> list[str]:
        node = self.draft.written((*self.keys, *keys))
        return [item.value for item in node.items if isinstance(item.value, str)] if node else []

    def set_hexes(self, keys: tuple[str, ...], hexes: set[Hex], was: Iterable[Hex]) -> None:
        if hexes != set(was):
            self.draft.set_items((*self.keys, *keys), shorthand.as_set(self.grid, hexes, self._typed(*keys)))

    def set_hexsides(self, terrain: str, sides: Sequence[Hexside]) -> None:
        """New ones are written in the order that they were drawn in, so a river reads from end to end."""
        was = self.board.hexsides.get(terrain, ())
        if set(sides) != set(was):
            typed = dict(zip(was, self._typed("hexsides", terrain), strict=True))
            words = [typed.get(side) or str(side) for side in dict.fromkeys(sides)]
            self.draft.set_items((*self.keys, "hexsides", terrain), words)

    def set_routes(self, terrain: str, routes: Sequence[Route]) -> None:
        keys, was = (*self.keys, "routes", terrain), self.board.routes.get(terrain, ())
        if tuple(routes) == was:
            return
        node = self.draft.written(keys)
        items = node.items if node and any(isinstance(item.value, list) for item in node.items) else []
        typed: dict[Route, Value] = {route: item.plain() for route, item in zip(was, items, strict=False)}
        written = [typed.get(route) or shorthand.as_route(self.grid, route) for route in routes]
        if len(written) == 1 and not items:
            self.draft.set(keys, written[0])
        else:
            self.draft.set_items(keys, written)

    def set_by_hex(self, keys: tuple[str, ...], hex_: Hex, value: str | None) -> None:
        """In a mapping whose keys are hexes, under whichever name the hex already has there."""
        node = self.draft.written(keys)
        typed = [key for key in (node.entries if node else ()) if parse_hex(key) == hex_]
        for name in typed or [str(hex_)]:
            if value is None:
                self.draft.remove((*keys, name))
            else:
                self.draft.set((*keys, name), value)

    def set_zone(self, id_: str, hexes: set[Hex], name: str = "") -> None:
        """Rows, columns and a radius stay for as long as they still hold. A zone with no hexes goes."""
        keys, zone = (*self.keys, "zones", id_), self.board.zones.get(id_)
        if not hexes:
            self.draft.remove(keys)
            return
        spans = self._spans(hexes)
        if zone is None:
            where: dict[str, Value] = {**spans} or {"hexes": shorthand.as_set(self.grid, hexes, [])}
            self.draft.set(keys, {"name": name, **where})
            return
        excepted = set[Hex]().union(*(zone_hexes(self.board, id_) for id_ in zone.except_ if id_ in self.board.zones))
        by_rule = self.grid.zone(zone.model_copy(update={"hexes": ()}))
        if not spans and self._has_rule_on_map(zone) and by_rule - excepted <= hexes and not hexes & excepted:
            self.set_hexes(("zones", id_, "hexes"), hexes - by_rule, zone.hexes)
            return
        for key, span in spans.items():
            self.draft.set((*keys, key), span)
        self.set_hexes(("zones", id_, "hexes"), set() if spans else hexes, zone.hexes)
        for key in (*_ZONE_RULES, "except"):
            if key not in spans and (key != "except" or hexes & excepted):
                self.draft.remove((*keys, key))

    def _has_rule_on_map(self, zone: Zone) -> bool:
        spans = ((zone.rows, self.grid.row_numbers), (zone.columns, self.grid.column_numbers))
        ends = ((end, numbers) for span, numbers in spans if span for end in span if end is not None)
        return all(end in numbers for end, numbers in ends) and (not zone.around or zone.around in self.grid)

    def _spans(self, hexes: set[Hex]) -> dict[str, str]:
        """The rows and columns that say just these hexes, if any do. A booklet can then say "rows 1–3"."""
        grid = self.grid
        columns, rows = (Span(min(numbers), max(numbers)) for numbers in zip(*hexes, strict=True))
        if len(hexes) < 4 or hexes != {hex_ for hex_ in grid if columns.covers(hex_.column) and rows.covers(hex_.row)}:
            return {}
        spans = {"rows": rows, "columns": LetteredSpan(*columns) if grid.named is LetteredHex else columns}
        if columns == (grid.column_numbers[0], grid.column_numbers[-1]):
            del spans["columns"]
        elif rows == (grid.row_numbers[0], grid.row_numbers[-1]):
            del spans["rows"]
        return {key: str(span).replace("–", "-") for key, span in spans.items()}

    def fit_to(self, grid: Grid) -> None:
        """Takes off the map all that lies in hexes which it is losing."""
        board, lost = self.board, {hex_ for hex_ in self.grid if hex_ not in grid}
        self.grid = grid
        self.set_hexes(("omit",), {hex_ for hex_ in grid.omit if hex_ in grid.block}, board.omit)
        for terrain, hexes in board.hexes.items():
            self.set_hexes(("hexes", terrain), set(hexes) - lost, hexes)
        for terrain, sides in board.hexsides.items():
            self.set_hexsides(terrain, [side for side in sides if lost.isdisjoint(side)])
        for terrain, routes in board.routes.items():
            self.set_routes(terrain, routes_without(routes, lost))
        for key, by_hex in (("labels", board.labels), ("landmarks", board.landmarks)):
            for hex_ in sorted(lost.intersection(by_hex)):
                self.set_by_hex((*self.keys, key), hex_, None)
        for id_, zone in board.zones.items():
            left = zone_hexes(board, id_) - lost
            # One that would be left empty stays as it is, for the designer to move: a scenario may need it.
            if left and (lost.intersection(zone.hexes) or not self._has_rule_on_map(zone)):
                self.set_zone(id_, left)


def routes_without(routes: Iterable[Route], hexes: set[Hex]) -> list[Route]:
    return [part for route in routes for part in split(route, {s for s in route_steps([route]) if hexes & s})]


def split(route: Route, steps: set[frozenset[Hex]]) -> list[Route]:
    """The stretches that are left without these steps."""
    parts = [list(route[:1])]
    for step in pairwise(route):
        if frozenset(step) in steps:
            parts.append([])
        parts[-1].append(step[1])
    return [tuple(part) for part in parts if len(part) > 1]
