"""A table of each side's options against the others' -> how often each side does best to play each."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import exp, prod

# An option for each side, by its index.
Cell = tuple[int, ...]
# For each side, the share of games in which it plays each of its options.
Shares = list[dict[int, float]]
# How much better one option must do than another to be played e times as often. The table is too rough for less.
_SOFTNESS = 0.03
_LEAST_SHARE = 0.1
_STEPS = 300


def cells_of(shares: Shares) -> list[tuple[Cell, float]]:
    """Each meeting of options, and how often it comes about."""
    return [(cell, prod(map(dict.__getitem__, shares, cell))) for cell in product(*shares)]


def solve(start: Shares, merits: Mapping[Cell, Sequence[float]]) -> Shares:
    """By smooth fictitious play: each side leans, again and again, toward what does best against the others."""
    shares = [dict(own) for own in start]
    for step in range(2, _STEPS):
        for side, own in enumerate(shares):
            gains = dict.fromkeys(own, 0.0)
            for cell, share in cells_of([*shares[:side], dict.fromkeys(own, 1.0), *shares[side + 1 :]]):
                gains[cell[side]] += share * merits[cell][side]
            leaning = _whole({index: exp((gain - max(gains.values())) / _SOFTNESS) for index, gain in gains.items()})
            own.update({index: share + (leaning[index] - share) * 2 / (step + 1) for index, share in own.items()})
    return [_without_the_rare(own) for own in shares]


def _without_the_rare(shares: dict[int, float]) -> dict[int, float]:
    least = min(_LEAST_SHARE, max(shares.values()))
    return _whole({index: share for index, share in shares.items() if share >= least})


def _whole(weights: dict[int, float]) -> dict[int, float]:
    return {index: weight / sum(weights.values()) for index, weight in weights.items()}
