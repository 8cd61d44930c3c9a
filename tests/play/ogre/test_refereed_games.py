"""The referee finds no illegal step in the games that the engine plays."""

import json
from pathlib import Path

import pytest

from tests.play.games import EXAMPLES, MELEE, books_of, log_of
from tests.play.ogre.referee import review
from tests.support import FORD, OUTPOST

PACKS = ["orks-and-ogre", "ogre-2300", *sorted(path for path in EXAMPLES.iterdir() if path.is_dir()), FORD, OUTPOST]


def refereed(book, bot, seed):
    log = json.loads(json.dumps(log_of(book, bot, seed)))
    review(book.game, book.battle, log)
    return log


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: Path(pack).name)
@pytest.mark.parametrize("bot", ["random", "basic", "strong"])
def test_every_step_of_every_battle_is_legal(pack, bot):
    assert books_of(pack)
    for book in books_of(pack).values():
        assert refereed(book, bot, 1)[-1]["event"] == "end"


def test_every_step_is_legal_in_a_crowd_where_every_kind_of_step_is_taken():
    games = [("random", seed) for seed in range(10)] + [(bot, seed) for bot in ("basic", "strong") for seed in range(2)]
    logs = [refereed(book, bot, seed) for book in books_of(MELEE).values() for bot, seed in games]
    assert {event["event"] for log in logs for event in log} >= {
        *("buy", "choose_entry", "place", "move", "split", "merge", "exit", "ram", "trample", "attack"),
        *("disable", "recover", "lose_squad", "cross_off", "destroy", "points", "end"),
    }
