"""The hexes of a route -> the straight links that it is drawn along, in hexes."""

from collections.abc import Container, Iterable, Sequence
from itertools import pairwise, permutations

from generator.compose.pieces.curves import Link, between
from generator.game.hexes import Grid, Point
from generator.pack.scalars import Hex

HexPair = tuple[Hex, Hex]


def route_links(grid: Grid, routes: Iterable[Sequence[Hex]], places: Container[Hex]) -> dict[HexPair, Link]:
    """A zigzag is pulled straight, and an end at the map's edge runs off it, except at one of the `places`."""
    steps = sorted({(min(pair), max(pair)) for route in routes for pair in pairwise(route)})
    joined: dict[Hex, list[Hex]] = {}
    for first, second in steps:
        joined.setdefault(first, []).append(second)
        joined.setdefault(second, []).append(first)
    nodes = {hex_: grid.center(hex_) if hex_ in places else _node(grid, joined, hex_) for hex_ in joined}
    links = {step: (nodes[step[0]], nodes[step[1]]) for step in steps}
    for hex_, others in joined.items():
        if len(others) == 1 and hex_ not in places and (beyond := _way_out(grid, others[0], hex_)):
            links[hex_, beyond] = nodes[hex_], between(nodes[hex_], grid.center(beyond), 1.4)
    return links


def _heading(grid: Grid, start: Hex, end: Hex) -> int:
    return grid.around(start).index(end)


def _node(grid: Grid, joined: dict[Hex, list[Hex]], hex_: Hex) -> Point:
    """The hex's center; or in a zigzag, a point on the line through the middles of the hexsides that it crosses."""
    center = grid.center(hex_)
    if any(grid.around(hex_)[_heading(grid, other, hex_)] in joined[hex_] for other in joined[hex_]):
        return center
    for before, after in permutations(sorted(joined[hex_]), 2):
        heading = _heading(grid, before, hex_)
        is_gentle = (heading - _heading(grid, hex_, after)) % 6 in (1, 5)
        if is_gentle and grid.around(after)[heading] in joined[after]:
            return between(center, between(grid.center(before), grid.center(after)))
    return center


def _way_out(grid: Grid, before: Hex, end: Hex) -> Hex | None:
    """The hex off the map that lies most nearly ahead. A route along the edge leaves only straight on."""
    heading, around = _heading(grid, before, end), grid.around(end)
    turns = (0, 1, -1) if len(grid.neighbors(before)) == 6 else (0,)
    ahead = (around[(heading + turn) % 6] for turn in turns)
    return next((hex_ for hex_ in ahead if hex_ not in grid), None)
