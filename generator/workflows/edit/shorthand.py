"""Hexes -> the fewest words for them, in ranges along a column or a row."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.game.hexes import Grid
from generator.pack.hex_names import range_ends
from generator.pack.scalars import Hex, parse_hex

_SHORTEST_RANGE = 3
_DOWN, _ACROSS = (0, 1), (1, 0)


def hexes_in(grid: Grid, word: str) -> list[Hex]:
    """A hex or a range, as typed."""
    if hex_ := parse_hex(word):
        return [hex_]
    return [hex_ for ends in pairwise(range_ends(word)) for hex_ in grid.lattice.line(*ends)]


def as_set(grid: Grid, hexes: set[Hex], typed: Sequence[str]) -> list[str]:
    """The `typed` words stay as they are, unless they lose a hex, or a new range takes in all of theirs."""
    kept = {word: own for word in typed if (own := set(hexes_in(grid, word))) <= hexes}
    new = hexes.difference(*kept.values())
    options = [_regrouped(grid, hexes, new, kept, ways) for ways in ((_DOWN, _ACROSS), (_ACROSS, _DOWN))]
    words = min(options, key=len)

    def order(word: str) -> list[Hex]:
        return hexes_in(grid, word)[:1]

    return sorted(words, key=order) if list(typed) == sorted(typed, key=order) else words


def _regrouped(
    grid: Grid, hexes: set[Hex], new: set[Hex], kept: dict[str, set[Hex]], ways: Iterable[tuple[int, int]]
) -> list[str]:
    runs: list[list[Hex]] = []
    left = set(new)
    for way in ways:
        for hex_ in sorted(left):
            if hex_ in left and len(run := _run_through(hexes, hex_, way)) >= _SHORTEST_RANGE:
                runs.append(run)
                left.difference_update(run)
    covered = set[Hex]().union(*runs)
    staying = [word for word, own in kept.items() if not own <= covered]
    spoken_for = set[Hex]().union(*(kept[word] for word in staying))
    words = []
    for run in runs:
        # No hex is listed twice, so a run that crosses another is written in parts.
        words += as_route(grid, [hex_ for hex_ in run if hex_ not in spoken_for])
        spoken_for.update(run)
    return staying + words + [str(grid.named(*hex_)) for hex_ in sorted(left)]


def _run_through(hexes: set[Hex], hex_: Hex, way: tuple[int, int]) -> list[Hex]:
    across, down = way
    while (before := Hex(hex_.column - across, hex_.row - down)) in hexes:
        hex_ = before
    run = [hex_]
    while (after := Hex(run[-1].column + across, run[-1].row + down)) in hexes:
        run.append(after)
    return run


def as_route(grid: Grid, route: Sequence[Hex]) -> list[str]:
    words, start = [], 0
    while start < len(route):
        end = start
        while end + 1 < len(route) and _is_straight(route[start : end + 2]):
            end += 1
        if end - start + 1 < _SHORTEST_RANGE:
            end = start
        words.append("-".join(str(grid.named(*route[at])) for at in sorted({start, end})))
        start = end + 1
    return words


def _is_straight(hexes: Sequence[Hex]) -> bool:
    steps = {(after.column - before.column, after.row - before.row) for before, after in pairwise(hexes)}
    return len(steps) == 1 and sum(map(abs, steps.pop())) == 1
