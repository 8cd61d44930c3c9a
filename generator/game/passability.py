"""A map and its terrain -> where a unit may stand, and where it can get to. The engine's board finds the paths."""

from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from generator.game.hexes import Grid, zone_hexes
from generator.game.rulebook.maps import MapData
from generator.game.selectors import fighters_by_id
from generator.game.terrain import MapTerrain
from generator.pack.model import Fighter, Game, Map
from generator.pack.scalars import Hex
from generator.play.core.board import UNREACHABLE, Board, Mobility, Reachable, bits, members
from generator.play.core.containers import Memo

# As on the engine's board, a set of hexes is the bits of one integer.
Hexes = int


def union(sets: Iterable[Hexes]) -> Hexes:
    return reduce(or_, sets, 0)


def closed_hexes(game: Game, board: Map) -> dict[Hex, str]:
    """The hexes that no unit may enter, each with the terrain that closes it. An unknown terrain leaves all open."""
    if not set(board.terrain_ids) <= game.terrain.keys():
        return {}
    ground = MapTerrain(game, board)
    return {
        hex_: terrain.id
        for hex_, terrains in ground.in_hex.items()
        for terrain in terrains
        if terrain.barrier and not terrain.open_to and hex_ not in ground.on_a_route
    }


class TerrainMap:
    """Its board has the hexes that the map leaves out too, since a shot flies over them."""

    def __init__(self, game: Game, map_: Map) -> None:
        self._data = MapData(game, map_, Grid.of(map_).block)
        self._omitted = self.hexes(map_.omitted)
        self.everywhere = ((1 << len(self._data.hexes)) - 1) & ~self._omitted
        self._zones = Memo[str, Hexes](lambda id_: self.hexes(zone_hexes(map_, id_)))
        units = fighters_by_id(game)
        self._sorts = Memo[str, int](lambda id_: self._data.mobility(units[id_]))
        self._mobilities = Memo[int, Mobility](lambda sort: Mobility(self._board, **self._data.mobilities[sort]))
        self._islands = Memo[Mobility, list[Hexes]](lambda _: [])
        self._moves = Memo[tuple[Mobility, Hexes, int], Hexes](lambda move: self._spread(*move).hexes)
        self._rings = Memo[Hexes, list[Hexes]](self._rings_around, 50)

    @cached_property
    def _board(self) -> Board:
        return Board(**self._data.board())

    @cached_property
    def _flight(self) -> Mobility:
        return Mobility(self._board, closed=[], steps=[])

    def hexes(self, hexes: Iterable[Hex]) -> Hexes:
        return bits(self._data.index[hex_] for hex_ in hexes if hex_ in self._data.index)

    def first(self, hexes: Hexes) -> Hex:
        return self._data.hexes[next(members(hexes))]

    def zone(self, *ids: str) -> Hexes:
        """The hexes in any of these zones."""
        return union(self._zones[id_] for id_ in ids)

    def mobility(self, unit: Fighter) -> Mobility:
        return self._mobilities[self._sorts[unit.id]]

    def open_hexes(self, unit: Fighter, hexes: Hexes) -> Hexes:
        return hexes & self.mobility(unit).open

    def roamed(self, unit: Fighter, starts: Hexes) -> Hexes:
        """Where it can get to, given time. Each island of connected ground is searched once."""
        mobility = self.mobility(unit)
        found = union(island for island in self._islands[mobility] if island & starts)
        while rest := starts & mobility.open & self.everywhere & ~found:
            island = self._spread(mobility, 1 << next(members(rest)), UNREACHABLE).hexes
            self._islands[mobility].append(island)
            found |= island
        return found

    def after_moves(self, mobility: Mobility, starts: Hexes, moves: Iterable[int], by_way_of: Hexes | None) -> Hexes:
        """Where moves of so many points lead. Points left over from one are lost."""
        here, beyond = starts & mobility.open, 0
        for points in moves:
            ticks = points * self._board.point
            if by_way_of:
                layers = self._spread(mobility, here, ticks).by_cost
                onward = (self._moves[mobility, hexes & by_way_of, ticks - spent] for spent, hexes in layers)
                beyond = self._moves[mobility, beyond, ticks] | union(onward)
            here = self._moves[mobility, here, ticks]
        return here if by_way_of is None else beyond

    def _spread(self, mobility: Mobility, starts: Hexes, ticks: int) -> Reachable:
        return mobility.spread(starts, 0, ticks, blocked=self._omitted)

    def within(self, hexes: Hexes, distance: int) -> Hexes:
        """Of any of these, as a shot flies."""
        return union(self._rings[hexes][: distance + 1])

    def distance(self, hexes: Hexes, others: Hexes) -> int:
        """Between the nearest two."""
        return next(distance for distance, ring in enumerate(self._rings[hexes]) if ring & others)

    def _rings_around(self, hexes: Hexes) -> list[Hexes]:
        return [ring for _, ring in self._flight.spread(hexes, 0, UNREACHABLE, blocked=0).by_cost]
