"""Each side looks for its best plans against what the others do, until none gains much by changing.

All sides first learn at once, and each takes the average of what it favored, since its last word alone would be easy
to answer. A double oracle goes on from there, for as long as a best reply gains much. docs/playtest.md has the method.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from generator.play.bots.equilibrium import Cell, Shares, cells_of, solve
from generator.play.bots.learner import Learner
from generator.play.bots.luck import Luck, LuckGauge
from generator.play.bots.mixes import Habits, Mix, blend, drawn
from generator.play.bots.plans import Plan, Questions, known_answers
from generator.play.core.rulebook import Json

# Shares of the budget: for a round of the opening, in which all learn at once; for a round of a reply; to test one.
_OPENING, _REPLY, _TEST = 0.055, 0.025, 0.045
_OPENING_ROUNDS, _REPLY_ROUNDS = 15, 2
# No habit forms in so many rounds.
_FIRST_GUESSES = 4
# A reply is tried in about 100 games, so one that is no better seldom seems to gain this much. While one does, the
# search may run to so many times its budget.
LARGE_GAIN, _OVERTIME = 0.15, 2
# Replies go on, for half as much overtime, while one gains this much.
_SMALL_GAIN = 0.1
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


class Search:
    """It plays about `budget` games, through `play`. A side with no `questions` has one plan.

    A side's options are the mix that the opening left it with, and then each reply that it has tried.
    """

    def __init__(self, questions: Sequence[Questions], play: Referee, budget: int, seed: str) -> None:
        self._questions = questions
        self._play = play
        self._budget = budget
        self._seed = seed
        self._whim = Random(f"search {seed}")
        self._learners = {side: Learner(own) for side, own in enumerate(questions) if own}
        # Replies take the same share of the budget however many sides there are.
        self._each = budget * 2 / max(2, len(self._learners))
        self._test = int(self._each * _TEST)
        self._options: list[list[Mix]] = [[[({}, 1.0)]] for _ in questions]
        self._shares: Shares = [{0: 1.0} for _ in questions]
        self._table: dict[Cell, list[Payoffs]] = {}
        self._gains = [0.0] * len(questions)
        self._dominant: list[list[Json]] = [[] for _ in questions]
        self._gauge = LuckGauge(len(questions))
        self.played = 0

    def run(self) -> None:
        if not self._learners or not self._test:
            return
        self._open()
        self._reply_until_settled()
        for side in self._learners:
            self._dominant[side] = list(self._dominant_answers(side))

    def adopt(self, strategy: Json) -> None:
        """Adds the plans that were found for another version of the battle, and works the mixes out afresh."""
        if not self.played or strategy["mixes"] == self.strategy()["mixes"]:
            return
        self._options = [[self._mix(side)] for side in range(len(self._questions))]
        self._table = {}
        for side, (mix, questions) in enumerate(zip(strategy["mixes"], self._questions, strict=True)):
            self._index(side, [(known_answers(one["plan"], questions), one["share"]) for one in mix])
        self._solve()

    def strategy(self) -> Json:
        """`gains` has what each side's last best reply gained."""
        mixes = [
            [{"plan": dict(plan), "share": round(share, 3)} for plan, share in self._mix(side)]
            for side in range(len(self._questions))
        ]
        gains = [round(gain, 3) for gain in self._gains]
        return {"mixes": mixes, "gains": gains, "dominant": self._dominant, "games": self.played}

    def _open(self) -> None:
        habits = {side: Habits() for side in self._learners}
        for round_ in range(1, _OPENING_ROUNDS + 1):
            self._learn(list(self._learners), int(self._budget * _OPENING))
            if round_ > _FIRST_GUESSES:
                for side, learner in self._learners.items():
                    habits[side].note(learner.leanings(self._whim), round_)
        for side, learner in self._learners.items():
            self._options[side] = [learner.hedged(habits[side].mix())]

    def _reply_until_settled(self) -> None:
        while True:
            before = self.played
            for side, learner in self._learners.items():
                learner.face_a_new_enemy()
                for _ in range(_REPLY_ROUNDS):
                    self._learn([side], int(self._each * _REPLY))
                self._gains[side] = max(0, self._gain(side, learner.best()))
            if (gain := max(self._gains)) < _SMALL_GAIN:
                return
            self._solve()
            most = self._budget * (_OVERTIME if gain >= LARGE_GAIN else (1 + _OVERTIME) / 2)
            if self.played + (self.played - before) > most:
                return

    def _dominant_answers(self, side: int) -> Iterator[Json]:
        """Those that every plan in the mix gives, and without which it does far worse."""
        mix, learner = self._mix(side), self._learners[side]
        clearest, questions = learner.clearest([plan for plan, _ in mix]), self._questions[side]
        news = [(key, answer, rival) for key, answer, rival in clearest if not questions[key][answer].is_plain]
        for key, answer, rival in news[:_MOST_DOMINANT]:
            changed = [(learner.shortened({**plan, key: rival}), share) for plan, share in mix]
            if (lead := -self._gain(side, changed)) >= LARGE_GAIN:
                yield {"question": key, "answer": answer, "by": round(lead, 2)}

    def _mix(self, side: int) -> Mix:
        return blend([(self._options[side][index], share) for index, share in self._shares[side].items()])

    def _index(self, side: int, option: Mix) -> int:
        if option not in self._options[side]:
            self._options[side].append(option)
        return self._options[side].index(option)

    def _learn(self, sides: list[int], games: int) -> None:
        """One round, in which these sides try out answers, while the others play their mixes."""
        bouts, mixes = [], [self._mix(side) for side in range(len(self._questions))]
        for number in range(games):
            seed = f"{self._seed} search {self.played + number}"
            plans = [
                self._learners[side].guess(self._whim) if side in sides else drawn(mix, side, seed)
                for side, mix in enumerate(mixes)
            ]
            bouts.append(Bout(tuple(plans), seed))
        results = self._games(bouts)
        for side in sides:
            self._learners[side].learn([one.plans[side] for one in bouts], [_merit(one, side) for one in results])

    def _gain(self, side: int, option: Mix) -> float:
        """What the side would gain by playing that alone."""
        changed = [{self._index(side, option): 1.0} if other == side else own for other, own in enumerate(self._shares)]
        return self._worth(side, changed) - self._worth(side, self._shares)

    def _worth(self, side: int, shares: Shares) -> float:
        cells = cells_of(shares)
        self._fill({cell: max(1, round(self._test * share)) for cell, share in cells})
        return sum(share * fmean(one.worths[side] for one in self._table[cell]) for cell, share in cells)

    def _solve(self) -> None:
        even: Shares = [dict.fromkeys(range(len(own)), 1 / len(own)) for own in self._options]
        cells = [cell for cell, _ in cells_of(even)]
        self._fill(dict.fromkeys(cells, max(1, min(self._test, 4 * self._test // len(cells)))))
        merits = {
            cell: [fmean(_merit(one, side) for one in self._table[cell]) for side in range(len(even))] for cell in cells
        }
        self._shares = solve(even, merits)

    def _fill(self, wanted: dict[Cell, int]) -> None:
        """Plays until these cells of the table have so many games. Every cell plays the same seeds."""
        due = [(cell, n) for cell, total in wanted.items() for n in range(len(self._table.get(cell, ())), total)]
        bouts = []
        for cell, number in due:
            seed = f"{self._seed} table {number}"
            plans = [drawn(self._options[side][index], side, seed) for side, index in enumerate(cell)]
            bouts.append(Bout(tuple(plans), seed))
        for (cell, _), result in zip(due, self._games(bouts), strict=True):
            self._table.setdefault(cell, []).append(result)

    def _games(self, bouts: list[Bout]) -> list[Payoffs]:
        """Their results, less what the dice gave."""
        self.played += len(bouts)
        results = self._play(bouts)
        self._gauge.learn([(one.luck, one.worths) for one in results])
        return [self._without_luck(one) for one in results]

    def _without_luck(self, result: Payoffs) -> Payoffs:
        worths = (worth - self._gauge.worth_of(result.luck, side) for side, worth in enumerate(result.worths))
        return Payoffs(tuple(worths), result.margins)


def _merit(result: Payoffs, side: int) -> float:
    """The margin tells plans apart where all of them win, or all lose."""
    return result.worths[side] + 0.15 * result.margins[side]
