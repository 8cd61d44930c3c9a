"""A rulebook, a bot for each side and a seed -> one game, played to its end."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Protocol

from generator.play.bots.classic import style as classic
from generator.play.bots.classic.planner import ClassicPlanner
from generator.play.bots.ogre.planner import Planner
from generator.play.bots.ogre.weights import BASIC, BOLD, STRONG, Weights
from generator.play.bots.plans import Plan, Questions
from generator.play.bots.random_bot import RandomBot
from generator.play.core.decisions import Action, apply
from generator.play.core.dice import Dice, SeededDice
from generator.play.core.rulebook import Rulebook
from generator.play.core.setup import new_game
from generator.play.core.state import State
from generator.play.core.victory import UNFINISHED, end_game

# Past this, a game counts as unfinished.
MOST_ACTIONS_IN_A_PHASE = 20_000


class Bot(Protocol):
    """It plays one side in any number of games, and keeps nothing from one that would change the next."""

    def questions(self) -> Questions:
        """Those that a plan may answer. A bot that does not plan has none."""

    def following(self, plan: Plan) -> "Bot":
        """The same bot, with another plan. It must be cheap, since a search asks for one in every game."""

    def play_phase(self, state: Any, whim: Random) -> Iterator[Action]:
        """From any point in the phase. Each action is applied before the next is asked for, and the last ends it."""

    def decide(self, state: Any, whim: Random) -> Action:
        """Answers a decision that an action has caused."""


def _planner(weights: Weights, style: classic.PlayStyle) -> Callable[[Any, int], Bot]:
    def seat(book: Any, side: int) -> Bot:
        return ClassicPlanner(book, side, style) if book.data["family"] == "classic" else Planner(book, side, weights)

    return seat


BOTS: dict[str, Callable[[Any, int], Bot]] = {
    "random": lambda book, side: RandomBot(),
    "basic": _planner(BASIC, classic.BASIC),
    "strong": _planner(STRONG, classic.STRONG),
    # No score is kept in a classic game.
    "bold": _planner(BOLD, classic.STRONG),
}


def bot_actions(state: State, bots: Sequence[Bot | None], whim: Random) -> Iterator[Action]:
    """Each must be applied in turn. They stop when the game ends, or waits for a side that has no bot."""
    phase, taken = None, 0
    planned: Iterator[Action] = iter(())
    while not state.ending:
        decision = state.pending[-1][0]
        if (bot := bots[decision.side]) is None:
            return
        taken += 1
        if taken > MOST_ACTIONS_IN_A_PHASE:
            end_game(state, UNFINISHED)
        elif len(state.pending) > 1:
            yield bot.decide(state, whim)
        else:
            if decision is not phase:
                phase, planned, taken = decision, bot.play_phase(state, whim), 0
            yield next(planned)


def play_out(
    state: State, bots: Sequence[Bot], dice: Dice, whim: Random, look: Callable[[Any], None] | None = None
) -> None:
    """`look` is given the state before each action, and after the last."""
    for action in bot_actions(state, bots, whim):
        if look:
            look(state)
        apply(state, action, dice)
    if look:
        look(state)


def play_game(
    book: Rulebook, bots: Sequence[Bot], seed: str, *, logged: bool = False, look: Callable[[Any], None] | None = None
) -> State:
    state = new_game(book, logged=logged)
    play_out(state, bots, SeededDice(f"dice {seed}"), Random(f"bots {seed}"), look)
    return state
