"""What the page may ask for, and what each does to a draft. Each is one step to undo."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import count, pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from generator.base import limits
from generator.base.findings import BagkitError
from generator.game.hexes import Grid, zone_hexes
from generator.game.terrain import route_steps
from generator.pack.model import Game, Map
from generator.pack.scalars import Hex, Hexside, parse_hex
from generator.workflows.edit.draft import Draft
from generator.workflows.edit.map_draft import MapDraft, Route, routes_without, split
from generator.workflows.edit.stock import stock_entries, stock_for
from generator.workflows.edit.yaml_file import one_line

Words = Annotated[str, Field(max_length=200), AfterValidator(one_line)]
Name = Annotated[Words, Field(min_length=1)]
Side = Annotated[int, Field(ge=1, le=limits.MAP_SIDE)]


class Stroke(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def apply(self, game: Game, draft: Draft) -> str:
        """Makes its changes, and gives what to call them, as in "Undo painting Woods"."""
        raise NotImplementedError


class OnMap(Stroke):
    map: str

    def apply(self, game: Game, draft: Draft) -> str:
        _require(self.map, game.maps, "map")
        return self.draw(game, MapDraft(draft, game.maps[self.map]))

    def draw(self, game: Game, sheet: MapDraft) -> str:
        raise NotImplementedError


class Paint(OnMap):
    """Other terrain makes way, unless this is to `share` its hexes. No terrain is clear ground."""

    do: Literal["paint"]
    terrain: str | None
    hexes: list[str]
    share: bool = False

    def draw(self, game: Game, sheet: MapDraft) -> str:
        hexes, layer = set(_on(sheet.grid, self.hexes)), sheet.board.hexes
        if self.terrain:
            _require(self.terrain, game.terrain, "terrain")
            was = layer.get(self.terrain, ())
            sheet.set_hexes(("hexes", self.terrain), hexes.union(was), was)
        for other, was in layer.items():
            if other != self.terrain and not self.share:
                sheet.set_hexes(("hexes", other), set(was) - hexes, was)
        return f"painting {game.terrain[self.terrain].name}" if self.terrain else "erasing terrain"


class Line(OnMap):
    do: Literal["line"]
    terrain: str
    sides: list[tuple[str, str]]
    erase: bool = False

    def draw(self, game: Game, sheet: MapDraft) -> str:
        _require(self.terrain, game.terrain, "terrain")
        sides = [Hexside(*sorted(_touching(sheet.grid, side))) for side in self.sides]
        was = sheet.board.hexsides.get(self.terrain, ())
        sheet.set_hexsides(self.terrain, [side for side in was if side not in sides] if self.erase else [*was, *sides])
        return f"{'erasing' if self.erase else 'drawing'} {game.terrain[self.terrain].name}"


class Road(OnMap):
    """Erasing takes out the steps that it follows or, in a single hex, all that lead there."""

    do: Literal["route"]
    terrain: str
    hexes: list[str]
    erase: bool = False

    def draw(self, game: Game, sheet: MapDraft) -> str:
        _require(self.terrain, game.terrain, "terrain")
        drawn, routes = _touching(sheet.grid, self.hexes), list(sheet.board.routes.get(self.terrain, ()))
        if self.erase and (followed := route_steps([drawn]) & route_steps(routes)):
            routes = [part for route in routes for part in split(route, followed)]
        elif self.erase:
            routes = routes_without(routes, set(drawn))
        else:
            for stretch in split(drawn, route_steps(routes)):
                _join(routes, stretch)
        sheet.set_routes(self.terrain, routes)
        return f"{'erasing' if self.erase else 'drawing'} {game.terrain[self.terrain].name}"


def _join(routes: list[Route], stretch: Route) -> None:
    """To the end of a route that it carries on, if there is one."""
    for index, route in enumerate(routes):
        for way in (stretch, stretch[::-1]):
            if way[0] == route[-1]:
                routes[index] = route + way[1:]
                return
            if way[-1] == route[0]:
                routes[index] = way + route[1:]
                return
    routes.append(stretch)


class PaintZone(OnMap):
    """A zone that is not there yet is made, with this `name`."""

    do: Literal["zone"]
    zone: Annotated[str, Field(pattern="^[a-z0-9][a-z0-9_]{0,59}$")]
    name: Name
    hexes: list[str]
    erase: bool = False

    def draw(self, game: Game, sheet: MapDraft) -> str:
        hexes = set(_on(sheet.grid, self.hexes))
        was = zone_hexes(sheet.board, self.zone) if self.zone in sheet.board.zones else set()
        now = was - hexes if self.erase else was | hexes
        if now != was:
            sheet.set_zone(self.zone, now, self.name)
        return f"{'erasing' if self.erase else 'painting'} {self.name}"


class Omit(OnMap):
    do: Literal["omit"]
    hexes: list[str]
    erase: bool = False

    def draw(self, game: Game, sheet: MapDraft) -> str:
        hexes, omit = _on(sheet.grid.block, self.hexes), sheet.grid.omit
        _fit(sheet, replace(sheet.grid, omit=omit.difference(hexes) if self.erase else omit.union(hexes)))
        return "putting hexes back" if self.erase else "leaving hexes out"


class Label(OnMap):
    do: Literal["label"]
    hex: str
    name: Words

    def draw(self, game: Game, sheet: MapDraft) -> str:
        (hex_,) = _on(sheet.grid, [self.hex])
        if self.name != sheet.board.labels.get(hex_, ""):
            sheet.set_by_hex((*sheet.keys, "labels"), hex_, self.name or None)
        return f"naming {hex_}"


class Resize(OnMap):
    do: Literal["resize"]
    name: Name
    columns: Side
    rows: Side

    def draw(self, game: Game, sheet: MapDraft) -> str:
        _fit(sheet, replace(sheet.grid, columns=self.columns, rows=self.rows))
        for key in ("name", "columns", "rows"):
            if getattr(self, key) != getattr(sheet.board, key):
                sheet.draft.set((*sheet.keys, key), str(getattr(self, key)))
        return "resizing the map"


def _fit(sheet: MapDraft, grid: Grid) -> None:
    if not any(grid):
        raise BagkitError("that would leave the map no hexes")
    if max(grid.column_numbers[-1], grid.row_numbers[-1]) > limits.MAP_SIDE:
        raise BagkitError(f"no column or row can have a number above {limits.MAP_SIDE}")
    sheet.fit_to(grid)


class NewMap(Stroke):
    """The `staggered` columns sit higher or, with pointy tops, those rows sit to the right."""

    do: Literal["new_map"]
    name: Name
    columns: Side
    rows: Side
    hex_top: Literal["flat", "pointy"] = "flat"
    staggered: Literal["even", "odd"] = "even"
    first_hex: Literal["0101", "0000", "A1"] = "0101"

    def apply(self, game: Game, draft: Draft) -> str:
        unaccented = unicodedata.normalize("NFKD", self.name.lower()).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", unaccented))[:50] or "map"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        id_ = next(id_ for id_ in ids if draft.is_free("maps", id_))
        first = "0" if self.first_hex == "0000" else "1"
        keys = {"name": self.name, "columns": str(self.columns), "rows": str(self.rows), "hex_top": self.hex_top}
        keys["inset_rows" if self.hex_top == "pointy" else "high_columns"] = self.staggered
        keys |= {"numbering": "A1" if self.first_hex == "A1" else "0101", "first_column": first, "first_row": first}
        for key, value in keys.items():
            if Map.model_fields[key].is_required() or value != str(Map.model_fields[key].default):
                draft.set(("maps", id_, key), value)
        return f"starting {self.name}"


class AddTerrain(Stroke):
    do: Literal["add_terrain"]
    terrain: str

    def apply(self, game: Game, draft: Draft) -> str:
        _require(self.terrain, stock_for(game), "stock terrain to add called")
        if not draft.is_free("terrain", self.terrain):
            raise BagkitError(f"the pack already has an entry for '{self.terrain}'")
        entry = stock_entries()[self.terrain]
        draft.set(("terrain", self.terrain), {key: str(node.value) for key, node in entry.entries.items()})
        return f"adding {entry.word('name')}"


class UseMap(OnMap):
    do: Literal["use_map"]
    scenario: str

    def draw(self, game: Game, sheet: MapDraft) -> str:
        _require(self.scenario, game.scenarios, "scenario")
        sheet.draft.set(("scenarios", self.scenario, "map"), self.map)
        return f"moving {game.scenarios[self.scenario].name} to this map"


class MoveUnit(OnMap):
    """From one starting hex to another. No hex stands for the units that have none."""

    do: Literal["place"]
    scenario: str
    side: str
    unit: str
    start: str | None
    end: str | None

    def draw(self, game: Game, sheet: MapDraft) -> str:
        _require(self.scenario, game.scenarios, "scenario")
        _require(self.side, game.scenarios[self.scenario].forces, "side")
        force = game.scenarios[self.scenario].forces[self.side]
        was = Counter(spot.hex for spot in force.at.get(self.unit, ()) for _ in range(spot.number))
        start = parse_hex(self.start or "")
        number = force.units.get(self.unit, 0)
        unplaced = number - was.total() - (1 if self.unit in force.within else 0)
        movable = was[start] if start else unplaced
        if movable <= 0:
            raise BagkitError(f"no '{self.unit}' is there to move")
        now = was - Counter([start] if start else []) + Counter(_on(sheet.grid, [self.end] if self.end else []))
        if now != was:
            self._keep_in_force(sheet.draft, number, now)
            self._pin(sheet, was, now)
        return "moving a unit"

    @property
    def _keys(self) -> tuple[str, ...]:
        return "scenarios", self.scenario, "forces", self.side

    def _keep_in_force(self, draft: Draft, number: int, pinned: Counter[Hex]) -> None:
        """A unit may be in the force only by having a hex."""
        units = draft.written((*self._keys, "units"))
        is_counted = units and (self.unit in units.entries or (isinstance(units.value, str) and number == 1))
        if pinned.total() < number and not is_counted:
            draft.set((*self._keys, "units", self.unit), str(number))

    def _pin(self, sheet: MapDraft, was: Counter[Hex], now: Counter[Hex]) -> None:
        draft, keys = sheet.draft, (*self._keys, "at", self.unit)
        written = draft.written(keys)
        names = [str(sheet.grid.named(*hex_)) for hex_ in sorted(now.elements())]
        if not now and draft.written((*self._keys, "from_stats")):
            # With nothing said here, its stat would place it again.
            draft.set(keys, [])
        elif now and written and written.entries:
            for hex_ in (*(now - was), *(was - now)):
                sheet.set_by_hex(keys, hex_, str(now[hex_]) if now[hex_] else None)
        elif len(names) == 1:
            draft.set(keys, names[0])
        else:
            draft.set_items(keys, names)


_STROKES: TypeAdapter[Stroke] = TypeAdapter(
    Annotated[
        Paint | Line | Road | PaintZone | Omit | Label | Resize | NewMap | AddTerrain | UseMap | MoveUnit,
        Field(discriminator="do"),
    ]
)


def read_stroke(body: bytes) -> Stroke:
    try:
        return _STROKES.validate_json(body)
    except ValidationError as problem:
        detail = problem.errors()[0]
        raise BagkitError(f"{'.'.join(map(str, detail['loc'][1:])) or 'this stroke'}: {detail['msg']}") from None


def _require(id_: str, known: Container[str], what: str) -> None:
    if id_ not in known:
        raise BagkitError(f"there is no {what} '{id_}' now")


def _on(grid: Grid, names: Iterable[str]) -> list[Hex]:
    hexes = []
    for name in names:
        if (hex_ := parse_hex(name)) is None or hex_ not in grid:
            raise BagkitError(f"hex {name} is not on the map now")
        hexes.append(grid.named(*hex_))
    return hexes


def _touching(grid: Grid, names: Iterable[str]) -> Route:
    hexes = _on(grid, names)
    for first, second in pairwise(hexes):
        if second not in grid.around(first):
            raise BagkitError(f"hexes {first} and {second} do not touch")
    return tuple(hexes)
