"""What holds in every position: the legal actions are just those that are accepted, and a seed fixes a game."""

import gc
import json
import os
import pickle
import subprocess
import sys
from dataclasses import fields
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from generator.base import limits
from generator.play.bots.match import bot_actions, play_game, play_out
from generator.play.core.attacks import Launch
from generator.play.core.decisions import Refused, apply, awaited
from generator.play.core.dice import SeededDice
from generator.play.core.moving import Exit, Hold, Move
from generator.play.core.setup import Buy, ChooseEntry, Deploy, new_game
from generator.play.core.turns import End
from generator.play.families import open_rulebook
from generator.play.ogre.harm import Lose
from generator.play.ogre.infantry import Load, Merge, Split, Unload
from generator.play.ogre.loot import Drop, PickUp
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rule_moves import Charge
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Add, Aim
from tests.play.games import MELEE, SetDice, books_of, bots_for, legal_actions, log_of, rulebook_for, tiny_book
from tests.play.ogre.referee import review

BATTLES = [(MELEE, "siege"), (MELEE, "brawl"), ("orks-and-ogre", "loot-da-doom-tank"), ("ogre-2300", "landfall")]
each_battle = pytest.mark.parametrize("battle", BATTLES, ids=[id_ for _, id_ in BATTLES])


def positions(battle, bot, every):
    """The state at every so many actions of a game."""
    book = books_of(battle[0])[battle[1]]
    state, dice = new_game(book), SeededDice("1")
    for count, action in enumerate(bot_actions(state, bots_for(book, bot), Random(1)), 1):
        if count % every == 0:
            yield state
        apply(state, action, dice)


def snapshot(state):
    return {field.name: repr(getattr(state, field.name)) for field in fields(state) if field.name != "type"}


@each_battle
def test_whatever_is_listed_is_accepted_and_a_copy_shares_nothing(battle):
    whim, kinds, decisions = Random(2), set(), set()
    for count, state in enumerate(positions(battle, "random", 1), 1):
        # Some early positions, and the first of each kind of decision, however late it comes.
        if (count % 11 or count > 264) and type(awaited(state)) in decisions:
            continue
        decisions.add(type(awaited(state)))
        by_kind, before = {}, snapshot(state)
        for action in legal_actions(state):
            by_kind.setdefault(type(action), []).append(action)
        for actions in by_kind.values():
            apply(state.copy(), whim.choice(actions), SeededDice("2"))
        assert snapshot(state) == before
        kinds |= by_kind.keys()
    assert kinds >= {Move, Hold, End, Add}


def any_action(state, whim):
    piece, other = (whim.randrange(1, len(state.name)) for _ in range(2))
    hex_, part = whim.randrange(len(state.book.board.names)), whim.choice([WHOLE, WHOLE, TRACK, 0, 1, 9])
    actions = [Deploy(piece, hex_), Move(piece, hex_), Exit(piece, hex_), Unload(piece, hex_), Hold(piece)]
    actions += [Ram(piece, other, part), Charge(piece, other), Merge(piece, other), Load(piece, other), Lose(piece)]
    actions += [Buy(state.type[piece].id), ChooseEntry(state.side[other], "east"), End(), Aim(other, part), Launch()]
    actions += [Split(piece, whim.randrange(4)), PickUp(piece, "x", 1), Drop(piece, "x", 1)]
    actions += [Add(piece, way.id, whim.randrange(3)) for way in state.type[other].ways]
    if state.book.routines:
        rule = whim.choice(list(state.book.routines))
        actions += [Use(piece, rule), Use(piece, rule, other, part), Ram(piece, other, part, rule)]
    return whim.choice(actions)


@each_battle
def test_whatever_is_not_listed_is_refused_and_changes_nothing(battle):
    whim, refused = Random(3), 0
    for state in islice(positions(battle, "random", 13), 20):
        legal, before = legal_actions(state), snapshot(state)
        for action in (any_action(state, whim) for _ in range(40)):
            if action not in legal:
                with pytest.raises(Refused):
                    apply(state, action, SetDice())
                refused += 1
        assert snapshot(state) == before
    assert refused > 200


def test_a_pickled_state_plays_on_as_the_original_does():
    book = books_of("orks-and-ogre")["ere-we-go"]
    state, dice = new_game(open_rulebook(book.data)), SeededDice("4")
    for action in islice(bot_actions(state, bots_for(state.book, "strong"), Random(4)), 60):
        apply(state, action, dice)
    twins = [state, pickle.loads(pickle.dumps(state))]
    for one in twins:
        one.log = []
        play_out(one, bots_for(one.book, "strong"), SeededDice("5"), Random(5))
    assert twins[0].log == twins[1].log != []


def test_nothing_is_legal_once_the_game_is_over():
    book = books_of(MELEE)["brawl"]
    state = play_game(book, bots_for(book, "random"), "1")
    assert not list(legal_actions(state))
    with pytest.raises(Refused):
        apply(state, End(), SetDice())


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
from tests.play.games import MELEE, books_of, log_of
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
