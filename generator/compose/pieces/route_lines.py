"""The hexes of a route -> the straight links that it is drawn along, in hexes."""

from collections.abc import Container, Iterable, Sequence
from itertools import pairwise, permutations

from generator.compose.pieces.curves import Link, between
from generator.game.hexes import Grid
from generator.pack.scalars import Hex

HexPair = tuple[Hex, Hex]


def route_links(grid: Grid, routes: Iterable[Sequence[Hex]], places: Container[Hex]) -> dict[HexPair, Link]:
    """A zigzag is pulled straight, and an end at the map's edge runs off it, except at one of the `places`."""
    steps = sorted({(min(pair), max(pair)) for route in routes for pair in pairwise(route)})
    joined: dict[Hex, list[Hex]] = {}
    for first, second in steps:
        joined.setdefault(first, []).append(second)
        joined.setdefault(second, []).append(first)
    chords = {hex_: chord for hex_ in joined if hex_ not in places and (chord := _zigzag(grid, joined, hex_))}
    nodes = {hex_: grid.center(hex_) for hex_ in joined}
    for hex_, chord in chords.items():
        # Halfway to the chord is in line with the middles of the hexsides. The ends of a zigzag ease into that.
        is_inside = all(other in chords for other in chord)
        nodes[hex_] = between(nodes[hex_], between(*map(grid.center, chord)), 0.5 if is_inside else 0.25)
    links = {step: (nodes[step[0]], nodes[step[1]]) for step in steps}
    for hex_, others in joined.items():
        if len(others) == 1 and hex_ not in places and (beyond := _way_out(grid, others[0], hex_)):
            links[hex_, beyond] = nodes[hex_], between(nodes[hex_], grid.center(beyond), 1.4)
    return links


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
    """The hex off the map that lies most nearly ahead. A route along the edge leaves only straight on."""
    heading, around = _heading(grid, before, end), grid.around(end)
    turns = (0, 1, -1) if len(grid.neighbors(before)) == 6 else (0,)
    ahead = (around[(heading + turn) % 6] for turn in turns)
    return next((hex_ for hex_ in ahead if hex_ not in grid), None)
