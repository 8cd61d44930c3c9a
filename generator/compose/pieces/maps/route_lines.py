"""The hexes of a route -> the straight links that it is drawn along, in hexes."""

import math
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise, permutations

from generator.compose.pieces.maps.curves import Link, between
from generator.game.hexes import Grid, Point
from generator.pack.scalars import Hex

HexPair = tuple[Hex, Hex]


def route_steps(routes: Iterable[Sequence[Hex]]) -> list[HexPair]:
    """Each step once, whichever way it was written."""
    return sorted({(min(pair), max(pair)) for route in routes for pair in pairwise(route)})


def route_links(
    grid: Grid, routes: Iterable[Sequence[Hex]], places: Container[Hex], aside: Point
) -> dict[HexPair, Link]:
    """A zigzag is pulled straight, and an end at the map's edge runs off it, except at one of the `places`.

    The whole route is drawn `aside` from the middles of its hexes.
    """
    steps = route_steps(routes)
    joined: dict[Hex, list[Hex]] = {}
    for first, second in steps:
        joined.setdefault(first, []).append(second)
        joined.setdefault(second, []).append(first)
    chords = {hex_: chord for hex_ in joined if hex_ not in places and (chord := _zigzag(grid, joined, hex_))}
    nodes = {hex_: grid.center(hex_) for hex_ in joined}
    for hex_, (before, after) in chords.items():
        (x, y), target = nodes[hex_], between(grid.center(before), grid.center(after))
        adds_to_aside = (target[0] - x) * aside[0] + (target[1] - y) * aside[1] > math.hypot(*aside) / 4
        is_an_end = before not in chords or after not in chords
        # Halfway is in line with the middles of the hexsides. At an end, that could cut the corner of another hex.
        nodes[hex_] = between((x, y), target, 0.25 if adds_to_aside and is_an_end else 0.5)
    links = {step: (nodes[step[0]], nodes[step[1]]) for step in steps}
    for hex_, others in joined.items():
        if len(others) == 1 and hex_ not in places and (beyond := _way_out(grid, others[0], hex_)):
            links[hex_, beyond] = nodes[hex_], between(nodes[hex_], grid.center(beyond), 1.4)

    def shifted(point: Point) -> Point:
        return point[0] + aside[0], point[1] + aside[1]

    return {step: (shifted(start), shifted(end)) for step, (start, end) in links.items()}


def _heading(grid: Grid, start: Hex, end: Hex) -> int:
    return grid.around(start).index(end)


def _zigzag(grid: Grid, joined: dict[Hex, list[Hex]], hex_: Hex) -> HexPair | None:
    """The hexes before and after this one, if the route turns a little here and turns back in one of them."""
    if any(grid.around(hex_)[_heading(grid, other, hex_)] in joined[hex_] for other in joined[hex_]):
        return None
    for before, after in permutations(sorted(joined[hex_]), 2):
        heading, onward = _heading(grid, before, hex_), _heading(grid, hex_, after)
        turn = onward - heading
        turns_back = grid.around(after)[heading] in joined[after]
        is_in_a_curve = grid.around(before)[(heading - turn + 3) % 6] in joined[before]
        if turn % 6 in (1, 5) and turns_back and not is_in_a_curve:
            return before, after
    return None


def _way_out(grid: Grid, before: Hex, end: Hex) -> Hex | None:
    """The hex off the map that lies most nearly ahead."""
    heading, around = _heading(grid, before, end), grid.around(end)
    ahead = (around[(heading + turn) % 6] for turn in (0, 1, -1))
    return next((hex_ for hex_ in ahead if hex_ not in grid), None)
