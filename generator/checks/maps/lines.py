"""Rivers and roads that are valid, but most likely not what was meant."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from generator.base.findings import Finding, warning
from generator.base.phrases import listed
from generator.checks.context import Context
from generator.game.hexes import Grid
from generator.game.terrain import idle_cover
from generator.pack.model import Map
from generator.pack.scalars import Hex, Hexside

# The three hexes that meet there.
Corner = frozenset[Hex]
_ROUTE_IDS = ("road", "roads", "rail", "railway", "railroad")


def check_lines(context: Context, board: Map) -> Iterator[Finding]:
    terrain, where = context.game.terrain, context.pack.where
    for id_, hexes in board.hexes.items():
        if hexes and id_ in terrain and (terrain[id_].line in ("road", "rail") or id_ in _ROUTE_IDS):
            message = f"'{id_}' is under 'hexes', so it fills whole hexes and leads nowhere"
            hint = "list its hexes in order under 'routes'"
            yield warning("road-in-hexes", where("maps", board.id, "hexes", id_, key=True), message, hint)
    for id_ in board.hexsides:
        if id_ in terrain and terrain[id_].line == "river" and (gaps := _gaps(context, board, id_)):
            message = f"'{id_}' has a gap at {listed(gaps)}"
            hint = "add what is missing; a ford is a terrain of its own on that hexside"
            yield warning("river-gap", where("maps", board.id, "hexsides", id_, key=True), message, hint)


def check_cover(context: Context) -> Iterator[Finding]:
    for terrain in idle_cover(context.game, context.game.maps.values()):
        message = f"'{terrain.id}' is in no hex, so playtests and odds do not count its Defense"
        hint = "list the hexes that it protects under 'hexes', or take 'defense' out"
        yield warning("idle-cover", context.pack.where("terrain", terrain.id, "defense"), message, hint)


def _gaps(context: Context, board: Map, river: str) -> list[Hexside]:
    """The one or two hexsides that would join the loose ends of two stretches. Ends farther apart are two rivers."""
    grid, terrain = Grid.of(board), context.game.terrain
    if not all(side.first in grid and side.second in grid.neighbors(side.first) for side in board.hexsides[river]):
        return []
    joined: dict[Corner, set[Corner]] = defaultdict(set)
    for side in board.hexsides[river]:
        start, end = _corners(grid, side)
        joined[start].add(end)
        joined[end].add(start)
    seas = (hexes for id_, hexes in board.hexes.items() if id_ in terrain and terrain[id_].line == "shore")
    water = set[Hex]().union(*seas)
    loose = {end for end in joined if len(joined[end]) == 1 and all(h in grid and h not in water for h in end)}
    lined = {side for sides in board.hexsides.values() for side in sides}
    stretch = _stretches(joined)
    gaps: set[Hexside] = set()
    for end in loose:
        near = [([side], corner) for side, corner in _ways_on(grid, end)]
        far = [([*sides, side], corner) for sides, middle in near for side, corner in _ways_on(grid, middle)]
        ways = [sides for sides, corner in (*near, *far) if corner in loose and stretch[corner] != stretch[end]]
        if ways and not lined.intersection(ways[0]):
            gaps.update(ways[0])
    return sorted(gaps)


def _corners(grid: Grid, side: Hexside) -> list[Corner]:
    return [frozenset((*side, third)) for third in grid.around(side.first) if third in grid.around(side.second)]


def _ways_on(grid: Grid, corner: Corner) -> Iterator[tuple[Hexside, Corner]]:
    for first, second in combinations(sorted(corner), 2):
        side = Hexside(first, second)
        yield from ((side, other) for other in _corners(grid, side) if other != corner)


def _stretches(joined: dict[Corner, set[Corner]]) -> dict[Corner, Corner]:
    """For each corner, one that stands for its whole stretch of river."""
    stretch: dict[Corner, Corner] = {}
    for start in joined:
        waiting = [start]
        while waiting:
            if (corner := waiting.pop()) not in stretch:
                stretch[corner] = start
                waiting += joined[corner]
    return stretch
