"""Laws that hold whatever the right win rate is, between the usual plans. `make laws` tries them with a search."""

import pytest

from generator.play.bots.lineup import Lineup
from tests.play.games import tiny_book

GAMES = 200
RAID = """\
units:
  runner: {{name: Runner, kind: hover, move: {move}, attack: 2, range: 1, defense: 2}}
  brute: {{name: Brute, kind: armor, move: 2, attack: 4, range: 1, defense: 4}}
  warden: {{name: Warden, kind: armor, move: 2, attack: 3, range: 2, defense: 2}}
  depot: {{name: Depot, kind: structure, move: 0, defense: 3}}
rules: {{{rules}}}
maps: {{moor: {{name: Moor, columns: 9, rows: 12, zones: {{home: {{rows: 1-4}}, edge: {{rows: 12}}}}}}}}
scenarios:
  raid:
    name: Raid
    map: moor
    turns: 9
    first: red
    forces:
      blue: {{setup: home, units: {{warden: 4, depot: 1}}, at: {{depot: 0501}}}}
      red: {{enters: edge, units: {{runner: 3, brute: 2}}}}
    victory: [{{side: red, destroy: depot}}, {{side: blue, survive: depot}}]
"""
GAMBLE = """gamble: {name: Gamble, who: [runner, brute], target: {side: enemy}, text: A weak attack instead.,
  effects: {when: instead_of_firing, range: 1, do: {attack: 1}}}"""


def games(folder, plan=None, move=4, rules="", logged=False, count=GAMES):
    book = tiny_book(folder, RAID.format(move=move, rules=rules))
    lineup = Lineup(book, {"red": "strong", "blue": "strong"})
    return [lineup.play([plan or {}, {}], str(number), logged=logged) for number in range(count)]


def red_wins(folder, **changes):
    return sum(state.ending.winner == 0 for state in games(folder, **changes)) / GAMES


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    share = red_wins(tmp_path_factory.mktemp("usual"))
    assert 0.15 < share < 0.95
    return share


def test_an_option_does_not_hurt_the_side_that_has_it(tmp_path, usual):
    assert red_wins(tmp_path, rules=GAMBLE) > usual - 0.1


def test_an_option_that_is_worse_than_plain_fire_is_never_taken(tmp_path):
    logs = [state.log for state in games(tmp_path, rules=GAMBLE, logged=True, count=30)]
    assert not any(event["event"] == "use" for log in logs for event in log)


def test_more_move_does_not_hurt(tmp_path, usual):
    assert red_wins(tmp_path, move=6) > usual - 0.1


def test_a_force_that_arrives_together_beats_one_that_comes_piecemeal(tmp_path):
    assert red_wins(tmp_path / "a", move=6) > red_wins(tmp_path / "b", move=6, plan={"timing": "at-once"})


@pytest.mark.parametrize("route", ["edge-a", "edge-b", "feint-a", "feint-b"])
def test_no_route_gets_past_the_guard_without_a_fight(tmp_path, route):
    for state in games(tmp_path, plan={"route": route}, logged=True, count=20):
        first = next(event for event in state.log if event["event"] in ("attack", "end"))
        assert first.get("target") != "depot-1"
