from fractions import Fraction

import pytest

from generator import load
from generator.game import ruleset
from generator.game.ruleset import Health, after_result
from generator.game.selectors import fighter


@pytest.fixture(scope="module")
def game():
    game = load("ogre-base").game
    platoon = game.units["infantry"].model_copy(update={"strength": 3})
    return game.model_copy(update={"units": game.units | {"infantry": platoon}})


@pytest.mark.parametrize(
    ("id_", "before", "after"),
    [
        ("gev", Health(), Health(is_disabled=True)),
        ("gev", Health(is_disabled=True), None),
        ("infantry", Health(3), Health(2)),
        ("infantry", Health(1), None),
        ("command_post", Health(), Health()),
        ("mark_iii", Health(), Health()),
    ],
)
def test_what_each_result_leaves(game, id_, before, after):
    unit = fighter(game, id_)
    assert after_result(unit, before, "D") == after
    assert after_result(unit, before, "X") is None
    assert after_result(unit, before, "-") == before


def test_only_an_x_takes_boxes_off_a_track():
    assert [ruleset.boxes_lost(result, 4) for result in "XD-"] == [4, 0, 0]


@pytest.mark.parametrize(
    ("id_", "moves", "is_armed", "squads"),
    [
        ("gev", True, True, 1),
        ("howitzer", False, True, 1),
        ("command_post", False, False, 1),
        ("infantry", True, True, 3),
    ],
)
def test_what_a_unit_can_do(game, id_, moves, is_armed, squads):
    unit = fighter(game, id_)
    assert (ruleset.can_move(unit), ruleset.is_armed(unit), ruleset.strength_of(unit)) == (moves, is_armed, squads)
    assert sum(gun.count for gun in ruleset.weapons_of(unit)) == (squads if is_armed else 0)


def test_vehicles_and_squads_fill_a_hex_by_their_own_limits(game):
    combat = game.combat.model_copy(update={"vehicles_per_hex": 5, "squads_per_hex": 12})
    room = [ruleset.room_taken(combat, fighter(game, id_)) for id_ in ("gev", "mark_iii", "infantry")]
    assert room == [Fraction(1, 5), Fraction(1, 5), Fraction(1, 4)]
