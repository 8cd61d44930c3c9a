"""The scenarios that are meant to be even. The bounds are wide: they catch a walkover, and not a drift."""

from pathlib import Path

import pytest

from generator import playtest
from generator.workflows.starter.scaffold import start_pack

EXAMPLES = Path(__file__).parents[3] / "examples"
GAMES = 40


def assert_each_side_can_win(pack, scenario):
    wins = playtest(pack, scenario=scenario, games=GAMES, jobs=1).as_json()["scenarios"][0]["wins"]
    assert min(wins.values()) >= GAMES / 5, wins


@pytest.mark.parametrize(
    ("pack", "scenario"),
    [
        ("orks-and-ogre", "crossing-da-scrapyard/fair-fight"),
        ("orks-and-ogre", "loot-da-doom-tank/fair-fight"),
        ("orks-and-ogre", "ere-we-go/fair-fight"),
        ("ogre-2300", "landfall"),
        ("ogre-2300", "something-bigger"),
        (EXAMPLES / "stompa-rumble", "stompa-rumble"),
        (EXAMPLES / "river-crossing", "millers-ford"),
        (EXAMPLES / "river-crossing", "millers-ford/long-march"),
    ],
)
def test_it_is_no_walkover(pack, scenario):
    assert_each_side_can_win(pack, scenario)


def test_the_starter_game_is_no_walkover(tmp_path):
    start_pack(tmp_path / "starter")
    assert_each_side_can_win(tmp_path / "starter", "first-light")
