"""Some guns and a target -> the ways to pool them, and which of those to fire first."""

from math import ceil
from typing import NamedTuple

from generator.play.bots.ogre.values import Values

_MOST_TOTALS = 200
# The Attack, price and number of each gun; the Defense and die modifier; and what a D is worth beside an X.
PoolKey = tuple[tuple[tuple[int, float, int], ...], int, int, float]


class Pool(NamedTuple):
    """It takes this `share` of the target's worth on average, for a `price`. `counts` says how many of each gun."""

    share: float
    price: float
    counts: tuple[int, ...]


def pools_of(values: Values, key: PoolKey) -> list[Pool]:
    """The one that pays best for its price, and then the cheapest way to make each surer attack."""
    guns, defense, modifier, d_share = key
    enough = max(1, ceil(values.book.table.columns[-1].least * defense))
    cheapest: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, ())}
    for attack, price, most in guns:
        grown: dict[int, tuple[float, tuple[int, ...]]] = {}
        for total, (paid, counts) in sorted(cheapest.items())[:_MOST_TOTALS]:
            for count in range(min(most, _MOST_TOTALS) + 1):
                new = min(total + attack * count, enough)
                if new not in grown or paid + price * count < grown[new][0]:
                    grown[new] = paid + price * count, (*counts, count)
                if new == enough:
                    break
        cheapest = grown
    by_share: dict[float, Pool] = {}
    for total, (paid, counts) in sorted(cheapest.items(), key=lambda entry: entry[1]):
        x, d = values.chances[total, defense, modifier]
        if total and (share := x + d * d_share):
            by_share.setdefault(share, Pool(share, paid, counts))
    if not by_share:
        return []
    # Of two pools with the same rate, the larger is the surer.
    best = max(by_share.values(), key=lambda pool: pool.share / (pool.price + 0.5))
    return [best, *(pool for pool in by_share.values() if pool.share > best.share)]


def surest(pools: list[Pool], budget: float, elsewhere: float) -> Pool:
    """Small attacks save guns for other targets, but all of them may miss. So a prize is worth a sure attack.

    `budget` is the price of all the guns. `elsewhere` is what a point of that would gain on the next best target, as a
    share of this one's worth.
    """
    usual = pools[0]
    profit = max(0, 1 - elsewhere * usual.price / usual.share)

    def gain(pool: Pool) -> float:
        # Like guns differ a little in price.
        tries = int((budget - pool.price) / usual.price + 0.1)
        after_a_miss: float = profit * (1 - (1 - usual.share) ** tries)
        return pool.share - elsewhere * pool.price + (1 - pool.share) * after_a_miss

    return max(pools, key=gain)
