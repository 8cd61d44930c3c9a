"""Results -> marks for the page's charts. Places are percentages, so a chart fits any width with its text unscaled."""

import math
from collections import Counter
from typing import NamedTuple

from generator.base.phrases import plural
from generator.graphics.palette import Palette
from generator.workflows.playtest.intervals import Estimate
from generator.workflows.playtest.naming import percent, percent_range, points, points_range, team
from generator.workflows.playtest.results import BattleResult

_MOST_COLUMNS = 30
_MOST_LABELS = 10


class Bar(NamedTuple):
    """It runs from its chart's `zero` to the estimate."""

    name: str
    color: str
    at: Estimate
    figure: str


class Bars(NamedTuple):
    """`ticks` are the labels at the left, in the middle and at the right."""

    caption: str
    zero: float
    ticks: tuple[str, str, str]
    bars: list[Bar]


class Column(NamedTuple):
    """`label` is empty where there is no room for one."""

    height: float
    label: str
    figure: str


class Histogram(NamedTuple):
    caption: str
    top: str
    columns: list[Column]


class Curves(NamedTuple):
    """Each of `lines` has a bar for every value, named for its team."""

    path: str
    labels: list[str]
    lines: list[list[Bar]]


def _placed(estimate: Estimate, least: float = 0, most: float = 1) -> Estimate:
    return Estimate(*(round(100 * (value - least) / (most - least), 2) for value in estimate))


def _win_bar(result: BattleResult, palette: Palette, side: str) -> Bar:
    wins = result.win_rate(side)
    figure = f"{percent(wins.value)} (likely {percent_range(wins)})"
    return Bar(team(result, side), palette.scheme(side).deep, _placed(wins), figure)


def win_bars(result: BattleResult, palette: Palette) -> Bars:
    bars = [_win_bar(result, palette, side) for side in result.teams]
    return Bars("Games won. The black line is the likely range.", 0, ("0%", "50%", "100%"), bars)


def change_bars(result: BattleResult, palette: Palette) -> Bars:
    changes = {side: result.change(side) for side in result.teams}
    reach = max(1, math.ceil(10 * max(abs(value) for change in changes.values() for value in change))) / 10
    bars = []
    for side, change in changes.items():
        figure = f"{points(change.value)} (likely {points_range(change)})"
        bars.append(Bar(team(result, side), palette.scheme(side).deep, _placed(change, -reach, reach), figure))
    caption = "The change, in points. Where the black line crosses 0, it is not clear."
    return Bars(caption, 50, (points(-reach), "0", points(reach)), bars)


def curves(results: list[BattleResult], palette: Palette) -> Curves:
    varied = [result.varied for result in results if result.varied]
    lines = [[_win_bar(result, palette, side) for result in results] for side in results[0].teams]
    return Curves(varied[0].path, _thinned([str(one.value) for one in varied]), lines)


def histogram(caption: str, counts: Counter[int]) -> Histogram:
    """Where there are many values, a column takes in several."""
    least, most = min(counts), max(counts)
    span = math.ceil((most - least + 1) / _MOST_COLUMNS)
    starts = range(least, most + 1, span)
    games = Counter(dict.fromkeys(starts, 0))
    for value, count in counts.items():
        games[value - (value - least) % span] += count
    tallest, columns = max(games.values()), []
    for start, label in zip(starts, _thinned(list(map(str, starts))), strict=True):
        values = f"{start} to {start + span - 1}" if span > 1 else start
        height = round(100 * games[start] / tallest, 2)
        columns.append(Column(height, label, f"{values}: {plural(games[start], 'game')}"))
    return Histogram(caption, plural(tallest, "game"), columns)


def _thinned(labels: list[str]) -> list[str]:
    every = math.ceil(len(labels) / _MOST_LABELS)
    return ["" if index % every else label for index, label in enumerate(labels)]
