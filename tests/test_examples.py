"""The example packs check clean, and hold what their pages claim."""

from pathlib import Path

import pytest

from generator import build, check
from generator.game.battle import suggested_start
from generator.pack.load import read_pack
from tests.proofread import booklet_lines

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize("name", ["standard-ogre", "river-crossing"])
def test_it_has_no_error_or_warning(name):
    assert [finding for finding in check(EXAMPLES / name) if finding.severity in ("error", "warning")] == []


@pytest.mark.parametrize(("id_", "armor", "squads", "middle"), [("mark-iii", 72, 20, 20), ("mark-v", 120, 30, 40)])
def test_the_standard_defense_has_the_base_games_figures(id_, armor, squads, middle):
    game = read_pack(EXAMPLES / "standard-ogre").game
    defense = game.scenarios[id_].forces["defense"]
    units = suggested_start(defense)
    assert units.pop("infantry") == squads
    assert units.pop("command_post") == 1
    assert sum(game.units[unit].points * number for unit, number in units.items()) == defense.buy[0].points == armor
    assert [(limit.zone, limit.attack) for limit in defense.limits] == [("middle", middle)]


def test_the_standard_map_has_the_usual_amount_of_terrain():
    board = read_pack(EXAMPLES / "standard-ogre").game.maps["badlands"]
    assert (board.columns, board.rows) == (15, 22)
    assert (len(set(board.hexes["crater"])), len(set(board.hexsides["ridge"]))) == (17, 60)


def test_the_river_crossing_leaves_no_rule_to_prose_and_prints_them_all(tmp_path):
    for battle in read_pack(EXAMPLES / "river-crossing").game.battles:
        assert not battle.setup
        assert not any(part.text for part in (*battle.forces.values(), *battle.victory))
    text = " ".join(booklet_lines(build(EXAMPLES / "river-crossing", tmp_path).folder))
    for words in ("Movement cost", "Spend up to 51", "are allies", "3 × GEV", "Breakthrough", "3 × Missiles"):
        assert words in text
