"""Counts of games -> how far the true figure may be from the one that was seen, 19 times in 20."""

from math import sqrt
from typing import NamedTuple

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def rate(count: int, games: int) -> Estimate:
    """With Wilson's interval, which is still sound at 0% and 100%."""
    if not games:
        return Estimate(0.0, 0.0, 1.0)
    seen, weight = count / games, games + _Z**2
    middle = (count + _Z**2 / 2) / weight
    reach = _Z * sqrt(count * (1 - seen) + _Z**2 / 4) / weight
    return Estimate(seen, max(0.0, min(seen, middle - reach)), min(1.0, max(seen, middle + reach)))


def paired_change(gained: int, lost: int, games: int) -> Estimate:
    """Of `games` seeds, each played twice, a side won `gained` only in the new version and `lost` only in the old.

    This is Bonett and Price's interval. It adds one game each way, so a few games never look certain.
    """
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (games + 2))
    seen = (gained - lost) / games
    return Estimate(seen, max(-1.0, min(seen, up - down - reach)), min(1.0, max(seen, up - down + reach)))
