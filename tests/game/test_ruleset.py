from fractions import Fraction

import pytest

from generator import load
from generator.game import ruleset
from generator.game.selectors import fighter


@pytest.fixture(scope="module")
def game():
    game = load("ogre-base").game
    platoon = game.units["infantry"].model_copy(update={"strength": 3})
    return game.model_copy(update={"units": game.units | {"infantry": platoon}})


@pytest.mark.parametrize(
    ("id_", "on_d"),
    [("gev", "disabled"), ("infantry", "loses a squad"), ("command_post", "nothing"), ("mark_iii", "nothing")],
)
def test_what_a_d_does(game, id_, on_d):
    assert ruleset.kind_of(fighter(game, id_)).on_d == on_d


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
