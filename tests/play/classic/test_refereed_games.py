"""The referee finds no illegal step in the games that the engine plays."""

import json

import pytest

from generator.play.bots.match import play_game
from generator.play.view import view_of
from tests.play.classic.referee import review
from tests.play.classic.switches import SWITCHES, brawl, switched, write_pack
from tests.play.games import books_of, bots_for, log_of
from tests.support import FRONT, run

PACKS, GAMES = 40, 2


def refereed(book, log):
    log = json.loads(json.dumps(log))
    review(book.game, book.battle, log)
    return log


def test_the_packs_throw_every_switch_every_way():
    thrown = [switched(number) for number in range(PACKS)]
    assert not [(key, v) for key, values in SWITCHES.items() for v in values if all(one[key] != v for one in thrown)]


def test_every_step_is_legal_under_every_switch(tmp_path):
    events = []
    for number in range(PACKS):
        [book] = books_of(write_pack(tmp_path / str(number), number)).values()
        events += [event for seed in range(GAMES) for event in refereed(book, brawl(book, seed))]
    assert {event["event"] for event in events} >= {
        *("play_card", "move", "exit", "declare", "attack", "lose_step", "destroy", "retreat", "blocked"),
        *("advance", "condition", "rally", "regain_step", "bring_back", "points"),
    }
    assert any(event.get("displaced") for event in events)
    assert any(event.get("bombarding") for event in events)
    assert any(len(event.get("hexes", ())) > 1 for event in events)


@pytest.mark.parametrize("bot", ["random", "strong"])
def test_a_game_with_no_log_goes_as_the_refereed_one_does(tmp_path, bot):
    for number in range(6):
        [book] = books_of(write_pack(tmp_path / str(number), number)).values()
        quiet, logged = (play_game(book, bots_for(book, bot), "1", logged=logged) for logged in (False, True))
        review(book.game, book.battle, logged.log)
        assert (view_of(quiet), quiet.ending) == (view_of(logged), logged.ending)


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classic") / "starter"
    assert run("new", folder, "--template", "classic").exit_code == 0
    return folder


@pytest.mark.parametrize("bot", ["random", "basic", "strong"])
def test_every_step_of_each_bot_is_legal(starter, bot):
    for pack in (starter, FRONT):
        [book] = books_of(pack).values()
        assert refereed(book, log_of(book, bot, 1))[-1]["event"] == "end"
