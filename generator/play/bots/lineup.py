"""A battle and a bot for each side, ready to play any number of games by any plans."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from generator.play.bots.luck import WatchedDice
from generator.play.bots.match import BOTS, Bot, bot_actions, play_game
from generator.play.bots.mixes import drawn
from generator.play.bots.plans import Plan, Questions
from generator.play.bots.search import Bout, Payoffs
from generator.play.core.decisions import apply
from generator.play.core.rulebook import Json, Rulebook
from generator.play.core.setup import new_game
from generator.play.core.state import State
from generator.play.core.victory import points_of
from generator.play.ogre.state import OgreState

# To the bot that plays for the score, a win is worth so many points of it, and this many points are a good game.
_A_WIN, _GOOD_SCORE = 1, 6


def drawn_plan(strategy: Json | None, side: int, seed: str) -> Plan:
    """One from the side's mix. With no strategy, the usual plan."""
    if strategy is None:
        return {}
    return dict(drawn([(one["plan"], one["share"]) for one in strategy["mixes"][side]], side, seed))


class Lineup:
    """`names` has each side's bot."""

    def __init__(self, book: Rulebook, names: Mapping[str, str]) -> None:
        self.book = book
        self._names = [names[side] for side in book.sides]
        self.bots: list[Bot] = [BOTS[name](book, side) for side, name in enumerate(self._names)]

    def questions(self) -> list[Questions]:
        return [bot.questions() for bot in self.bots]

    def play(
        self, plans: Sequence[Plan], seed: str, *, logged: bool = False, look: Callable[[Any], None] | None = None
    ) -> State:
        return play_game(self.book, self._following(plans), seed, logged=logged, look=look)

    def _following(self, plans: Sequence[Plan]) -> list[Bot]:
        return [bot.following(plan) if plan else bot for bot, plan in zip(self.bots, plans, strict=True)]

    def referee(self, bouts: list[Bout]) -> list[Payoffs]:
        results = []
        for plans, seed in bouts:
            state = new_game(self.book)
            dice = WatchedDice(f"dice {seed}", state)
            for action in bot_actions(state, self._following(plans), Random(f"bots {seed}")):
                dice.before(action)
                apply(state, action, dice)
            results.append(self._payoffs(state)._replace(luck=dice.luck))
        return results

    def _payoffs(self, state: State) -> Payoffs:
        assert state.ending is not None
        teams, winner, standings = self.book.teams, state.ending.winner, _standings(state)
        worths, margins = [], []
        for side, team in enumerate(teams):
            worth = float(winner is not None and teams[winner] == team)
            if winner is None and state.ending.is_finished:
                worth = 1 / len(standings)
            margin = standings[team] - max((own for other, own in enumerate(standings) if other != team), default=0)
            if self._names[side] == "bold" and self.book.data["score"] and self.book.data["score"]["side"] == side:
                worth, margin = (state.score + _A_WIN * worth) / _GOOD_SCORE, 0
            worths.append(worth)
            margins.append(margin)
        return Payoffs(tuple(worths), tuple(margins))


def _standings(state: State) -> list[float]:
    """For each team, from 0 to 1: its share of the victory points or, with none, how much of its force is left."""
    if state.book.awards:
        points = [max(0, own) for own in points_of(state)]
        return [own / (sum(points) or 1) for own in points]
    left, had = [0.0] * len(state.occupied), [1e-9] * len(state.occupied)
    for piece in (*state.of_team(None), *state.exited):
        size, whole = float(state.squads[piece]), 1.0
        if isinstance(state, OgreState) and state.type[piece].is_big:
            size, whole = len(state.type[piece].moves), state.boxes[piece] / len(state.type[piece].moves)
        left[state.team[piece]] += size * whole
        had[state.team[piece]] += size
    for loss in state.losses:
        had[state.book.teams[loss.side]] += loss.squads
    return [own / total for own, total in zip(left, had, strict=True)]
