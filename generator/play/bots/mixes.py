"""What a side has favored in the course of a search -> a few plans, and how often to play each."""

from collections import Counter, defaultdict
from math import exp
from random import Random
from typing import TypeVar

from generator.play.bots.plans import Plan

# Each plan, with its share of the games.
Mix = list[tuple[Plan, float]]
_Id = TypeVar("_Id")
_PLANS = 4
# Above 1, an answer that was seldom favored is played more seldom still.
_SHARPNESS = 2
# A mix is spread over up to so many routes. One is taken e times as often as another that does this much worse.
_ROUTES, _ROUTE_SOFTNESS = 8, 0.06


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
        columns = {key: self._column(key) for key in self._weights}
        return _merged([({key: ids[row] for key, ids in columns.items()}, 1) for row in range(_PLANS)])

    def _column(self, key: str) -> list[str]:
        weights = self._weights[key]
        ids = _shared_out({id_: weight**_SHARPNESS for id_, weight in weights.items()}, _PLANS)
        return sorted(ids, key=lambda id_: self._ages[key, id_] / weights[id_])


def by_many_routes(mix: Mix, effects: dict[str, float]) -> Mix:
    """A player can set up against any one route, in ways that no plan tries. So all that do about as well are used."""
    if not effects:
        return mix
    routes = _shared_out({id_: exp(effect / _ROUTE_SOFTNESS) for id_, effect in effects.items()}, _ROUTES)
    rows = _shared_out({row: share for row, (_, share) in enumerate(mix)}, _ROUTES)
    return _merged([({**mix[row][0], "route": route}, 1) for row, route in zip(rows, routes, strict=True)])


def _shared_out(weights: dict[_Id, float], seats: int) -> list[_Id]:
    """As seats are shared among parties, by Sainte-Laguë's rule."""
    won = Counter[_Id]()
    for _ in range(seats):
        won[max(weights, key=lambda id_: weights[id_] / (2 * won[id_] + 1))] += 1
    return list(won.elements())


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
