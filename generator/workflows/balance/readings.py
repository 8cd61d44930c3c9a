"""An edit -> how its games go: roughly and cheaply with the plans held, or surely with both sides planning anew."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from generator.game.rulebook.compiler import CompiledBattle
from generator.play.bots.lineup import Lineup
from generator.play.bots.plans import known_answers
from generator.play.core.rulebook import Json
from generator.workflows.balance.edits import Edit
from generator.workflows.playtest.choices import DEFAULT_BOT
from generator.workflows.playtest.intervals import rate
from generator.workflows.playtest.matches import Games, Match
from generator.workflows.playtest.study import FULL_GAMES, search_budget, search_match
from generator.workflows.playtest.tally import Tally
from generator.workflows.playtest.workers import BATCH, Workers

# As a gap: 55% to 45%.
EVEN = 0.1
# In the work of one playtest. The promise is 15, and a last search that runs long takes the rest.
PLAYTESTS = 13
# Quick plans are those of a playtest with this share of the games, or with the least.
_QUICK_SHARE, _LEAST_QUICK_GAMES = 0.25, 50
# A rough reading plays so many games at a time, and at most.
_A_FEW, ROUGH_GAMES = 30, 150


class OutOfGamesError(Exception):
    pass


@dataclass(frozen=True)
class Reading:
    """Some games of an edited battle. `is_sure` if the `strategy` was made for it, and the seeds were fresh."""

    edit: Edit
    compiled: CompiledBattle
    strategy: Json
    tally: Tally
    is_sure: bool

    @cached_property
    def wins(self) -> dict[str, int]:
        """By the first side of each team."""
        book = self.compiled.book
        return {side: self.tally.wins(side) for side in (book.sides[book.teams.index(team)] for team in book.teams)}

    @property
    def is_decisive(self) -> bool:
        """As a playtest's verdict has it: most games are won, and few are unfinished."""
        games = self.tally.games
        return sum(self.wins.values()) >= games / 2 and self.tally.unfinished <= games / 4

    def lead(self, side: str, other: str) -> float:
        """As a share of the games that someone won."""
        return (self.wins[side] - self.wins[other]) / max(1, sum(self.wins.values()))

    @property
    def favorite(self) -> str:
        return max(self.wins, key=self.wins.__getitem__)

    @property
    def underdog(self) -> str:
        return min(reversed(self.wins), key=self.wins.__getitem__)

    @property
    def gap(self) -> float:
        """0 is even, and 0.2 is 60% to 40%."""
        return self.lead(self.favorite, self.underdog) if self.is_decisive else 1

    @property
    def could_be_even(self) -> bool:
        """For all that so many games can tell."""
        share = rate(self.wins[self.favorite], sum(self.wins.values()))
        return self.is_decisive and share.low <= 1 / len(self.wins)

    @property
    def is_even(self) -> bool:
        return self.gap <= EVEN or self.could_be_even

    @property
    def length(self) -> float:
        """In game turns, on average."""
        lengths = self.tally.lengths
        return max(1, sum(turn * games for turn, games in lengths.items()) / max(1, lengths.total()))

    @property
    def work(self) -> float:
        """A game takes time by its turns, and by its units."""
        return self.length * (self.tally.losses.total() + self.tally.survivors.total() or 1) / self.tally.games

    def share_with(self, path: str) -> float:
        """Of the games, those in which a rule or a score event came up."""
        return self.tally.games_with[path] / self.tally.games


class Bench:
    """Plays one battle's edits, and raises OutOfGamesError before it would pass its allowance."""

    def __init__(self, team: Workers, games: int, seed: int, progress: Callable[[float], object]) -> None:
        self._team, self._games, self._seed, self._progress = team, games, seed, progress
        self._allowance = float(PLAYTESTS * (games + search_budget(games)))
        self._first: Reading | None = None
        self._next_fresh_game = 0
        self._spent = 0.0
        self.played = 0

    def sure(self, edit: Edit, compiled: CompiledBattle) -> Reading:
        """A whole playtest, whose games have numbers that no reading has had."""
        before, match = self.played, self._take_up(compiled)
        strategy = search_match(self._team, match, self._games, self._tick)[0]
        numbers = range(self._next_fresh_game, self._next_fresh_game + self._games)
        self._next_fresh_game = numbers.stop
        reading = Reading(edit, compiled, strategy, self._play(numbers, strategy), is_sure=True)
        if self._first is None:
            self._first, self._allowance = reading, PLAYTESTS * self.played
        self._surcharge(reading, self.played - before)
        return reading

    def confirm(self, rough: Reading) -> Reading:
        self._afford((self._games + search_budget(self._games)) * self._weight(rough))
        return self.sure(rough.edit, rough.compiled)

    def quick_plans(self, rough: Reading) -> Json:
        """A strategy for its edit, from a short search."""
        before, games = self.played, max(_LEAST_QUICK_GAMES, int(min(self._games, FULL_GAMES) * _QUICK_SHARE))
        self._afford(search_budget(games) * self._weight(rough))
        strategy = search_match(self._team, self._take_up(rough.compiled), games, self._tick)[0]
        self._surcharge(rough, self.played - before)
        return strategy

    def rough(self, edit: Edit, compiled: CompiledBattle, strategy: Json, *, hasty: bool) -> Reading:
        """Every rough reading plays the same seeds. A `hasty` one stops as soon as the games look uneven."""
        self._afford(ROUGH_GAMES)
        match, tally = self._take_up(compiled), Tally()
        mixes = [
            [entry | {"plan": known_answers(entry["plan"], questions)} for entry in mix]
            for mix, questions in zip(strategy["mixes"], Lineup(compiled.book, match.bots).questions(), strict=True)
        ]
        for first in range(0, ROUGH_GAMES, _A_FEW):
            tally.merge(self._play(range(first, first + _A_FEW), {"mixes": mixes}))
            reading = Reading(edit, compiled, strategy, tally, is_sure=False)
            if hasty and reading.gap > 2 * EVEN and not reading.could_be_even:
                break
        self._surcharge(reading, tally.games)
        return reading

    def _take_up(self, compiled: CompiledBattle) -> Match:
        match = Match(compiled.book.data, None, dict.fromkeys(compiled.book.sides, DEFAULT_BOT), self._seed)
        self._team.take_up(match)
        return match

    def _play(self, numbers: range, strategy: Json) -> Tally:
        tally = Tally()
        orders = (Games(numbers[at : at + BATCH], [strategy]) for at in range(0, len(numbers), BATCH))
        for batch, _ in self._team.carry_out(orders):
            tally.merge(batch.new)
            self._tick(batch.new.games)
        return tally

    def _afford(self, games: float) -> None:
        if self._spent + games > self._allowance:
            raise OutOfGamesError

    def _tick(self, games: int) -> None:
        self.played += games
        self._spent += games
        self._progress(min(1, self._spent / self._allowance))

    def _surcharge(self, reading: Reading, games: int) -> None:
        """Each game was counted as one while it was played, before its weight was known."""
        self._spent += games * (self._weight(reading) - 1)

    def _weight(self, reading: Reading) -> float:
        """Longer and larger games take more of the allowance."""
        assert self._first is not None
        return max(1, reading.work / self._first.work)
