"""`generator.play`: its choices, refusals, undo and saved games."""

import json
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random

import pytest

import generator
from generator import BagkitError
from generator.game.rulebook.compiler import compile_rulebook
from generator.play.families import open_rulebook
from generator.workflows.playtest.old_game import old_game
from tests.play.games import EXAMPLES, MELEE, books_of, log_of
from tests.play.ogre.referee import review
from tests.support import FORD, FRONT, edit

# The search among plans has tests of its own.
play = partial(generator.play, search=False)
STORED = Path(__file__).parents[1] / "packs" / "saved-games"


@pytest.fixture(scope="module")
def standard():
    return generator.load(EXAMPLES / "standard-ogre")


@pytest.fixture(scope="module")
def orks_pack():
    return generator.load("orks-and-ogre")


def any_choice(game, whim):
    """By kind first, so that the many hexes do not crowd out the rest."""
    choices = game.choices
    kind = whim.choice(sorted({choice["do"] for choice in choices}))
    return whim.choice([choice for choice in choices if choice["do"] == kind])


def try_and_undo(game, whim):
    """Only a choice that rolls no die can be taken back, so it is tried on another game first."""
    choice = any_choice(game, whim)
    may_roll = game.view["phase"] == "move" and "lost" not in game.view
    if choice["do"] in ("move", "hold", "place", "buy", "aim", "add", "split") and not may_roll:
        before = game.save(), game.view, game.prompt
        game.choose(choice)
        game.undo()
        assert (game.save(), game.view, game.prompt) == before
        return 1
    return 0


@pytest.mark.parametrize(
    ("pack", "scenario", "bots"),
    [
        (MELEE, "siege", {}),
        (MELEE, "brawl", {}),
        ("orks-and-ogre", "ere-we-go/fair-fight", {"ogre": "strong"}),
        ("orks-and-ogre", "loot-da-doom-tank", {"orks": "random"}),
        (FRONT, "push", {}),
        (FRONT, "push", {"red": "strong"}),
    ],
)
def test_undo_save_and_resume_never_change_the_game(pack, scenario, bots):
    loaded, whim, made, undone = generator.load(pack), Random(scenario), [], 0
    game = play(loaded, scenario=scenario, seed=3, bots=bots)
    plain = game.again(seed=3)
    while game.side and len(made) < 400:
        if whim.random() < 0.03:
            game = play(loaded, resume=json.loads(json.dumps(game.save())))
        if whim.random() < 0.2 or not undone:
            undone += try_and_undo(game, whim)
        made.append(game.advice() if whim.random() < 0.4 else any_choice(game, whim))
        game.choose(made[-1])
    for choice in made:
        plain.choose(choice)
    assert undone and game.log == plain.log and game.view == plain.view


def test_advice_is_always_on_offer_and_plays_a_legal_game(orks_pack):
    game = play(orks_pack, scenario="crossing-da-scrapyard/fair-fight")
    while game.side:
        advice = game.advice()
        assert advice in game.choices
        game.choose(advice)
    book = books_of("orks-and-ogre")["crossing-da-scrapyard/fair-fight"]
    review(book.game, book.battle, game.log)
    assert (game.choices, game.log[-1]["winner"]) == ([], game.winner)
    assert game.winner and "over" in game.prompt


def follow_advice(game, until=lambda game: False):
    while game.side and not until(game):
        game.choose(game.advice())
    return game


@pytest.mark.parametrize("seated", [(), (0,), (1,)])
def test_advice_that_is_followed_plays_a_classic_game_as_the_bot_does(seated):
    pack, sides = generator.load(FRONT), books_of(FRONT)["push"].sides
    by_bots = play(pack, scenario="push", seed=2, bots=dict.fromkeys(sides, "strong"))
    advised = play(pack, scenario="push", seed=2, bots={sides[side]: "strong" for side in seated})
    assert follow_advice(advised).log == by_bots.log


def test_advice_that_is_followed_sets_up_as_the_bot_does(standard):
    by_bot = play(standard, scenario="mark-iii", bots={"defense": "strong"})
    advised = follow_advice(play(standard, scenario="mark-iii"), until=lambda game: game.side != "defense")
    assert advised.log == by_bot.log


@pytest.mark.parametrize(("pack", "scenario"), [(FRONT, "push"), (MELEE, "siege")])
def test_advice_is_planned_afresh_after_another_choice_or_an_undo(pack, scenario):
    game, whim = play(pack, scenario=scenario), Random(0)
    for _ in range(150):
        if not game.side:
            break
        assert game.advice() == game.advice() and game.advice() in game.choices
        if whim.random() < 0.2:
            try_and_undo(game, whim)
        game.choose(game.advice() if whim.random() < 0.7 else any_choice(game, whim))


def test_taking_the_first_choice_always_ends_the_game(standard):
    game = play(standard, scenario="mark-iii", bots={"defense": "basic"})
    while game.side:
        game.choose(game.choices[0])
    assert game.log[-1]["event"] == "end"


def test_the_fixed_choices(standard):
    game = play(standard, scenario="mark-iii")
    assert (game.side, game.view["turn"], game.view["phase"]) == ("defense", 0, "setup")
    game.choose({"do": "buy", "of": "gev"})
    assert {"id": "gev-1", "of": "gev", "side": "defense", "hex": None} in game.view["pieces"]
    game.choose({"do": "place", "piece": "gev-1", "hex": "0612"})
    while game.view["phase"] == "setup":
        game.choose(game.advice())
    assert {"do": "hold", "piece": "mark_iii-1"} in game.choices
    game.choose({"do": "hold", "piece": "mark_iii-1"})
    assert game.choices == [{"do": "end"}]


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"do": "end"}, "command_post-1 has yet to be set up"),
        ({"do": "place", "piece": "command_post-1", "hex": "0122"}, "outside the zone"),
        ({"do": "place", "piece": "mark_iii-1", "hex": "0101"}, "it is the turn of 'defense'"),
        ({"do": "place", "piece": "nobody-1", "hex": "0101"}, "no piece called 'nobody-1'"),
        ({"do": "place", "piece": "command_post-1", "hex": "9999"}, "no hex called '9999'"),
        ({"do": "place", "piece": "command_post-1", "hex": 101}, "'hex' cannot be 101"),
        ({"do": "place", "piece": "command_post-1"}, "needs a 'hex'"),
        ({"do": "move", "piece": "command_post-1", "hex": "0101"}, "no part of the setup phase"),
        ({"do": "buy", "of": "mark_v"}, "not for sale"),
        ({"do": "end", "now": True}, "takes no 'now'"),
        ({"do": "attack"}, "not a choice now"),
        ("end", "a choice is a dictionary"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(standard, choice, reason):
    game = play(standard, scenario="mark-iii")
    before = game.save()
    with pytest.raises(BagkitError, match=reason):
        game.choose(choice)
    assert game.save() == before


def test_undo_goes_back_only_to_the_last_roll():
    game = play(FORD)
    while (advice := game.advice())["do"] != "fire":
        game.choose(advice)
    assert sum(map(Fraction, game.view["attack"]["chances"].values())) == 1
    game.choose(advice)
    with pytest.raises(BagkitError, match="once a die has been rolled"):
        game.undo()


def test_a_stored_game_opens():
    saved = json.loads((STORED / "format-1.json").read_text(encoding="utf-8"))
    # A later release may compile the pack to other JSON.
    game = play(MELEE, resume=saved | {"bagkit": "an earlier one"})
    assert {piece["id"]: piece["hex"] for piece in game.view["pieces"]} == saved["position"]
    assert game.save()["choices"] == saved["choices"]


def test_a_game_from_another_version_of_the_pack_is_refused(orks):
    saved = play(orks, bots={"orks": "basic"}).save()
    edit(orks / "rules.yaml", "{per: 5}", "{per: 3}")
    with pytest.raises(BagkitError, match="another version of the pack"):
        play(orks, resume=saved)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"format": 2}, "later bagkit"),
        ({"seed": "one"}, "not a saved game"),
        ({"choices": [{"do": "end"}]}, "choice 1 of the saved game"),
        ({"position": {}}, "do not lead to its position"),
    ],
)
def test_a_damaged_game_is_refused(standard, damage, reason):
    with pytest.raises(BagkitError, match=reason):
        play(standard, resume=play(standard).save() | damage)


@pytest.mark.parametrize(
    "pack", ["orks-and-ogre", EXAMPLES / "river-crossing", MELEE, FRONT], ids=["orks", "river", "melee", "front"]
)
def test_a_pack_its_manifest_and_the_json_play_the_same_game(pack, tmp_path):
    loaded = generator.load(pack)
    generator.build(loaded, out=tmp_path / "kit")
    stored, *_ = old_game(tmp_path / "kit", loaded)
    for battle in stored.battles:
        book = books_of(pack)[battle.full_id]
        rulebook = json.loads(json.dumps(compile_rulebook(stored, battle)))
        assert rulebook == book.data
        assert log_of(open_rulebook(rulebook), "strong", 1) == log_of(book, "strong", 1)
