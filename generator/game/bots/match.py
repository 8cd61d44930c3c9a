"""A rulebook, a bot for each side and a seed -> one game, played to its end."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Protocol

from generator.base import limits
from generator.game.bots.planner import Planner
from generator.game.bots.random_bot import RandomBot
from generator.game.bots.weights import BASIC, STRONG
from generator.game.engine.actions import Action
from generator.game.engine.play import SeededDice, abandon, apply
from generator.game.engine.setup import new_game
from generator.game.engine.state import Dice, Rulebook, State


class Bot(Protocol):
    """It plays one side in any number of games, and keeps nothing from one that would change the next."""

    def play_phase(self, state: State, whim: Random) -> Iterator[Action]:
        """Each action is applied before the next is asked for. The last one ends the phase."""


BOTS: dict[str, Callable[[Rulebook, int], Bot]] = {
    "random": lambda book, side: RandomBot(),
    "basic": lambda book, side: Planner(book, side, BASIC),
    "strong": lambda book, side: Planner(book, side, STRONG),
}


def play_game(book: Rulebook, bots: Sequence[Bot], seed: str, *, logged: bool = False) -> State:
    state = new_game(book, logged=logged)
    play_out(state, bots, SeededDice(f"dice {seed}"), Random(f"bots {seed}"))
    return state


def play_out(state: State, bots: Sequence[Bot], dice: Dice, whim: Random) -> None:
    while not state.ending:
        for count, action in enumerate(bots[state.side].play_phase(state, whim)):
            apply(state, action, dice)
            if count > limits.ACTIONS_IN_A_PHASE and not state.ending:
                abandon(state)
            if state.ending:
                break
