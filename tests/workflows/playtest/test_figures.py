"""Intervals, and the playtest of a game that can be solved on paper."""

import json
import math
from dataclasses import replace
from random import Random

import pytest

from generator import build, load, playtest
from generator.base.findings import BagkitError
from generator.workflows.playtest.intervals import paired_change, rate
from generator.workflows.playtest.old_game import old_game
from tests.support import FORD, OUTPOST, edit, write
from tests.workflows.playtest.duel import SIGHTS, write_duel


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path / "duel")


def played(pack, games=300, **options):
    return playtest(pack, games=games, jobs=1, **options)


def first(found):
    return found.as_json()["scenarios"][0]


def is_near(count, games, chance):
    return abs(count / games - chance) <= 4 * math.sqrt(chance * (1 - chance) / games)


@pytest.mark.parametrize(("count", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_wilson_intervals_have_their_known_values(count, games, low, high):
    assert rate(count, games) == pytest.approx((count / games, low, high), abs=1e-4)


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.2), (0.15, 0.05), (0.02, 0)])
def test_a_paired_interval_holds_the_true_change_19_times_in_20(gain, loss):
    random, held = Random(1), 0
    for _ in range(600):
        pairs = random.choices("gl=", [gain, loss, 1 - gain - loss], k=200)
        held += not paired_change(pairs.count("g"), pairs.count("l"), 200).excludes(gain - loss)
    assert held / 600 > 0.92


def test_a_paired_interval_is_no_wider_than_it_must_be():
    assert paired_change(150, 50, 1000) == pytest.approx((0.1, 0.073, 0.127), abs=1e-3)


def test_one_shot_wins_a_third_of_the_time(duel):
    found = played(duel, 900)
    answer = first(found)
    red = answer["wins"]["red"]
    assert is_near(red, 900, 1 / 3)
    assert answer == {
        "id": "shot",
        "variant": None,
        "games": 900,
        "bots": {"blue": "strong", "red": "strong"},
        "wins": {"blue": 900 - red, "red": red},
        "draws": 0,
        "unfinished": 0,
        "interval": {"blue": list(rate(900 - red, 900)[1:]), "red": list(rate(red, 900)[1:])},
        "not_played": [],
        "plans": {side: [{"plan": "plays its usual game", "share": 1}] for side in ("blue", "red")},
        "best_reply": {"blue": 0, "red": 0},
    }
    assert found.results[0].tally.losses == {("blue", "truck"): red}
    assert found.chapters[0].lead.startswith("It leans one way")
    assert "more for Red" in found.chapters[0].lead


def test_the_log_tells_the_same_games_as_the_tally(duel, tmp_path):
    found = played(duel, 23, variant="long", log=tmp_path / "new" / "log.jsonl")
    events = [json.loads(line) for line in (tmp_path / "new" / "log.jsonl").read_text().splitlines()]
    ends = [event for event in events if event["event"] == "end"]
    assert [end["game"] for end in ends] == list(range(23))
    assert all(list(event)[:4] == ["game", "turn", "side", "event"] for event in events)
    assert [end["winner"] for end in ends].count("red") == first(found)["wins"]["red"]
    assert sorted(end["turn"] for end in ends) == sorted(found.results[0].tally.lengths.elements())
    again = [{"game": 17, **event} for event in found.results[0].replay(17).log]
    assert again == [event for event in events if event["game"] == 17][1:]


def test_another_seed_gives_other_games(duel):
    def rolls(seed):
        result = played(duel, 1, seed=seed).results[0]
        return [event["roll"] for number in range(12) for event in result.replay(number).log if "roll" in event]

    assert rolls(1) == rolls(1) != rolls(2)


def test_an_edit_shows_as_new_minus_old(duel, tmp_path):
    old = write_duel(tmp_path / "old")
    edit(duel / "pack.yaml", "attack: 2", "attack: 4")
    found = played(duel, against=old)
    change = first(found)["change"]
    assert change["red"]["by"] * 300 == pytest.approx(first(found)["wins"]["red"] - first(played(old))["wins"]["red"])
    assert is_near(change["red"]["by"] * 300, 300, 1 / 6)
    assert change["blue"]["by"] == -change["red"]["by"]
    assert change["red"]["interval"][0] > 0
    assert found.chapters[0].lead.startswith("The edit helps Red")


def test_a_built_kit_plays_as_its_pack_did(tmp_path):
    duel = write_duel(tmp_path / "duel", SIGHTS)
    edit(duel / "pack.yaml", "attack: 10", "attack: 4")
    found = played(duel, 60, against=build(duel, tmp_path / "kit", only="counters").folder)
    assert not found.results[0].played.gained
    assert "no clear change" in found.chapters[0].lead


@pytest.mark.parametrize("name", ["orks-and-ogre", "ogre-2300", "ogre-campaign", FORD])
def test_a_manifest_gives_the_whole_game_back(name, tmp_path):
    pack = load(name)
    stored = json.loads((OUTPOST.parent / "format-1" / "manifest.json").read_bytes())
    write(tmp_path, {"manifest.json": json.dumps(stored | {"values": pack.values}).encode()})
    game, *_ = old_game(tmp_path, pack)
    values = replace(pack, game=game).values
    assert values == pack.values


def test_a_released_manifest_can_be_played(duel):
    game, *_ = old_game(OUTPOST.parent / "format-1" / "manifest.json", load(duel))
    assert list(game.scenarios) == ["low-water"]


def test_a_damaged_manifest_says_why_it_cannot_be_played(duel, tmp_path):
    kit = build(duel, tmp_path / "kit", only="counters").folder
    edit(kit / "manifest.json", '"map": "field"', '"map": "moon"')
    with pytest.raises(BagkitError, match=r"cannot be played.*moon"):
        played(duel, against=kit)


def test_an_old_version_whose_rules_have_no_effects_is_called_biased(tmp_path):
    old = write_duel(tmp_path / "old", SIGHTS.partition("    effects")[0])
    (chapter,) = played(write_duel(tmp_path / "new", SIGHTS), 30, against=old).chapters
    assert "doubt this" in chapter.lead
    assert "Sights. That biases the comparison" in chapter.omissions[0]


def test_without_a_rule_is_the_game_that_lacks_it(duel, tmp_path):
    answer = first(played(write_duel(tmp_path / "sights", SIGHTS), without="sights"))
    assert answer["wins"] == first(played(duel))["wins"]
    assert answer["old"]["wins"] == {"blue": 0, "red": 300}
    assert answer["change"]["red"]["by"] == pytest.approx(answer["wins"]["red"] / 300 - 1)
    assert answer["not_played"] == []


@pytest.mark.parametrize("unit", ["gun", "model_gun"])
def test_vary_goes_through_like_and_names_the_even_value(duel, unit):
    found = played(duel, vary=f"units.{unit}.attack=2..6:2")
    answer = found.as_json()
    assert [entry["value"] for entry in answer["scenarios"]] == [2, 4, 6]
    for entry, chance in zip(answer["scenarios"], (1 / 3, 1 / 2, 2 / 3), strict=True):
        assert is_near(entry["wins"]["red"], 300, chance)
    assert answer["vary"] == {"path": f"units.{unit}.attack", "nearest_even": {"shot": 4}}
    assert found.chapters[0].lead.startswith(f"units.{unit}.attack = 4 is nearest an even game")


def test_vary_reaches_into_a_list_that_a_variant_inherits():
    path = "scenarios.crossing.variants.worn.forces.blue.buy.0.points"
    result = played(FORD, 1, variant="worn", vary=f"{path}=30..30").results[0]
    assert result.battle.forces["blue"].buy[0].points == 30
    assert result.game.scenarios["crossing"].forces["blue"].buy[0].points == 24


def test_a_value_that_the_checks_refuse_is_named(duel):
    found = played(duel, 5, vary="scenarios.shot.turns=0..1")
    assert [result.varied.value for result in found.results] == [1]
    assert "Not played: scenarios.shot.turns = 0, since" in found.as_text()


def test_allies_win_together():
    answer = first(played(FORD, 6, bots={"red": "random"}))
    assert answer["wins"]["blue"] == answer["wins"]["green"] > 0
