"""What came of one battle's games, as figures."""

from dataclasses import dataclass
from typing import Any

from generator.game.rulebook.compiler import CompiledBattle
from generator.pack.model import Battle, Game
from generator.pack.pack import Pack
from generator.play.bots.plans import Answer
from generator.play.core.rulebook import Rulebook
from generator.play.core.state import State
from generator.workflows.playtest.intervals import Estimate, paired_change, rate
from generator.workflows.playtest.matches import Played, Seating
from generator.workflows.playtest.tally import Tally


@dataclass(frozen=True)
class Before:
    """What a battle is compared with: the `source` that --against named, or the pack that still has a rule.

    `edit` says what differs, in sentences.
    """

    compiled: CompiledBattle
    source: str
    without: str | None = None
    edit: tuple[str, ...] = ()


@dataclass(frozen=True)
class Varied:
    path: str
    value: int


@dataclass(frozen=True)
class PlayedPlan:
    """`hexes` are its route, or a place that it is about, to draw on the map."""

    choices: list[str]
    share: float
    hexes: list[str]

    @property
    def words(self) -> str:
        return "; ".join(self.choices) or "plays its usual game"


@dataclass(frozen=True, repr=False)
class BattleResult:
    """`pack` is as it was played: with the varied value, or without the rule."""

    pack: Pack
    compiled: CompiledBattle
    bots: dict[str, str]
    seed: int
    played: Played
    seating: Seating
    before: Before | None = None
    varied: Varied | None = None

    def __repr__(self) -> str:
        return f"<BattleResult {self.battle.full_id}>"

    @property
    def book(self) -> Rulebook:
        return self.compiled.book

    @property
    def game(self) -> Game:
        return self.compiled.game

    @property
    def battle(self) -> Battle:
        return self.compiled.battle

    @property
    def tally(self) -> Tally:
        return self.played.new

    @property
    def not_played(self) -> list[str]:
        return self.book.not_played

    @property
    def teams(self) -> list[str]:
        """The first side of each, in turn order."""
        return [self.book.sides[self.book.teams.index(team)] for team in dict.fromkeys(self.book.teams)]

    @property
    def team_wins(self) -> list[int]:
        return [self.tally.wins(side) for side in self.teams]

    @property
    def strategy(self) -> dict[str, Any]:
        assert self.seating.strategy is not None
        return self.seating.strategy

    @property
    def best_replies(self) -> dict[str, float]:
        """What each side's last best reply gained in the search."""
        return dict(zip(self.book.sides, self.strategy["gains"], strict=True))

    def answer(self, side: str, question: str, id_: str) -> Answer:
        return self.seating.lineup.bots[self.book.sides.index(side)].questions()[question][id_]

    def plans(self, side: str) -> list[PlayedPlan]:
        """The most played first."""
        index, plans = self.book.sides.index(side), []
        questions = self.seating.lineup.bots[index].questions()
        for entry in self.strategy["mixes"][index]:
            # What it buys and which way it goes are worth saying even where they are the usual.
            told = {key: next(iter(ids)) for key, ids in questions.items() if key.startswith(("buy", "route"))}
            answers = [questions[key][id_] for key, id_ in (told | entry["plan"]).items()]
            hexes = next((answer.hexes for answer in answers if answer.hexes), ())
            choices = [answer.words for answer in answers]
            plans.append(PlayedPlan(choices, entry["share"], [self.book.board.names[hex_] for hex_ in hexes]))
        return sorted(plans, key=lambda plan: -plan.share)

    def win_rate(self, side: str) -> Estimate:
        return rate(self.tally.wins(side), self.tally.games)

    def change(self, side: str) -> Estimate:
        """In its win rate, new minus old."""
        return paired_change(self.played.gained[side], self.played.lost[side], self.tally.games)

    def replay(self, number: int) -> State:
        """That game again, with its log."""
        return self.seating.play(self.seed, number, logged=True)

    def as_json(self) -> dict[str, Any]:
        tally, sides = self.tally, sorted(self.book.sides)
        answer: dict[str, Any] = {
            "id": self.battle.scenario_id,
            "variant": self.battle.variant_id,
            "games": tally.games,
            "bots": {side: self.bots[side] for side in sides},
            "wins": {side: tally.wins(side) for side in sides},
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "interval": {side: _bounds(self.win_rate(side)) for side in sides},
            "not_played": self.not_played,
            "plans": {side: [{"plan": one.words, "share": one.share} for one in self.plans(side)] for side in sides},
            "best_reply": {side: self.best_replies[side] for side in sides},
        }
        if self.before:
            changes = {side: self.change(side) for side in sides}
            answer["change"] = {side: {"by": one.value, "interval": _bounds(one)} for side, one in changes.items()}
            old_wins = {side: self.played.old.wins(side) for side in sides}
            answer["edit"] = list(self.before.edit)
            answer["old"] = {"wins": old_wins, "not_played": self.before.compiled.book.not_played}
        if self.varied:
            answer["value"] = self.varied.value
        return answer


def _bounds(estimate: Estimate) -> list[float]:
    return [estimate.low, estimate.high]


def nearest_even(results: list[BattleResult]) -> BattleResult:
    """The one with the least gap between the best team and the worst, in the games that someone won."""

    def gap(result: BattleResult) -> float:
        wins = result.team_wins
        return (max(wins) - min(wins)) / sum(wins) if any(wins) else 2

    return min(results, key=gap)
