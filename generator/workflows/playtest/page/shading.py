"""What is laid over a report's maps: shades and dots for counts by hex, and lines for plans."""

import math
from collections import Counter
from typing import Any, NamedTuple

from generator.workflows.playtest.results import PlayedPlan

_OPACITIES = (0.16, 0.34, 0.52, 0.7, 0.88)
# The least visits in a game for each shade past the first. They are the same on every map, so that maps compare.
_STEPS = (0.25, 0.5, 1, 2)
_LARGEST_DOT = 0.36
_NAMED = 3


class Shade(NamedTuple):
    opacity: float
    label: str
    path: str


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    label: str


class Shading(NamedTuple):
    """`busiest` and `deadliest` name the top hexes, for a reader who cannot see the map."""

    shades: list[Shade]
    dots: list[Dot]
    busiest: list[str]
    deadliest: list[str]


def shade(
    geometry: dict[str, Any], visits: Counter[str], deaths: Counter[str], games: int, most_deaths: int
) -> Shading:
    """A dot's area is its share of `most_deaths`."""
    outlines = ["" for _ in _OPACITIES]
    centers = {hex_: (x, y) for hex_, x, y in geometry["hexes"]}
    for hex_, number in sorted(visits.items()):
        level = sum(number / games >= step for step in _STEPS)
        x, y = centers[hex_]
        outlines[level] += (
            "M" + "L".join(f"{x + right:.1f} {y + down:.1f}" for right, down in geometry["corners"]) + "Z"
        )
    labels = [f"under {_STEPS[0]:g}", *(f"{step:g}+" for step in _STEPS)]
    dots = []
    for hex_, number in sorted(deaths.items()):
        radius = round(geometry["across"] * _LARGEST_DOT * math.sqrt(number / most_deaths), 2)
        dots.append(Dot(*centers[hex_], radius, f"{hex_}: {number:,} destroyed"))
    return Shading(list(map(Shade, _OPACITIES, labels, outlines)), dots, _top(visits), _top(deaths))


def _top(counts: Counter[str]) -> list[str]:
    ranked = sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))
    return [f"{hex_} ({number:,})" for hex_, number in ranked[:_NAMED]]


class DrawnPlan(NamedTuple):
    """`path` is a line through the hexes that follow one another, with a dot for each that stands alone."""

    words: str
    share: float
    path: str
    start: tuple[float, float] | None


def draw_plan(geometry: dict[str, Any], plan: PlayedPlan) -> DrawnPlan:
    centers = {hex_: (x, y) for hex_, x, y in geometry["hexes"]}
    points, path = [centers[hex_] for hex_ in plan.hexes], ""
    for before, (x, y) in zip([(math.inf, math.inf), *points], points, strict=False):
        is_next = math.dist(before, (x, y)) < 1.1 * geometry["across"]
        path += f"L{x} {y}" if is_next else f"M{x} {y}h0"
    return DrawnPlan(plan.words, plan.share, path, points[0] if points else None)
