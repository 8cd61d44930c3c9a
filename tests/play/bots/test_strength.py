"""Whether the bots' results can be believed. Each test plays only as many games as its gap needs."""

from pathlib import Path

import pytest

from generator.kit import open_pack
from generator.play.bots.match import BOTS, play_game
from generator.workflows.playtest.intervals import rate
from tests.play.games import rulebook_for
from tests.support import write

STANDARD = Path(__file__).parents[3] / "examples/standard-ogre"
MIRROR = """
id: mirror
title: Mirror
extends: ogre-base
sides:
  red: {name: Red, color: "#aa3333"}
  blue: {name: Blue, color: "#3333aa"}
maps:
  field: {name: Field, columns: 8, rows: 12, zones: {north: {rows: 1-2}, south: {rows: 11-12}}}
scenarios:
  meeting:
    name: Meeting
    map: field
    first: red
    turns: 30
    forces:
      red: {setup: north, units: {heavy_tank: 2, missile_tank: 1, infantry: 3}}
      blue: {setup: south, units: {heavy_tank: 2, missile_tank: 1, infantry: 3}}
    victory:
      - {side: red, eliminate: blue}
      - {side: blue, eliminate: red}
    variants:
      blue-first: {name: Blue first, first: blue}
      one-more: {name: One more, forces: {red: {units: {heavy_tank: 3}}}}
      three-more: {name: Three more, forces: {red: {units: {heavy_tank: 5}}}}
"""


def book_of(pack, battle_id):
    game = open_pack(pack).game
    return rulebook_for(game, next(battle for battle in game.battles if battle.full_id == battle_id))


def play(book, games, **bots):
    players = [BOTS[bots.get(side, "strong")](book, index) for index, side in enumerate(book.sides)]
    return [play_game(book, players, str(number)) for number in range(games)]


def wins(book, side, games, **bots):
    return sum(state.ending.winner == book.sides.index(side) for state in play(book, games, **bots))


@pytest.fixture(scope="module")
def mirror(tmp_path_factory):
    return write(tmp_path_factory.mktemp("mirror"), {"pack.yaml": MIRROR})


@pytest.fixture(scope="module")
def mark_iii():
    return book_of(STANDARD, "mark-iii")


@pytest.mark.parametrize("bot", ["basic", "strong"])
def test_a_mirrored_scenario_is_even(mirror, bot):
    """Each side moves first in half of the games."""
    books = [book_of(mirror, id_) for id_ in ("meeting", "meeting/blue-first")]
    winners = [
        book.sides[state.ending.winner]
        for book in books
        for state in play(book, 80, red=bot, blue=bot)
        if state.ending.winner is not None
    ]
    assert len(winners) > 140
    assert 0.38 < winners.count("red") / len(winners) < 0.62


def test_more_force_never_does_clearly_worse(mirror):
    ids = ("meeting", "meeting/one-more", "meeting/three-more")
    even, more, most = (rate(wins(book_of(mirror, id_), "red", 60), 60) for id_ in ids)
    assert more.high > even.low and most.high > more.low
    assert most.low > even.high


@pytest.mark.parametrize(
    ("side", "better", "worse", "against", "games"),
    [
        ("defense", "strong", "basic", "basic", 30),
        ("ogre", "basic", "random", "basic", 15),
        ("ogre", "strong", "basic", "strong", 120),
        ("defense", "basic", "random", "basic", 30),
    ],
)
def test_on_each_side_a_better_bot_does_better(mark_iii, side, better, worse, against, games):
    other = "ogre" if side == "defense" else "defense"

    def success(bot):
        """The defense's is the share of treads that it takes, which tells more in few games than who won."""
        states = play(mark_iii, games, **{side: bot, other: against})
        if side == "ogre":
            return sum(state.ending.winner == 0 for state in states) / len(states)
        left = [state.boxes[piece] for state in states for piece in (*state.forces[0], *state.exited)]
        return 1 - sum(left) / 45 / len(states)

    assert success(better) > success(worse) + 0.05


def test_the_standard_setup_is_a_contest(mark_iii):
    assert 15 <= wins(mark_iii, "ogre", 60) <= 45


def test_nobody_stands_in_the_hex_that_a_friend_must_reach():
    assert wins(book_of("ogre-2300", "landfall"), "raiders", 12) > 0
