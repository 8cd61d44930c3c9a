"""What holds in every position: the legal actions are just those that are accepted, and a seed fixes a game."""

import gc
import json
import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from generator.base import limits
from generator.game.bots.match import play_game, play_out
from generator.game.engine import actions as do
from generator.game.engine.legal import legal_actions
from generator.game.engine.play import SeededDice, apply
from generator.game.engine.rulebook import rulebook_for
from generator.game.engine.setup import new_game
from generator.game.engine.state import TRACK, WHOLE, Loot, Piece
from tests.game.engine.games import MELEE, SetDice, books_of, bots_for, log_of, tiny_book
from tests.game.engine.referee import review

BATTLES = [(MELEE, "siege"), (MELEE, "brawl"), ("orks-and-ogre", "loot-da-doom-tank"), ("ogre-2300", "landfall")]
each_battle = pytest.mark.parametrize("battle", BATTLES, ids=[id_ for _, id_ in BATTLES])


def positions(battle, bot, every):
    """The state at every so many actions of a game."""
    book = books_of(battle[0])[battle[1]]
    state, bots, dice, whim, count = new_game(book), bots_for(book, bot), SeededDice("1"), Random(1), 0
    while not state.ending:
        for action in bots[state.side].play_phase(state, whim):
            if (count := count + 1) % every == 0:
                yield state
            apply(state, action, dice)
            if state.ending:
                break


def copied(state, action):
    """The rulebook is shared, and so is all that belongs to it."""
    fixed = [state.book]
    for type_ in state.book.types.values():
        fixed += [type_, type_.changes, *type_.ways, *type_.allowed.values()]
        fixed += [routine for routines in type_.routines.values() for routine in routines]
    return deepcopy((state, action), {id(thing): thing for thing in fixed})


def snapshot(state):
    pieces = [[repr(getattr(piece, name)) for name in Piece.__slots__ if name != "type"] for piece in everyone(state)]
    rest = (value for name, value in vars(state).items() if name != "book")
    return pieces, [value.copy() if isinstance(value, Counter | set) else repr(value) for value in rest]


def everyone(state):
    return [piece for force in state.forces for piece in force]


@each_battle
def test_whatever_is_listed_is_accepted(battle):
    whim, kinds = Random(2), set()
    for state in islice(positions(battle, "random", 19), 12):
        by_kind = {}
        for action in islice(legal_actions(state), 1500):
            by_kind.setdefault(type(action), []).append(action)
        for actions in by_kind.values():
            apply(*copied(state, whim.choice(actions)), SeededDice("2"))
        kinds |= by_kind.keys()
    assert kinds >= {do.Move, do.EndPhase, do.Attack}


def any_action(state, whim):
    piece, other = whim.choices(everyone(state), k=2)
    hex_, part = whim.randrange(-1, len(state.book.board.names) + 1), whim.choice([WHOLE, WHOLE, TRACK, 0, 1, 9])
    routines = [r for type_ in state.book.types.values() for routines in type_.routines.values() for r in routines]
    ways = piece.type.ways or other.type.ways
    actions = [do.Place(piece, hex_), do.Move(piece, hex_), do.Exit(piece, hex_), do.Unload(piece, hex_)]
    actions += [do.Ram(piece, other, part), do.Charge(piece, other), do.Merge(piece, other), do.Load(piece, other)]
    actions += [do.Buy(whim.randrange(2), piece.type.id), do.ChooseEntry(other.side, "east"), do.EndPhase()]
    actions += [do.Split(piece, whim.randrange(4)), do.PickUp(piece, Loot("x", 1)), do.Drop(piece, Loot("x", 1))]
    actions += [do.Attack(other, part, ((piece, way, whim.randrange(3)),)) for way in ways]
    if routines:
        routine = whim.choice(routines)
        actions += [do.Use(piece, routine), do.Use(piece, routine, other, part), do.Ram(piece, other, part, routine)]
    return whim.choice(actions)


@each_battle
def test_whatever_is_not_listed_is_refused_and_changes_nothing(battle):
    whim, refused = Random(3), 0
    for state in islice(positions(battle, "random", 13), 15):
        legal = list(islice(legal_actions(state), 3000))
        if len(legal) == 3000:
            continue
        before = snapshot(state)
        for action in (any_action(state, whim) for _ in range(40)):
            if action not in legal:
                with pytest.raises(do.IllegalAction):
                    apply(state, action, SetDice())
                refused += 1
        assert snapshot(state) == before
    assert refused > 200


def test_nothing_is_legal_once_the_game_is_over():
    book = books_of(MELEE)["brawl"]
    state = play_game(book, bots_for(book, "random"), "1")
    assert not list(legal_actions(state))
    with pytest.raises(do.IllegalAction):
        apply(state, do.EndPhase(), SetDice())


def test_a_bot_cannot_reach_the_dice():
    book = books_of(MELEE)["brawl"]
    dice, whim, bots, state = SeededDice("1"), Random(1), bots_for(book, "strong"), new_game(book)
    play_out(state, bots, dice, whim)
    seen, waiting = {}, [state, whim, *bots]
    while waiting:
        thing = waiting.pop()
        is_code = isinstance(thing, type | type(sys)) or (isinstance(thing, dict) and "__builtins__" in thing)
        if id(thing) not in seen and not is_code:
            seen[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert id(book.board) in seen
    assert [thing for thing in seen.values() if isinstance(thing, Random | SeededDice)] == [whim]


@each_battle
@pytest.mark.parametrize("bot", ["random", "basic", "strong"])
def test_a_seed_gives_the_same_game_whatever_was_played_before(battle, bot):
    book = books_of(battle[0])[battle[1]]
    bots = bots_for(book, bot)
    other, again = (play_game(book, bots, seed, logged=True) for seed in ("8", "7"))
    fresh = rulebook_for(book.game, book.battle)
    assert again.log == log_of(fresh, bot, 7) != other.log
    unlogged = play_game(book, bots, "7")
    assert (unlogged.ending, unlogged.turn, unlogged.losses) == (again.ending, again.turn, again.losses)


SCRIPT = """
import json
from tests.game.engine.games import MELEE, books_of, log_of
books = books_of(MELEE)["siege"], books_of("orks-and-ogre")["loot-da-doom-tank"]
print(json.dumps([log_of(book, bot, 1) for book in books for bot in ("random", "strong")]))
"""


def test_a_seed_gives_the_same_game_however_python_hashes():
    def start(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", SCRIPT]
        return subprocess.Popen(command, env=environment, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE)

    first, second = (json.loads(process.communicate()[0]) for process in [start("1"), start("2")])
    assert first == second


def standoff(unit):
    return f"""\
maps: {{gulf: {{name: Gulf, columns: 1, rows: 9, hexes: {{crater: [0103, 0107]}}, zones: {{all: {{rows: 1-9}}}}}}}}
scenarios:
  standoff:
    name: Standoff
    map: gulf
    forces:
      red: {{setup: all, units: {{{unit}: 1}}, at: {{{unit}: 0101}}}}
      blue: {{setup: all, units: {{{unit}: 1}}, at: {{{unit}: 0109}}}}
    victory: [{{side: red, eliminate: blue}}, {{side: blue, eliminate: red}}]
"""


@pytest.mark.parametrize("bot", ["random", "basic", "strong"])
def test_a_game_that_cannot_end_is_unfinished(tmp_path, bot):
    book = tiny_book(tmp_path, standoff("heavy_tank"))
    state = play_game(book, bots_for(book, bot), "1", logged=True)
    review(book.game, book.battle, state.log)
    assert (state.ending.is_finished, state.ending.winner, state.turn) == (False, None, limits.TURNS_WITH_NO_END)
