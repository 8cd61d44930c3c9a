"""The engine offers every move and attack that the referee allows. A log shows only that it offers no others."""

from itertools import combinations

import pytest

from generator.play.choices import as_action, as_choices
from generator.play.core.decisions import Refused, apply
from generator.play.core.dice import SeededDice
from tests.play.classic.referee import attacks, review
from tests.play.classic.referee.movement import OFF, Mover
from tests.play.classic.switches import brawl, write_pack
from tests.play.games import books_of, legal_actions


def phase_starts(book, seed):
    """Copies of the state, as each move or fight phase of a random game begins."""
    states = {}

    def look(state):
        if state.log and state.log[-1].get("phase") in ("move", "fight") and len(state.log) not in states:
            states[len(state.log)] = state.copy()

    log = brawl(book, seed, look)
    return [(state, review(book.game, book.battle, log[:length], is_whole=False)) for length, state in states.items()]


def check_moves(state, table):
    choices = as_choices(state, legal_actions(state))
    offered = {
        (one["piece"], one["hex"] if one["do"] == "move" else OFF) for one in choices if one["do"] in ("move", "exit")
    }
    movers = [Mover(table, piece) for piece in table.pieces.values() if piece.is_in_play and table.may_act(piece)]
    assert offered == {(mover.piece.id, end) for mover in movers for end in mover.ends()}


def is_accepted(state, hexes, units):
    state, dice = state.copy(), SeededDice("any")
    choices = [{"do": "aim", "hex": hex_} for hex_ in hexes] + [{"do": "add", "piece": unit.id} for unit in units]
    try:
        for choice in [*choices, {"do": "fire"}]:
            apply(state, as_action(state, choice), dice)
    except Refused:
        return False
    return True


def up_to(most, items):
    return [list(some) for size in range(1, most + 1) for some in combinations(items, size)]


def check_attacks(state, table):
    ground, units = table.ground, attacks.free_units(table)
    for hexes in up_to(1 + table.play.attacks.many_hexes, sorted(table.enemy_hexes(table.side))):
        near = [u for u in units if min(ground.distance(u.hex, hex_) for hex_ in hexes) <= max(1, u.printed("range"))]
        for some in up_to(3, near) if ground.distance(hexes[0], hexes[-1]) <= 2 else ():
            fault = attacks.fault(table, attacks.plan(table, some, hexes))
            assert is_accepted(state, hexes, some) == (not fault), (hexes, [unit.id for unit in some], fault)


@pytest.mark.parametrize("number", range(6))
def test_the_choices_are_all_that_the_rules_allow(tmp_path, number):
    [book] = books_of(write_pack(tmp_path, number)).values()
    for state, table in phase_starts(book, 1):
        {"move": check_moves, "fight": check_attacks}[table.phase.do](state, table)
