"""Finds good answers to all of a side's questions at once, from games in which many of them vary.

A game's merit is taken to be the sum of its answers' effects. So every game says something about every question, and a
few hundred do what would take thousands if each whole plan were tried apart.
"""

from math import hypot, sqrt
from random import Random
from statistics import fmean

from generator.play.bots.mixes import Mix, by_many_routes
from generator.play.bots.plans import Plan, Questions

# How large an answer's effect is expected to be, before any game is played, and how far behind the first it starts.
_SPREAD, _DOUBT = 0.08, 0.01
# How far an effect may have moved since the enemy last changed its plans.
_DRIFT = 0.02
_LEAST_NOISE = 0.02
_FAR_BETTER = 0.03
# An answer that gains no more than this is not worth naming in a plan.
_TIE = 0.01
# A guess strays from the effects by so many of their errors, and a leaning by so many.
_DARING_OF_A_GUESS, _DARING_OF_A_LEANING = 1.3, 0.5
_LEANINGS = 20
_ByAnswer = dict[str, dict[str, float]]


class Learner:
    def __init__(self, questions: Questions) -> None:
        self._firsts = {key: next(iter(answers)) for key, answers in questions.items()}
        self._effects: _ByAnswer = {
            key: {id_: 0 if id_ == self._firsts[key] else -_DOUBT for id_ in answers}
            for key, answers in questions.items()
        }
        self._errors: _ByAnswer = {key: dict.fromkeys(answers, _SPREAD) for key, answers in questions.items()}
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._priors = {key: dict(effects) for key, effects in self._effects.items()}
        self._spreads = {key: dict(errors) for key, errors in self._errors.items()}
        self._rounds: list[range] = []
        self._plans: list[Plan] = []
        self._merits: list[float] = []

    def face_a_new_enemy(self) -> None:
        """It is less sure of all that it has learned. What did worst before may be the very answer now."""
        for key, effects in self._effects.items():
            for id_, effect in effects.items():
                self._errors[key][id_] = hypot(self._errors[key][id_], _DRIFT, (max(effects.values()) - effect) / 2)
        self._start_afresh()

    def guess(self, whim: Random) -> Plan:
        """Each answer is tried about as often as it may be the best, so poor ones soon drop out."""
        return self.shortened(self._answers(whim, _DARING_OF_A_GUESS, 0))

    def leanings(self, whim: Random) -> list[Plan]:
        """Some whole plans that may well be the best."""
        return [self._answers(whim, _DARING_OF_A_LEANING, _TIE) for _ in range(_LEANINGS)]

    def best(self) -> Mix:
        return self.hedged([(self._answers(Random(0), 0, _TIE), 1.0)])

    def hedged(self, mix: Mix) -> Mix:
        """`mix` has whole plans."""
        return [(self.shortened(plan), share) for plan, share in by_many_routes(mix, self._effects.get("route", {}))]

    def _answers(self, whim: Random, daring: float, tie: float) -> Plan:
        """The first answer is kept if it is within a `tie` of the best."""
        plan = {}
        for key, effects in self._effects.items():
            draws = {id_: whim.gauss(effect, daring * self._errors[key][id_]) for id_, effect in effects.items()}
            draws[self._firsts[key]] += tie
            plan[key] = max(draws, key=draws.__getitem__)
        return plan

    def shortened(self, plan: Plan) -> Plan:
        """Less each question to which it gives the first answer."""
        return {key: id_ for key, id_ in plan.items() if id_ != self._firsts[key]}

    def clearest(self, plans: list[Plan]) -> list[tuple[str, str, str]]:
        """The questions to which all these plans give an answer that seems far the best, with it and the next best."""
        found = []
        for key, effects in self._effects.items():
            own, *others = {plan.get(key, self._firsts[key]) for plan in plans}
            rival = max((id_ for id_ in effects if id_ != own), key=effects.__getitem__, default=None)
            if rival and not others:
                lead = effects[own] - effects[rival] - hypot(self._errors[key][own], self._errors[key][rival])
                found.append((lead, (key, own, rival)))
        return [entry for lead, entry in sorted(found, reverse=True) if lead > _FAR_BETTER]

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
        # In the opening the enemy learns too, so what beat its first guesses must prove itself again.
        weights = [number / len(self._rounds) for number, games in enumerate(self._rounds, 1) for _ in games]
        for _ in range(3):
            for games in self._rounds:
                level = fmean(rest[game] for game in games)
                rest[games.start : games.stop] = [rest[game] - level for game in games]
            noise = max(_LEAST_NOISE, sqrt(fmean(value * value for value in rest)))
            for key in self._effects:
                self._fit(key, rest, weights, noise)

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
