"""One map of a pack -> what the editor's page shows: its state as plain data, its pictures and its findings."""

import hashlib
import json
import re
from collections import Counter
from functools import cached_property

from generator.base.findings import Finding, by_place
from generator.checks.waivers import waive
from generator.compose.pieces.counters.designs import designs
from generator.compose.pieces.counters.face import FacePainter
from generator.compose.pieces.maps.hex_map import HEX_PER_COUNTER, MARGIN, draw_hexes
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.parts import Known, MapPainter
from generator.compose.pieces.maps.picture import backdrop
from generator.compose.pieces.maps.terrain import swatch
from generator.compose.pieces.maps.zones import DrawnZone, drawn_zones
from generator.compose.text.prose import Prose
from generator.compose.theme import style_of
from generator.game.battle import unpinned
from generator.game.hexes import Grid
from generator.game.selectors import component
from generator.graphics.drawing import Drawing, moved
from generator.graphics.writers.svg import svg_picture
from generator.kit import check_rules, settings_for
from generator.pack.model import Force, Scenario, Terrain, Zone
from generator.pack.pack import Pack
from generator.pack.scalars import parse_hex
from generator.workflows import web_board
from generator.workflows.edit.drawable import drawable_game
from generator.workflows.edit.mosaic import Mosaic, Tile
from generator.workflows.edit.stock import layer_of, stock_for
from generator.workflows.watch.preview import with_excerpt

_HEX = re.compile(r"\b(?:[0-9]{4}|[A-Z]{1,2}[0-9]{1,2})\b")
_MOST_FINDINGS = 100
_SWATCH = 8


class Easel:
    """It goes on from the drawings of the `last` one, if only what lies on the map has changed since."""

    def __init__(self, pack: Pack, map_id: str, last: "Easel | None" = None) -> None:
        self.pack = pack
        self._game = drawable_game(pack.game, pack.game.maps[map_id])
        self.board = self._game.maps[map_id]
        self._grid = Grid.of(self.board)
        self._found_in_drawing: list[Finding] = []
        self._style = style_of(pack, settings_for(pack, {}), self._found_in_drawing)
        self._theme = _digest(pack.values["theme"], pack.values["files"], pack.game.print.model_dump())
        self._basis: object = (map_id, self._grid, self._theme)
        self._known: Known = {}
        self._mosaic: Mosaic | None = None
        if last and last._basis == self._basis:
            self._known, self._mosaic = last._known, last._mosaic

    @cached_property
    def _zones(self) -> list[DrawnZone]:
        return drawn_zones(self._style.palette, self._game, self.board)

    @cached_property
    def _stock(self) -> dict[str, Terrain]:
        return stock_for(self._game)

    @cached_property
    def version(self) -> str:
        """It changes whenever the tiles may have."""
        colors = [(zone.id, zone.color) for zone in self._zones]
        return _digest(self.board.id, self._theme, self.pack.values["maps"], self.pack.values["terrain"], colors)

    def state(self) -> dict[str, object]:
        """The address of a swatch or a counter changes when its picture does."""
        board, game, theme = self.board, self._game, self._theme
        uses = {id_: layer_of(game, terrain) for id_, terrain in (game.terrain | self._stock).items()}
        looks = terrain_looks(self._style, game)

        def swatch_of(id_: str, terrain: Terrain) -> dict[str, object]:
            address = f"swatches/{board.id}/{id_}.svg?{_digest(theme, terrain.model_dump(mode='json'), uses[id_])}"
            return {"id": id_, "name": terrain.name, "layer": uses[id_], "swatch": address}

        return {
            "id": board.id,
            "name": board.name,
            "columns": board.columns,
            "rows": board.rows,
            "is_inherited": not self.pack.is_own(board),
            "geometry": web_board.geometry(board, self._style.counter_size * HEX_PER_COUNTER),
            "picture": self.version,
            "painting": board.picture and f"paintings/{board.id}.svg?{_digest(theme, board.picture, self._grid.size)}",
            "terrain": [
                swatch_of(id_, terrain) | {"color": looks[id_].edge if uses[id_] == "hexes" else looks[id_].color}
                for id_, terrain in game.terrain.items()
            ],
            "stock": [swatch_of(id_, terrain) for id_, terrain in self._stock.items()],
            "hexes": {id_: list(map(str, hexes)) for id_, hexes in board.hexes.items()},
            "hexsides": {id_: list(map(str, sides)) for id_, sides in board.hexsides.items()},
            "labels": {str(hex_): name for hex_, name in board.labels.items()},
            "zones": [self._zone(zone) for zone in board.zones.values()],
            "scenarios": [self._scenario(scenario) for scenario in game.scenarios.values()],
        }

    def _zone(self, zone: Zone) -> dict[str, object]:
        """One that has no hexes is not drawn, but can be painted again."""
        drawn = next((each for each in self._zones if each.id == zone.id), None)
        color, hexes = (drawn.color, drawn.hexes) if drawn else (self._style.palette.accent, set())
        return {"id": zone.id, "name": zone.label, "color": color, "hexes": sorted(map(str, hexes))}

    def _scenario(self, scenario: Scenario) -> dict[str, object]:
        is_here = scenario.map == self.board.id
        forces = [self._force(side, force) for side, force in scenario.forces.items()] if is_here else []
        return {"id": scenario.id, "name": scenario.name, "is_here": is_here, "forces": forces}

    def _force(self, side: str, force: Force) -> dict[str, object]:
        units, loose, values = [], unpinned(force), self.pack.values
        for id_ in force.units:
            if (unit := component(self._game, id_)) and (id_ in force.at or id_ not in force.pool):
                pinned = Counter(str(spot.hex) for spot in force.at.get(id_, ()) for _ in range(spot.number))
                version = _digest(unit.model_dump(mode="json"), values["sides"], values["files"], values["faces"])
                counter = f"counters/{self.board.id}/{side}/{id_}.svg?{version}"
                spare = 0 if id_ in force.pool else loose[id_]
                units.append({"id": id_, "name": unit.name, "counter": counter, "at": pinned, "spare": spare})
        return {"id": side, "name": self._game.sides[side].name, "units": units}

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        """By address. Terrain is drawn even where a picture will take its place, or no stroke could be seen."""
        drawn = draw_hexes(self._style, self._game, self.board.model_copy(update={"picture": None}), self._known)
        self._mosaic = self._mosaic or Mosaic(drawn)
        return {f"tiles/{tile.name}.svg": tile for tile in self._mosaic.tiles(drawn)}

    def painting(self) -> bytes | None:
        """The map's own picture, in its place on the board."""
        if not self.board.picture:
            return None
        frame = MapPainter(self.board, self._style.counter_size * HEX_PER_COUNTER).frame
        shapes = moved(backdrop(self._style, self.board.picture, frame), MARGIN, MARGIN)
        return svg_picture(Drawing(frame.width + 2 * MARGIN, frame.height + 2 * MARGIN, (shapes,)))

    def swatch(self, id_: str) -> bytes | None:
        terrain = self._game.terrain | self._stock
        if id_ not in terrain:
            return None
        # A swatch is drawn in the way that a map uses its terrain, so it is given one that does.
        layers = {"hexes": {}, "hexsides": {}, "routes": {}, layer_of(self._game, terrain[id_]): {id_: ()}}
        sample = {"terrain": {id_: terrain[id_]}, "maps": {self.board.id: self.board.model_copy(update=layers)}}
        game = self._game.model_copy(update=sample)
        return svg_picture(swatch(self._style, game, terrain_looks(self._style, game)[id_], _SWATCH))

    def counter(self, side: str, id_: str) -> bytes | None:
        if side not in self._game.sides or not (unit := component(self._game, id_)):
            return None
        front = designs(self._style.palette, Prose(self.pack, []), unit, side)[0]
        return svg_picture(FacePainter(self._style, front).face().drawing)

    def findings(self) -> list[dict[str, object]]:
        """All but those of laying out the kit, which the preview has. Those on this map have `hexes`."""
        found = by_place(waive(self.pack, [*self._checked, *self._found_in_drawing], complete=False))
        shown = [with_excerpt(each) | {"hexes": self._hexes_of(each)} for each in found if each.severity != "note"]
        return sorted(shown, key=lambda each: (each["severity"] != "error", not each["hexes"]))[:_MOST_FINDINGS]

    @cached_property
    def _checked(self) -> list[Finding]:
        return check_rules(self.pack)

    def _hexes_of(self, finding: Finding) -> list[str]:
        keys = finding.place.keys
        battle = self._game.scenarios.get(str(keys[1])) if keys[:1] == ("scenarios",) and keys[1:] else None
        if keys[:2] != ("maps", self.board.id) and not (battle and battle.map == self.board.id):
            return []
        node = self.pack.tree.at(keys)
        written = [*map(str, keys[2:]), node.value if node and isinstance(node.value, str) else ""]
        hexes = (parse_hex(name) for name in _HEX.findall(" ".join([finding.message, *written]).upper()))
        return sorted({str(self._grid.named(*hex_)) for hex_ in hexes if hex_ and hex_ in self._grid.block})


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()[:12]
