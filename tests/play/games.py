"""Ways to load a battle and play it, for the tests of the engine."""

from functools import cache
from pathlib import Path

from generator.game.rulebook.compiler import CompiledBattle
from generator.kit import open_pack
from generator.play.bots.match import BOTS, play_game
from generator.play.core.decisions import awaited
from tests.support import write

MELEE = Path(__file__).parent / "ogre" / "packs" / "melee"
EXAMPLES = Path(__file__).parents[2] / "examples"
HEAD = """\
id: tiny
title: Tiny
extends: ogre-base
sides:
  red: {name: Red, color: "#f0a898"}
  blue: {name: Blue, color: "#274f73"}
"""


def rulebook_for(game, battle):
    """It carries the game and battle too, for the referee."""
    compiled = CompiledBattle(game, battle)
    compiled.book.game, compiled.book.battle = game, compiled.battle
    return compiled.book


def legal_actions(state):
    return [] if state.ending else list(awaited(state).offers(state))


@cache
def books_of(pack):
    game = open_pack(pack).game
    return {battle.full_id: rulebook_for(game, battle) for battle in game.battles}


def tiny_book(folder, *sections):
    """The one battle of a pack in which Red and Blue meet."""
    [book] = books_of(write(folder, {"pack.yaml": "\n".join([HEAD, *sections])})).values()
    return book


def bots_for(book, name):
    return [BOTS[name](book, side) for side in range(len(book.sides))]


def log_of(book, bot, seed):
    return play_game(book, bots_for(book, bot), str(seed), logged=True).log


class OutOfDiceError(Exception):
    pass


class SetDice:
    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def roll(self, faces):
        if not self.rolls:
            raise OutOfDiceError(faces)
        return self.rolls.pop(0)
