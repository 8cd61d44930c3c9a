"""What a side has favored in the course of a search -> a few plans, and how often to play each."""

from collections import Counter, defaultdict
from random import Random

from generator.play.bots.plans import Plan

# Each plan, with its share of the games.
Mix = list[tuple[Plan, float]]
_PLANS = 4
# Above 1, an answer that was seldom favored is played more seldom still.
_SHARPNESS = 2


class Habits:
    def __init__(self) -> None:
        self._weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._ages: dict[tuple[str, str], float] = defaultdict(float)

    def note(self, plans: list[Plan], round_: int) -> None:
        """A later round counts for more, since it knew more."""
        for plan in plans:
            for key, id_ in plan.items():
                self._weights[key][id_] += round_
                self._ages[key, id_] += round_ * round_

    def mix(self) -> Mix:
        """Answers that were favored at about the same time go in the same plan."""
        columns = {key: self._shared_out(key) for key in self._weights}
        return _merged([({key: ids[row] for key, ids in columns.items()}, 1) for row in range(_PLANS)])

    def _shared_out(self, key: str) -> list[str]:
        """An answer for each plan, as seats are shared among parties by Sainte-Laguë's rule."""
        weights, seats = self._weights[key], Counter[str]()
        for _ in range(_PLANS):
            seats[max(weights, key=lambda id_: weights[id_] ** _SHARPNESS / (2 * seats[id_] + 1))] += 1
        return sorted(seats.elements(), key=lambda id_: self._ages[key, id_] / weights[id_])


def drawn(mix: Mix, side: int, seed: str) -> Plan:
    return Random(f"plan {side} {seed}").choices([plan for plan, _ in mix], [share for _, share in mix])[0]


def blend(parts: list[tuple[Mix, float]]) -> Mix:
    """Of some mixes, each with its share."""
    return _merged([(plan, share * part) for mix, part in parts for plan, share in mix])


def _merged(mix: Mix) -> Mix:
    """Each plan once, with shares that add up to 1."""
    shares: dict[tuple[tuple[str, str], ...], float] = defaultdict(float)
    for plan, share in mix:
        shares[tuple(plan.items())] += share
    return [(dict(answers), share / sum(shares.values())) for answers, share in shares.items()]
