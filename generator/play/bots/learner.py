"""Finds good answers to all of a side's questions at once, from games in which many of them vary.

A game's merit is taken to be the sum of its answers' effects. So every game says something about every question, and a
few hundred do what would take thousands if each whole plan were tried apart.
"""

from math import hypot, sqrt
from random import Random
from statistics import fmean

from generator.play.bots.plans import Plan, Questions

# How large an answer's effect is expected to be, before any game is played, and how far behind the usual one it starts.
_SPREAD, _DOUBT = 0.12, 0.03
# How far an effect may have moved since the enemy last changed its plans.
_DRIFT = 0.05
_LEAST_NOISE = 0.02
_FAR_BETTER = 0.03
_MOST_ROUTES = 3
# An answer that gains no more than this is not worth naming in a plan.
_TIE = 0.01
_ByAnswer = dict[str, dict[str, float]]


class Learner:
    """It starts from the `usual` plan, and from what was learned `before`.

    A plan leaves out each question to which it gives the first answer.
    """

    def __init__(self, questions: Questions, usual: Plan, before: "Learner | None" = None) -> None:
        self._firsts = {key: next(iter(answers)) for key, answers in questions.items()}
        self._usual = self._firsts | dict(usual)
        self._priors: _ByAnswer = {
            key: {id_: 0 if id_ == self._usual[key] else -_DOUBT for id_ in answers}
            for key, answers in questions.items()
        }
        self._spreads = {key: dict.fromkeys(answers, _SPREAD) for key, answers in questions.items()}
        if before:
            self._priors = before._effects
            for key, errors in before._errors.items():
                # What did worst against the enemy's old plans may be the very answer to its new ones.
                behind = {id_: max(self._priors[key].values()) - own for id_, own in self._priors[key].items()}
                self._spreads[key] = {id_: hypot(error, _DRIFT, behind[id_] / 2) for id_, error in errors.items()}
        self._effects: _ByAnswer = {key: dict(priors) for key, priors in self._priors.items()}
        self._errors: _ByAnswer = {key: dict(spreads) for key, spreads in self._spreads.items()}
        self._is_opening = before is None
        self._rounds: list[range] = []
        self._plans: list[Plan] = []
        self._merits: list[float] = []

    def guess(self, whim: Random) -> Plan:
        """Each answer is tried as often as it may be the best, so poor ones soon drop out."""
        plan = {}
        for key, effects in self._effects.items():
            draws = {id_: whim.gauss(effect, self._errors[key][id_]) for id_, effect in effects.items()}
            plan[key] = max(draws, key=draws.__getitem__)
        return self._shortened(plan)

    def best(self) -> Plan:
        """The first answer is kept if it is all but as good."""
        plan = {}
        for key, effects in self._effects.items():
            plan[key] = max(effects, key=effects.__getitem__)
            if effects[self._firsts[key]] + _TIE >= effects[plan[key]]:
                plan[key] = self._firsts[key]
        return self._shortened(plan)

    def best_few(self) -> list[Plan]:
        """The best plan, and the same by other routes that seem as good, so that the enemy cannot count on one."""
        best = self.best()
        if "route" not in self._effects:
            return [best]
        effects, own = self._effects["route"], best.get("route", self._firsts["route"])
        others = [id_ for id_ in effects if id_ != own and effects[id_] + _DOUBT >= effects[own]]
        others.sort(key=effects.__getitem__, reverse=True)
        return [best, *(self._shortened({**best, "route": id_}) for id_ in others[: _MOST_ROUTES - 1])]

    def effect_of(self, plan: Plan) -> float:
        return sum(self._effects[key][id_] for key, id_ in (self._firsts | dict(plan)).items())

    def _lead(self, key: str, one: str, other: str) -> float:
        """How much better one answer is than another, less the error in that."""
        error = hypot(self._errors[key][one], self._errors[key][other])
        return self._effects[key][one] - self._effects[key][other] - error

    def clearest(self, plan: Plan) -> list[tuple[str, Plan]]:
        """The questions on which the plan's answer seems far the best, each with the plan that gives the next best."""
        found = []
        for key, effects in self._effects.items():
            own = plan.get(key, self._firsts[key])
            rival = max((id_ for id_ in effects if id_ != own), key=effects.__getitem__, default=None)
            if rival and (lead := self._lead(key, own, rival)) > _FAR_BETTER:
                found.append((lead, key, self._shortened({**plan, key: rival})))
        return [(key, other) for _, key, other in sorted(found, key=lambda one: -one[0])]

    def _shortened(self, plan: Plan) -> Plan:
        return {key: id_ for key, id_ in plan.items() if id_ != self._firsts[key]}

    def learn(self, plans: list[Plan], merits: list[float]) -> None:
        """Fits the effects to all games so far, a question at a time. Each round has a level of its own."""
        if not plans:
            return
        self._rounds.append(range(len(self._plans), len(self._plans) + len(plans)))
        self._plans += [self._firsts | dict(plan) for plan in plans]
        self._merits += merits
        rest = [
            merit - sum(self._effects[key][id_] for key, id_ in plan.items())
            for plan, merit in zip(self._plans, self._merits, strict=True)
        ]
        weights = [self._weight(number) for number, games in enumerate(self._rounds, 1) for _ in games]
        for _ in range(3):
            for games in self._rounds:
                level = fmean(rest[game] for game in games)
                rest[games.start : games.stop] = [rest[game] - level for game in games]
            noise = max(_LEAST_NOISE, sqrt(fmean(value * value for value in rest)))
            for key in self._effects:
                self._fit(key, rest, weights, noise)

    def _weight(self, round_: int) -> float:
        """In the opening the enemy learns too, so what beat its first guesses must prove itself again."""
        return round_ / len(self._rounds) if self._is_opening else 1

    def _fit(self, key: str, rest: list[float], weights: list[float], noise: float) -> None:
        """`rest` is what the effects leave unexplained of each game, and is kept up to date."""
        before, priors = dict(self._effects[key]), self._priors[key]
        games, surprises = dict.fromkeys(before, 0.0), dict.fromkeys(before, 0.0)
        for plan, own, weight in zip(self._plans, rest, weights, strict=True):
            games[plan[key]] += weight
            surprises[plan[key]] += weight * (own + before[plan[key]] - priors[plan[key]])
        # The prior counts as so many games.
        doubts = {id_: (noise / spread) ** 2 for id_, spread in self._spreads[key].items()}
        # What all answers share is no answer's effect. So one that is always given earns no lead by that.
        shares = {id_: doubts[id_] / (games[id_] + doubts[id_]) for id_ in before}
        level = sum(shares[id_] * surprises[id_] for id_ in before) / sum(shares[id_] * games[id_] for id_ in before)
        for id_, own in games.items():
            self._effects[key][id_] = priors[id_] + (surprises[id_] - level * own) / (own + doubts[id_])
            self._errors[key][id_] = noise / sqrt(own + doubts[id_])
        for game, plan in enumerate(self._plans):
            rest[game] += before[plan[key]] - self._effects[key][plan[key]] - level
