"""A map and its terrain -> the board, and what each step on it costs each sort of unit."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import lcm
from typing import Any

from generator.game.hexes import Grid, zone_hexes
from generator.game.terrain import MapTerrain, is_closed, value_for
from generator.pack.model import Fighter, Game, Map, Terrain
from generator.pack.scalars import Hex
from generator.play.core.board import OFF_MAP


@lru_cache(maxsize=8)
def _board_of(grid: Grid) -> dict[str, Any]:
    """Every battle and example on a map needs it."""
    index = {hex_: number for number, hex_ in enumerate(grid)}
    places = [grid.lattice.place(hex_) for hex_ in index]
    axes = [
        [file for file, _ in places],
        [(halves - file) // 2 for file, halves in places],
        [(halves - file) // 2 + file for file, halves in places],
    ]
    return {
        "names": [str(hex_) for hex_ in index],
        "around": [[index.get(other, OFF_MAP) for other in grid.around(hex_)] for hex_ in index],
        "axes": [[value - least for value in axis] for axis, least in zip(axes, map(min, axes), strict=True)],
    }


class MapData:
    """A hex is its `index`. A point of Move has enough ticks to make every cost whole."""

    def __init__(self, game: Game, map_: Map, grid: Grid | None = None) -> None:
        self._map = map_
        self._grid = grid or Grid.of(map_)
        self._kinds = [game.terrain[id_] for id_ in sorted(map_.terrain_ids)]
        self._sorts: dict[object, int] = {}
        self.terrain = MapTerrain(game, map_)
        self.hexes = list(self._grid)
        self.index = {hex_: index for index, hex_ in enumerate(self.hexes)}
        self.point = lcm(*(cost.denominator for kind in self._kinds for cost in kind.cost.values()))
        self.mobilities: list[dict[str, Any]] = []

    def as_json(self) -> dict[str, Any]:
        """Ask for it last, since it has the mobilities that have been asked for."""
        grounds = {tuple(kind.id for kind in kinds): index for index, kinds in enumerate(self.grounds)}
        return {
            "board": self.board(),
            "is_pointy": self._grid.top.is_pointy,
            "zones": {id_: self.indexes(zone_hexes(self._map, id_)) for id_ in self._map.zones},
            "ground": [grounds[tuple(kind.id for kind in self.terrain.in_hex.get(hex_, ()))] for hex_ in self.hexes],
            "mobilities": self.mobilities,
        }

    def indexes(self, hexes: Iterable[Hex]) -> list[int]:
        return sorted(self.index[hex_] for hex_ in hexes)

    @cached_property
    def grounds(self) -> list[list[Terrain]]:
        """Each mix of terrain that some hex has, starting with none."""
        mixes = {tuple(kind.id for kind in kinds): kinds for kinds in ([], *self.terrain.in_hex.values())}
        return [mixes[ids] for ids in sorted(mixes)]

    def board(self) -> dict[str, Any]:
        return _board_of(self._grid) | {"point": self.point}

    def mobility(self, unit: Fighter) -> int:
        """Its index in `mobilities`. Units that the terrain treats alike share one."""
        sort = tuple((is_closed(kind, unit), value_for(kind.cost, unit)) for kind in self._kinds)
        if sort not in self._sorts:
            self._sorts[sort] = len(self.mobilities)
            self.mobilities.append(self._mobility(unit))
        return self._sorts[sort]

    def _mobility(self, unit: Fighter) -> dict[str, Any]:
        terrain, steps = self.terrain, []
        lined = {*terrain.on_side, *terrain.routes}

        def ticks(start: Hex, end: Hex) -> int:
            return int((terrain.step_cost(unit, start, end) or 0) * self.point)

        for end in set(terrain.in_hex).union(*lined):
            # With no hexside or route on the way, a hex costs the same from anywhere.
            usual = ticks(end, end)
            for start in self._grid.neighbors(end):
                if (cost := ticks(start, end) if frozenset((start, end)) in lined else usual) != self.point:
                    steps.append([self.index[start], self.index[end], cost])
        closed = (hex_ for hex_ in terrain.in_hex if not terrain.can_stand(unit, hex_))
        return {"closed": self.indexes(closed), "steps": sorted(steps)}
