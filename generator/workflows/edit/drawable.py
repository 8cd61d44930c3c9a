"""A map that may have errors -> as much of it as can be drawn, so that it is mended in view."""

from collections.abc import Collection, Mapping
from graphlib import CycleError
from typing import TypeVar

from generator.game.hexes import Grid, zone_hexes
from generator.game.terrain import route_steps
from generator.pack.model import Game, Map
from generator.pack.scalars import Hex
from generator.workflows.edit.map_draft import split

T = TypeVar("T")


def drawable_game(game: Game, board: Map) -> Game:
    """Of the scenarios, which give zones their colors, only those whose sides are known."""
    scenarios = {
        id_: scenario
        for id_, scenario in game.scenarios.items()
        if all(side in game.sides for battle in scenario.battles for side in battle.forces)
    }
    return game.model_copy(update={"maps": game.maps | {board.id: _drawable(game, board)}, "scenarios": scenarios})


def _drawable(game: Game, board: Map) -> Map:
    grid = Grid.of(board)

    def known(by_terrain: Mapping[str, T]) -> list[tuple[str, T]]:
        return [(id_, value) for id_, value in by_terrain.items() if id_ in game.terrain]

    def is_step(hexes: Collection[Hex]) -> bool:
        return all(hex_ in grid for hex_ in hexes) and grid.distance(min(hexes), max(hexes)) == 1

    routes = {}
    for id_, written in known(board.routes):
        broken = {step for step in route_steps(written) if not is_step(step)}
        routes[id_] = tuple(part for route in written for part in split(route, broken))
    sound = {
        "hexes": {id_: tuple(hex_ for hex_ in hexes if hex_ in grid) for id_, hexes in known(board.hexes)},
        "hexsides": {id_: tuple(side for side in sides if is_step(side)) for id_, sides in known(board.hexsides)},
        "routes": routes,
        "labels": {hex_: name for hex_, name in board.labels.items() if hex_ in grid},
        "zones": {id_: zone for id_, zone in board.zones.items() if not _leaves_itself_out(board, id_)},
    }
    return board.model_copy(update=sound)


def _leaves_itself_out(board: Map, id_: str) -> bool:
    try:
        zone_hexes(board, id_)
    except CycleError:
        return True
    return False
