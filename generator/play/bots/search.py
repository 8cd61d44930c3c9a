"""Each side looks for its best plan against what the others do, until none gains much by changing.

This is a double oracle. All sides first learn at once, which leaves each with a few plans. Each then looks for a best
reply to the others' mixes, and the table of plans against plans gives new mixes. docs/playtest.md has the method.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import exp, prod
from random import Random
from statistics import fmean
from typing import NamedTuple

from generator.play.bots.learner import Learner
from generator.play.bots.luck import Luck, LuckGauge
from generator.play.bots.plans import Plan, Questions, known_answers
from generator.play.core.rulebook import Json

# Shares of the budget: for the opening, in which all sides learn at once; for one best reply; and to test one.
_OPENING, _REPLY, _TEST = 0.62, 0.12, 0.04
_OPENING_ROUNDS, _REPLY_ROUNDS = 10, 4
# A reply is tried in about 100 games, so one that is no better seldom seems to gain this much. While one does, the
# search may run to so many times its budget.
LARGE_GAIN, _OVERTIME = 0.15, 2
# Replies go on, within the budget, while one gains this much.
_SMALL_GAIN = 0.09
# How much better one plan must do than another to be played e times as often. The table is too rough for less.
_SOFTNESS = 0.02
# In the table, what was learned of each answer counts as so many games.
_GAMES_OF_LEARNING = 30
_LEAST_SHARE = 0.1
_MOST_DOMINANT = 2


class Bout(NamedTuple):
    """One game to play: a plan for each side."""

    plans: tuple[Plan, ...]
    seed: str


class Payoffs(NamedTuple):
    """For each side: what the game was worth to it, from 0 to 1, and how well it stood at the end, from -1 to 1."""

    worths: tuple[float, ...]
    margins: tuple[float, ...]
    luck: Luck = {}


Referee = Callable[[list[Bout]], list[Payoffs]]
# For each side, the share of games in which it plays each of its plans, by their index.
Mixes = list[dict[int, float]]


class Search:
    """It plays about `budget` games, through `play`. A side with no `questions` has one plan."""

    def __init__(self, questions: Sequence[Questions], play: Referee, budget: int, seed: str) -> None:
        self._questions = questions
        self._play = play
        self._budget = budget
        self._seed = seed
        self._whim = Random(f"search {seed}")
        self._seekers = [side for side, own in enumerate(questions) if own]
        self._plans: list[list[Plan]] = [[{}] for _ in questions]
        self._table: dict[tuple[int, ...], list[Payoffs]] = {}
        self._gains = [0.0] * len(questions)
        self._learners: dict[int, Learner] = {}
        self._opening: dict[int, Learner] = {}
        self._dominant: list[list[Json]] = [[] for _ in questions]
        self._mixes: Mixes = [{0: 1.0} for _ in questions]
        self._gauge = LuckGauge(len(questions))
        self.played = 0

    def run(self) -> None:
        # Each side's share of the budget is the same however many there are.
        each = self._budget * 2 / max(2, len(self._seekers))
        reply, test = int(each * _REPLY), int(each * _TEST)
        if not self._seekers or not test:
            return
        self._learn(self._seekers, int(self._budget * _OPENING), _OPENING_ROUNDS)
        self._opening = dict(self._learners)
        for side, learner in self._opening.items():
            self._plans[side] = learner.best_few()
            self._mixes[side] = _shares(dict.fromkeys(range(len(self._plans[side])), 1.0))
        self._reply_until_settled(reply, test)
        for side in self._seekers:
            self._dominant[side] = list(self._dominant_answers(side, test))

    def _reply_until_settled(self, reply: int, test: int) -> None:
        cost_of_a_turn = len(self._seekers) * (reply + test)
        while True:
            for side in self._seekers:
                self._learn([side], reply, _REPLY_ROUNDS)
            replies = {side: self._index(side, self._learners[side].best()) for side in self._seekers}
            self._play_out([self._mixes, *(self._with(side, index) for side, index in replies.items())], test)
            for side, index in replies.items():
                self._gains[side] = max(0, self._worth(side, self._with(side, index)) - self._worth(side, self._mixes))
            gain = max(self._gains)
            self._solve(test // 3 if gain >= _SMALL_GAIN else 0)
            most = self._budget * (_OVERTIME if gain >= LARGE_GAIN else (1 + _OVERTIME) / 2)
            if gain < _SMALL_GAIN or self.played + cost_of_a_turn > most:
                return

    def _dominant_answers(self, side: int, test: int) -> Iterator[Json]:
        """Those that every plan in the mix gives, and without which its main plan does far worse."""
        main = max(self._mixes[side], key=self._mixes[side].__getitem__)
        plan, others = self._plans[side][main], [self._plans[side][index] for index in self._mixes[side]]
        for key, rival in self._learners[side].clearest(plan)[:_MOST_DOMINANT]:
            if all(other.get(key) == plan.get(key) for other in others):
                usual, changed = self._with(side, main), self._with(side, self._index(side, rival))
                self._play_out([usual, changed], test)
                if (lead := self._worth(side, usual) - self._worth(side, changed)) >= LARGE_GAIN:
                    answer = plan.get(key) or next(iter(self._questions[side][key]))
                    yield {"question": key, "answer": answer, "by": round(lead, 2)}

    def adopt(self, strategy: Json) -> None:
        """Adds the plans that were found for another version of the battle, and works the mixes out afresh."""
        if self._table and strategy["mixes"] != self.strategy()["mixes"]:
            for side, mix in enumerate(strategy["mixes"]):
                for entry in mix:
                    self._index(side, known_answers(entry["plan"], self._questions[side]))
            self._solve(int(self._budget * _TEST) // 3)

    def strategy(self) -> Json:
        """`gains` has what each side's last best reply gained."""
        mixes: list[list[Json]] = [
            [{"plan": dict(plans[index]), "share": round(share, 2)} for index, share in mix.items()]
            for plans, mix in zip(self._plans, self._mixes, strict=True)
        ]
        gains = [round(gain, 3) for gain in self._gains]
        return {"mixes": mixes, "gains": gains, "dominant": self._dominant, "games": self.played}

    def _index(self, side: int, plan: Plan) -> int:
        if plan not in self._plans[side]:
            self._plans[side].append(plan)
        return self._plans[side].index(plan)

    def _with(self, side: int, index: int) -> Mixes:
        return [{index: 1.0} if other == side else mix for other, mix in enumerate(self._mixes)]

    def _games(self, bouts: list[Bout]) -> list[Payoffs]:
        """Their results, less what the dice gave."""
        self.played += len(bouts)
        results = self._play(bouts)
        self._gauge.learn([(one.luck, one.worths) for one in results])
        return [self._without_luck(one) for one in results]

    def _without_luck(self, result: Payoffs) -> Payoffs:
        worths = (worth - self._gauge.worth_of(result.luck, side) for side, worth in enumerate(result.worths))
        return Payoffs(tuple(worths), result.margins)

    def _learn(self, sides: list[int], games: int, rounds: int) -> None:
        """These sides try out answers, starting from their usual plans, while the others play their mixes."""
        usual = [plans[max(mix, key=mix.__getitem__)] for plans, mix in zip(self._plans, self._mixes, strict=True)]
        learners = {side: Learner(self._questions[side], usual[side], self._learners.get(side)) for side in sides}
        for _ in range(rounds):
            bouts = []
            for number in range(games // rounds):
                plans = [
                    learners[side].guess(self._whim) if side in sides else self._drawn(side)
                    for side in range(len(usual))
                ]
                bouts.append(Bout(tuple(plans), f"{self._seed} search {self.played + number}"))
            results = self._games(bouts)
            for side, learner in learners.items():
                learner.learn([one.plans[side] for one in bouts], [_merit(one, side) for one in results])
        self._learners |= learners

    def _drawn(self, side: int) -> Plan:
        mix = self._mixes[side]
        return self._plans[side][self._whim.choices(list(mix), list(mix.values()))[0]]

    def _play_out(self, all_mixes: list[Mixes], games: int) -> None:
        """Fills the table until each of these has so many games. Every cell plays the same seeds."""
        wanted: dict[tuple[int, ...], int] = {}
        for cell, share in (pair for mixes in all_mixes for pair in _cells(mixes)):
            wanted[cell] = max(wanted.get(cell, 1), round(games * share))
        due = [(cell, n) for cell, total in wanted.items() for n in range(len(self._table.get(cell, ())), total)]
        bouts = [Bout(tuple(map(list.__getitem__, self._plans, cell)), f"{self._seed} table {n}") for cell, n in due]
        for (cell, _), result in zip(due, self._games(bouts), strict=True):
            self._table.setdefault(cell, []).append(result)

    def _worth(self, side: int, mixes: Mixes) -> float:
        return sum(share * fmean(one.worths[side] for one in self._table[cell]) for cell, share in _cells(mixes))

    def _merits(self, side: int, cells: list[tuple[int, ...]]) -> dict[tuple[int, ...], float]:
        """A cell has few games, so it leans on what the opening showed of its plans."""
        expected = dict.fromkeys(cells, 0.0)
        for other, learner in self._opening.items():
            effects = [learner.effect_of(plan) for plan in self._plans[other]]
            for cell in cells:
                expected[cell] += effects[cell[other]] * (1 if other == side else -1 / (len(cell) - 1))
        surprises = {cell: [_merit(one, side) - expected[cell] for one in self._table[cell]] for cell in cells}
        level = fmean(surprise for own in surprises.values() for surprise in own)
        return {
            cell: expected[cell] + (sum(own) - level * len(own)) / (len(own) + _GAMES_OF_LEARNING)
            for cell, own in surprises.items()
        }

    def _solve(self, games_in_a_cell: int) -> None:
        """By smooth fictitious play: each side leans, again and again, toward what does best against the others."""
        even: Mixes = [dict.fromkeys(range(len(plans)), 1 / len(plans)) for plans in self._plans]
        cells = [cell for cell, _ in _cells(even)]
        self._play_out([even], games_in_a_cell * len(cells))
        merits = [self._merits(side, cells) for side in range(len(even))]
        mixes = even
        for step in range(2, 300):
            for side, mix in enumerate(mixes):
                gains = dict.fromkeys(mix, 0.0)
                for cell, share in _cells([*mixes[:side], dict.fromkeys(mix, 1.0), *mixes[side + 1 :]]):
                    gains[cell[side]] += share * merits[side][cell]
                leaning = _shares(
                    {index: exp((gain - max(gains.values())) / _SOFTNESS) for index, gain in gains.items()}
                )
                mix.update({index: share + (leaning[index] - share) * 2 / (step + 1) for index, share in mix.items()})
        least = [min(_LEAST_SHARE, max(mix.values())) for mix in mixes]
        self._mixes = [
            _shares({i: s for i, s in mix.items() if s >= low}) for mix, low in zip(mixes, least, strict=True)
        ]


def _merit(result: Payoffs, side: int) -> float:
    """The margin tells plans apart where all of them win, or all lose."""
    return result.worths[side] + 0.15 * result.margins[side]


def _shares(weights: dict[int, float]) -> dict[int, float]:
    return {index: weight / sum(weights.values()) for index, weight in weights.items()}


def _cells(mixes: Mixes) -> list[tuple[tuple[int, ...], float]]:
    """Each meeting of plans, and how often it comes about."""
    return [(cell, prod(map(dict.__getitem__, mixes, cell))) for cell in product(*mixes)]
