"""How a report words a side's mix of plans."""

from types import SimpleNamespace

from generator.workflows.playtest.plan_words import about_the_plans
from generator.workflows.playtest.results import PlayedPlan


def worded(*plans):
    played = [PlayedPlan(choices, share, []) for choices, share in plans]
    game = SimpleNamespace(sides={"red": SimpleNamespace(name="Red")})
    return about_the_plans(SimpleNamespace(game=game, plans=lambda _: played), "red")


def test_each_choice_is_said_once_with_its_share():
    assert worded(
        (["rams", "goes west"], 0.5), (["rams", "goes west", "waits"], 0.25), (["rams", "goes east"], 0.25)
    ) == [
        "Red, in every game: rams.",
        "Red, in 75% of games: goes west.",
        "Red, each in 25% of games: waits; goes east.",
    ]


def test_a_side_that_changes_nothing_plays_its_usual_game():
    assert worded(([], 1)) == ["Red, in every game: plays its usual game."]
    assert worded(([], 0.5), (["rams"], 0.5)) == ["Red, in 50% of games: rams."]
