"""Small positions in which a practiced player has one right move. See positions.py for the map."""

from random import Random

import pytest

from generator.play.bots.match import BOTS, bot_actions
from generator.play.core.decisions import apply
from tests.play.classic.positions import Position

KILLS = "victory_points: {awards: [{destroy: any, points: 1}]}"


def play_a_turn(game, bot="strong"):
    for action in bot_actions(game.state, [BOTS[bot](game.book, 0), None], Random(0)):
        apply(game.state, action, game.dice)


@pytest.mark.parametrize(("bot", "is_cut_off"), [("strong", True), ("basic", False)])
def test_a_rider_goes_behind_the_enemy_to_cut_its_supply(tmp_path, bot, is_cut_off):
    """Row 1 is all that joins the west edge to the rest."""
    game = Position(
        tmp_path,
        {"a": "0404 1-9-3"},
        {"y": "0606 1-9-1", "z": "0607 1-9-1"},
        "move",
        blue_force="supply: west",
        conditions="hungry: {name: Hungry, out_of_supply: true, shift: -1}",
        map="omit: [0202-0207]",
        scenario="victory: [{side: red, otherwise: true}]",
    )
    play_a_turn(game, bot)
    assert [game.piece(id_).get("out_of_supply", False) for id_ in "yz"] == [is_cut_off] * 2


def test_the_strongest_leaves_the_nearest_hex_so_that_two_can_close_every_retreat(tmp_path):
    """The slow one can get only to 0403, so the other has to go round to 0405."""
    red = {"fast": "0302 6-6-6", "slow": "0402 2-2-1"}
    parts = {"result": "{retreat: defender}", "play": "retreat: {if_blocked: eliminate}", "scenario": KILLS}
    game = Position(tmp_path, red, {"z": "0404 2-2-2"}, "move fight", **parts)
    play_a_turn(game)
    assert game.hexes("fast", "slow", "z") == ["0405", "0403", None]


def test_with_its_last_move_it_walks_toward_nothing_that_it_cannot_reach(tmp_path):
    scenario = "turns: 1, victory: [{side: red, hold: east}, {side: blue, otherwise: true}]"
    parts = {"result": "{eliminate: defender}", "scenario": scenario}
    game = Position(tmp_path, {"a": "0104 1-1-3"}, {"z": "0704 6-6-2"}, "move fight", **parts)
    play_a_turn(game)
    assert game.hexes("a") == ["0104"]
