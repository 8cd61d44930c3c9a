"""Fights for a town, and the cards that are kept for them. See positions.py for the map."""

from random import Random

import pytest

from generator.play.bots.match import BOTS, bot_actions
from generator.play.core.decisions import apply
from tests.play.bots.test_classic_tactics import play_a_turn
from tests.play.classic.positions import Position

CARDS = {
    "raid": ("red", "lasts: one_attack, shift: +2"),
    "boats": ("red", "shift: +1"),
    "stand": ("blue", "lasts: one_attack, shift_against: -2"),
}


def fight_for_a_town(folder, red, blue, cards, *, turns=4, result="{eliminate: defender}", **parts):
    """The town is 0504. An attack has the `result` at 4-1, and none at worse odds."""
    columns = ", ".join(f"{heading}: [N, N, N, N, N, N]" for heading in ("1-2", "1-1", "2-1", "3-1"))
    awards = "[{hold: town, points: 5}, {destroy: any, points: 1}]"
    parts = {
        "play": "advance: 1",
        "map": "zones: {town: {hexes: [0504]}}",
        "scenario": f"turns: {turns}, victory_points: {{awards: {awards}}}",
        "combat": f"units_per_hex: 2, results: {{N: {{name: Nothing, do: []}}}}, columns: {{{columns}}}",
        "cards": ", ".join(f"{id_}: {{title: {id_}, side: {CARDS[id_][0]}}}" for id_ in cards),
        "conditions": ", ".join(f"{id_}: {{name: {id_}, card: {id_}, {CARDS[id_][1]}}}" for id_ in cards),
    } | parts
    return Position(folder, red, blue, "move fight", result, **parts)


def played(game):
    return [event["card"] for event in game.events("play_card")]


@pytest.mark.parametrize(("defense", "cards"), [(4, ["raid"]), (8, ["boats", "raid"])])
def test_it_masses_for_a_storm_that_only_its_cards_can_win(tmp_path, defense, cards):
    red = {"a": "0204 4-4-3", "b": "0203 4-4-3"}
    game = fight_for_a_town(tmp_path, red, {"z": f"0504 1-{defense}-0"}, cards)
    play_a_turn(game)
    assert played(game) == cards
    assert "0504" in game.hexes("a", "b")


def test_it_keeps_its_cards_while_no_storm_could_win(tmp_path):
    game = fight_for_a_town(tmp_path, {"a": "0204 4-4-3"}, {"z": "0504 1-8-0"}, ["boats", "raid"])
    play_a_turn(game)
    assert played(game) == []


def test_in_the_last_turn_its_card_goes_to_the_attack_that_needs_it_most(tmp_path):
    """The attack on the town gains more and so comes first, but the card would add little to it."""
    red, blue = {"a": "0404 12-4-1", "b": "0202 4-4-0"}, {"z": "0504 1-4-2/1-2-2", "y": "0201 1-4-0"}
    poor, rout = "[N, N, N, N, N, D]", "[D, D, D, D, D, D]"
    results = "N: {name: N, do: []}, D: {name: D, do: {retreat: defender}}"
    columns = f"1-2: {poor}, 1-1: {poor}, 2-1: {poor}, 3-1: {rout}, 4-1: [D, D, D, D, D, R]"
    combat = f"results: {{{results}}}, columns: {{{columns}}}"
    play = "advance: 1, retreat: {steered_by: enemy, if_blocked: eliminate}"
    game = fight_for_a_town(tmp_path, red, blue, ["raid"], turns=1, combat=combat, play=play)
    play_a_turn(game)
    assert game.hexes("a", "y") == ["0504", None]


def test_it_leaves_a_way_out_to_a_garrison_that_would_stay_if_trapped(tmp_path):
    red = {"a": "0304 4-4-6", "b": "0303 4-4-6", "c": "0305 4-4-6"}
    blue, play = {"z": "0504 1-3-2/1-3-2"}, "advance: 1, retreat: {steered_by: enemy, if_blocked: lose_step}"
    game = fight_for_a_town(tmp_path, red, blue, [], turns=1, result="{retreat: defender}", play=play)
    play_a_turn(game)
    assert "0504" in game.hexes(*red)


def test_a_garrison_spends_its_card_on_an_early_attack_that_might_take_the_town(tmp_path):
    nothing = "[N, N, N, N, N, N]"
    combat = f"results: {{N: {{name: N, do: []}}}}, columns: {{1-2: {nothing}, 1-1: [N, N, N, N, N, R]}}"
    red, blue = {"a": "0404 4-4-2"}, {"z": "0504 4-4-2"}
    game = fight_for_a_town(tmp_path, red, blue, ["stand"], result="{retreat: defender}", combat=combat)
    game.go_to(1, "red", "fight")
    game.attack("0504", "a")
    apply(game.state, next(bot_actions(game.state, [None, BOTS["strong"](game.book, 1)], Random(0))), game.dice)
    assert played(game) == ["stand"]


@pytest.mark.parametrize(("cards", "is_reinforced"), [([], False), (["raid"], True)])
def test_a_defender_counts_the_enemys_cards_against_its_town(tmp_path, cards, is_reinforced):
    """With no card the town is safe, and the reserve is free to go for the scout."""
    red = {"a": "0204 8-9-3", "scout": "0701 0-1-0"}
    blue = {"z": "0504 1-4-0", "reserve": "0604 4-5-3"}
    game = fight_for_a_town(tmp_path, red, blue, cards)
    game.go_to(1, "blue", "move")
    bot = BOTS["strong"](game.book, 1).following({"garrison": "light"})
    for action in bot_actions(game.state, [None, bot], Random(0)):
        apply(game.state, action, game.dice)
    assert (game.steps("scout") == [1]) == is_reinforced


@pytest.mark.parametrize("risk", ["bold", "rash"])
def test_however_bold_a_defender_leaves_no_rider_alone_where_it_would_be_destroyed(tmp_path, risk):
    """Its plan draws the rider forward, and the enemy can attack anything within three hexes of itself."""
    red, blue = {"a": "0104 1-9-0", "rider": "0204 1-1-4"}, {"z": "0704 8-8-2"}
    game = fight_for_a_town(tmp_path, red, blue, [], map="zones: {town: {hexes: [0104]}}")
    bot = BOTS["strong"](game.book, 0).following({"risk": risk, "depth": "far"})
    for action in bot_actions(game.state, [bot, BOTS["strong"](game.book, 1)], Random(0)):
        apply(game.state, action, game.dice)
        if game.state.turn == 2:
            break
    assert game.steps("rider") == [1]


def test_an_invader_sends_no_rider_ahead_alone_just_because_it_is_cheap(tmp_path):
    """It is worth a fraction of the others, and the enemy would destroy it anywhere within three hexes."""
    red = {"a": "0104 12-12-0", "b": "0103 12-12-0", "rider": "0204 1-1-4"}
    game = fight_for_a_town(tmp_path, red, {"z": "0704 8-8-2"}, [], map="zones: {town: {hexes: [0704]}}")
    bot = BOTS["strong"](game.book, 0).following({"risk": "bold"})
    for action in bot_actions(game.state, [bot, None], Random(0)):
        apply(game.state, action, game.dice)
    assert game.hexes("rider")[0] < "04"


def test_two_sally_from_a_town_at_a_risk_that_is_counted_once(tmp_path):
    """One roll in six throws them out of the town, and three destroy the besieger."""
    results = "N: {name: N, do: []}, A: {name: A, do: {retreat: attacker}}"
    combat = f"units_per_hex: 2, results: {{{results}}}, columns: {{1-2: [A, A, A, A, A, A], 1-1: [A, N, N, R, R, R]}}"
    red, blue = {"a": "0504 2-4-1", "b": "0504 2-4-1"}, {"z": "0604 4-4-1"}
    game = fight_for_a_town(tmp_path, red, blue, [], combat=combat)
    game.go_to(1, "red", "fight")
    assert next(bot_actions(game.state, [BOTS["strong"](game.book, 0), None], Random(0))).do == "attack"
