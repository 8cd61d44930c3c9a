"""A network of straight links -> smooth curves that follow it."""

import math
from collections.abc import Container, Iterable
from itertools import pairwise
from typing import NamedTuple

from generator.game.hexes import Point

Link = tuple[Point, Point]


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Bend(NamedTuple):
    """A parabola from `start` to `end`, drawn toward `corner`."""

    start: Point
    corner: Point
    end: Point

    @property
    def data(self) -> str:
        handles = between(self.start, self.corner, 2 / 3), between(self.end, self.corner, 2 / 3)
        return "M{}C{} {} {}".format(*(f"{x:.3f} {y:.3f}" for x, y in (self.start, *handles, self.end)))

    @property
    def length(self) -> float:
        return math.fsum(math.dist(*pair) for pair in pairwise(self.points))

    @property
    def points(self) -> list[Point]:
        return [self.at(step / 8) for step in range(9)]

    def at(self, share: float) -> Point:
        return between(between(self.start, self.corner, share), between(self.corner, self.end, share), share)


def crossing(link: Link, other: Link) -> Point:
    """Where a link meets the line through another, which must not run the same way."""
    (x, y), (to_x, to_y) = other
    before, after = ((to_x - x) * (end[1] - y) - (to_y - y) * (end[0] - x) for end in link)
    return between(*link, before / (before - after))


def bends(links: Iterable[Link], stops: Container[Point] = ()) -> list[Bend]:
    """Where just two links meet, one curve rounds the corner. Ends, junctions and `stops` keep their point."""
    middles: dict[Point, list[Point]] = {}
    for link in links:
        for node in link:
            middles.setdefault(node, []).append(between(*link))
    curves = []
    for node, ends in middles.items():
        is_rounded = len(ends) == 2 and node not in stops
        curves += [Bend(ends[0], node, ends[1])] if is_rounded else [Bend(end, node, node) for end in ends]
    return curves
