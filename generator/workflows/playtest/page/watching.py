"""A game, played again from its seed, with a look at the real state between one action and the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from generator.game.bots.match import Bot, play_game
from generator.game.engine.actions import Action
from generator.game.engine.state import State
from generator.workflows.playtest.matches import Table, game_seed

Look = Callable[[State], None]


@dataclass
class _Watched:
    bot: Bot
    look: Look

    def play_phase(self, state: State, whim: Random) -> Iterator[Action]:
        for action in self.bot.play_phase(state, whim):
            self.look(state)
            yield action


def watch_game(table: Table, seed: int, number: int, look: Look) -> State:
    """`look` is called before each action, and after the last."""
    bots = [_Watched(bot, look) for bot in table.bots]
    state = play_game(table.book, bots, game_seed(seed, number), logged=True)
    look(state)
    return state
