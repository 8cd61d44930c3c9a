"""The bots of a classic game: they play every switch and plan legally, from any point, and each beats the last."""

from random import Random

import pytest

from generator.play.bots.match import BOTS, bot_actions, play_game
from generator.play.core.decisions import apply
from generator.play.core.dice import SeededDice
from generator.play.core.setup import new_game
from generator.play.core.victory import points_of
from tests.play.classic.referee import review
from tests.play.classic.switches import write_pack
from tests.play.games import books_of, bots_for, legal_actions, log_of
from tests.support import run


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classic") / "starter"
    assert run("new", folder, "--template", "classic").exit_code == 0
    [book] = books_of(folder).values()
    return book


def any_plan(bot, whim):
    return bot.following({key: whim.choice(list(answers)) for key, answers in bot.questions().items()})


def test_the_starter_is_played_whole(starter):
    logs = [play_game(starter, bots_for(starter, "strong"), str(seed), logged=True).log for seed in range(4)]
    assert not starter.not_played
    assert {event["card"] for log in logs for event in log if event["event"] == "play_card"} == set(starter.cards)
    more = (log_of(starter, "strong", seed) for seed in range(50))
    assert any(event["event"] == "regain_step" for log in more for event in log)


@pytest.mark.parametrize("side", [0, 1])
def test_each_bot_does_better_than_the_last(starter, side):
    def margin(name):
        bots = [BOTS[name if one == side else "basic"](starter, one) for one in range(2)]
        points = [points_of(play_game(starter, bots, str(seed))) for seed in range(20)]
        return sum(one[side] - one[1 - side] for one in points)

    assert margin("strong") > margin("basic") > margin("random")


def games_by(book, duchy, count):
    """The Republic gives up Orrin, and keeps a reserve in hand."""
    plans = duchy, {"place": "velmar, not orrin", "garrison": "full", "odds": "high", "depth": "far", "line": "wide"}
    bots = [bot.following(plan) for bot, plan in zip(bots_for(book, "strong"), plans, strict=True)]
    return [play_game(book, bots, str(seed), logged=True) for seed in range(count)]


def test_a_defender_can_start_with_its_sturdiest_in_the_places_first_threatened(starter):
    duchy, republic = bots_for(starter, "strong")
    bots = [duchy, republic.following({"set-up": "garrisons", "place": "not orrin"})]
    places = [event for event in play_game(starter, bots, "1", logged=True).log if event["event"] == "place"]
    assert sorted(place["hex"] for place in places if place["of"].startswith("line")) == ["H6", "H6", "J3", "J3"]


def test_the_duchy_storms_the_town_that_it_goes_for_and_uses_its_cards(starter):
    games, eskel = games_by(starter, {"place": "eskel"}, 20), starter.board.names.index("J3")
    assert sum(game.occupied[0] >> eskel & 1 for game in games) > len(games) / 2
    assert not any("air_raid" in game.hand for game in games)


def test_even_a_bold_invader_does_not_throw_its_armor_away(starter):
    plan = {"risk": "bold", "place": "eskel", "card forced_march": "2"}
    events = [event for game in games_by(starter, plan, 20) for event in game.log]
    assert sum(one["event"] == "destroy" and one["of"] == "armor_1" and one["turn"] <= 2 for one in events) <= 2


def set_up_by(book, plan):
    """The Republic's hexes, once for each unit."""
    state = new_game(book)
    for action in bot_actions(state, [None, BOTS["strong"](book, 1).following(plan)], Random(0)):
        apply(state, action, SeededDice("0"))
    return [book.board.names[state.hex[piece]] for piece in state.of_team(1) if state.hex[piece] >= 0]


def test_a_plan_can_give_up_a_town_and_fill_the_others(starter):
    assert "H6" in set_up_by(starter, {})
    hexes = set_up_by(starter, {"place": "not orrin", "garrison": "full"})
    assert [hexes.count(town) for town in ("H6", "J3", "K9")] == [0, 2, 2]


def test_the_first_unit_into_a_town_is_not_kept_out_by_fear_of_being_alone(starter):
    hexes = set_up_by(starter, {"place": "eskel, not orrin", "risk": "bold", "line": "tight"})
    assert hexes.count("J3") == 2


@pytest.mark.parametrize("plan", [{}, {"place": "not orrin"}, {"place": "orrin, not eskel"}, {"set-up": "massed"}])
def test_no_reserve_sets_up_far_in_the_rear(starter, plan):
    board, hexes = starter.board, set_up_by(starter, plan)
    forward = [board.names.index(town) for town in ("H6", "J3")]
    reserves = [board.names.index(hex_) for hex_ in hexes if hex_ not in ("D6", "H6", "J3", "K9")]
    assert reserves and all(min(board.distances[hex_][town] for town in forward) <= 2 for hex_ in reserves)


def test_a_defender_can_set_up_in_one_body(starter):
    board = starter.board
    body = [board.names.index(hex_) for hex_ in set_up_by(starter, {"set-up": "massed"}) if hex_ not in ("D6", "K9")]
    assert len(body) >= 5 and max(board.distances[one][other] for one in body for other in body) <= 3


def test_a_plan_can_guard_the_bridges(starter):
    assert list(BOTS["strong"](starter, 1).questions()["outposts"]) == ["usual", "G3", "H9", "all"]
    assert {"G3", "H9"} <= set(set_up_by(starter, {"outposts": "all"}))


def test_any_plan_is_legal_under_every_switch_even_when_a_player_meddles(tmp_path):
    """The bot is asked afresh for each single choice."""
    for number in range(12):
        [book] = books_of(write_pack(tmp_path / str(number), number)).values()
        whim, dice, state = Random(number), SeededDice(str(number)), new_game(book, logged=True)
        bots = [any_plan(bot, whim) for bot in bots_for(book, "strong")]
        while not state.ending:
            advice = next(bot_actions(state, bots, whim)).spelled_out()[0]
            apply(state, whim.choice(legal_actions(state)) if whim.random() < 0.2 else advice, dice)
        review(book.game, book.battle, state.log)


def test_a_game_is_the_same_with_no_log_and_whatever_came_before(starter):
    bots = bots_for(starter, "strong")
    play_game(starter, bots, "another")
    one, other = play_game(starter, bots, "1"), play_game(starter, bots_for(starter, "strong"), "1", logged=True)
    assert (one.hex, one.step, one.ending) == (other.hex, other.step, other.ending)
