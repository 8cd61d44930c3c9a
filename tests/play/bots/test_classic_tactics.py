"""Small positions in which a practiced player has one right move. See positions.py for the map."""

from random import Random

import pytest

from generator.play.bots.match import BOTS, bot_actions
from generator.play.core.decisions import apply
from tests.play.classic.positions import Position

KILLS = "victory_points: {awards: [{destroy: any, points: 1}]}"
POOR_SHOT = {
    "play": "bombardment: {who: guns}",
    "combat": "results: {N: {name: Nothing, do: []}}, columns: {1-2: [N, N, N, N, N, N], 1-1: [N, N, N, N, N, R]}",
    "scenario": KILLS,
}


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


def race_for_hexes(folder, blue, turns):
    """Red wins by controlling 0304, 0502 and 0505, which lie on no one straight way."""
    scenario = f"turns: {turns}, victory: [{{side: red, control: towns}}, {{side: blue, otherwise: true}}]"
    parts = {"map": "zones: {towns: {hexes: [0304, 0502, 0505]}}", "scenario": scenario}
    return Position(folder, {"a": "0104 2-2-9"}, {"z": blue}, "move", **parts)


def test_one_unit_passes_through_hexes_to_control_them_all(tmp_path):
    game = race_for_hexes(tmp_path, "0707 1-1-0", turns=1)
    play_a_turn(game)
    assert game.play_out() == ("red", 1)
    game.check()


def test_it_stays_in_a_hex_that_the_enemy_could_take_back(tmp_path):
    game = race_for_hexes(tmp_path, "0701 1-1-9", turns=2)
    play_a_turn(game)
    assert game.hexes("a")[0] in ("0304", "0502", "0505")


@pytest.mark.parametrize(("bot", "fires"), [("strong", False), ("basic", True)])
def test_a_gun_does_not_go_under_the_enemys_nose_for_a_poor_shot(tmp_path, bot, fires):
    """Only a 6 hits the scout, and the rider would then ride the gun down on any roll."""
    red = {"gun": "0104 2-1-3 kind: guns, range: 2", "big": "0101 12-12-0", "bigger": "0107 12-12-0"}
    blue = {"scout": "0604 1-2-0", "rider": "0704 5-9-3"}
    game = Position(tmp_path, red, blue, "move fight", "{eliminate: defender}", **POOR_SHOT)
    play_a_turn(game, bot)
    assert bool(game.events("attack")) == fires


def test_it_brings_a_small_unit_to_pay_for_an_exchange(tmp_path):
    red = {"big": "0204 12-12-3", "small": "0203 3-1-3"}
    result = "{eliminate: defender}, {match: attacker}"
    game = Position(tmp_path, red, {"z": "0404 9-3-2"}, "move fight", result, scenario=KILLS)
    play_a_turn(game)
    assert game.steps("big", "z") == [1, 0]


@pytest.mark.parametrize(("other", "advances"), [("kind: guns, range: 2", False), ("kind: foot", True)])
def test_a_victor_does_not_advance_and_leave_a_gun_alone(tmp_path, other, advances):
    red = {"big": "0404 12-12-3", "other": f"0404 0-1-3 {other}"}
    parts = {"play": "bombardment: {who: guns}, advance: 1", "combat": "units_per_hex: 2", "map": "hexes: {town: 0504}"}
    game = Position(tmp_path, red, {"z": "0504 1-1-1", "y": "0707 5-5-3"}, "fight", "{eliminate: defender}", **parts)
    play_a_turn(game)
    assert game.hexes("big", "z") == ["0504" if advances else "0404", None]


@pytest.mark.parametrize(
    ("red", "blue", "left"),
    [
        (("0206 4-4-2", "0205 2-2-4", "0106 4-4-4"), ("0405 3-3-0", "0505 2-2-0"), 0),
        (("0204 6-6-4", "0205 5-5-4", "0203 3-3-2"), ("0504 3-3-0", "0404 4-4-0"), 0),
        (("0104 2-2-3", "0205 5-5-4", "0203 2-2-4"), ("0405 4-4-0", "0503 4-4-0"), 2),
    ],
)
def test_where_attacks_are_compulsory_it_makes_all_that_it_can_win_and_no_other(tmp_path, red, blue, left):
    """From 2-1 up the defenders are lost, and under it the attackers."""
    lost = "[L, L, L, L, L, L]"
    parts = {
        "play": "attacks: {compulsory: true, many_hexes: true}",
        "combat": "results: {L: {name: L, do: {eliminate: attacker}}}, " + f"columns: {{1-2: {lost}, 1-1: {lost}}}",
        "scenario": KILLS,
    }
    red, blue = dict(zip("abc", red, strict=True)), dict(zip("yz", blue, strict=True))
    game = Position(tmp_path, red, blue, "move fight", "{eliminate: defender}", **parts)
    play_a_turn(game)
    assert (sum(game.steps(*red)), sum(game.steps(*blue))) == (3, left)
    game.check()
