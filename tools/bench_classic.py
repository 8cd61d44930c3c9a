"""Plays 1,000 games of a pack's first scenario between strong bots on two cores, with no search among plans.

usage: bench_classic.py PACK
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor

from generator import load
from generator.game.rulebook.compiler import compile_rulebook
from generator.play.bots.match import BOTS, play_game
from generator.play.core.rulebook import Json
from generator.play.families import open_rulebook

GAMES, CORES = 1000, 2


def play_share(rulebook: Json, first: int) -> None:
    # As in the workers of a playtest.
    gc.set_threshold(50_000)
    book = open_rulebook(rulebook)
    bots = [BOTS["strong"](book, side) for side in range(len(book.sides))]
    for number in range(first, GAMES, CORES):
        play_game(book, bots, str(number))


if __name__ == "__main__":
    game = load(sys.argv[1]).game
    with ProcessPoolExecutor(CORES) as pool:
        list(pool.map(play_share, [compile_rulebook(game, game.battles[0])] * CORES, range(CORES)))
