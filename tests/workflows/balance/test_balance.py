"""`bagkit balance`, on games so small that their chances can be read off the combat table."""

import json
from collections import Counter
from textwrap import dedent

import pytest
import yaml

import generator
from generator.workflows.balance.dials import usual_dials
from generator.workflows.balance.edits import Edit, Editor
from generator.workflows.balance.readings import PLAYTESTS, Bench, Reading
from generator.workflows.balance.run import balance
from generator.workflows.playtest.study import search_budget
from generator.workflows.playtest.tally import Tally
from tests.support import FORD, FRONT, edit, run, write

# Each gun has one shot a turn, which destroys the bunker in 30% of games. Two shots do so in 51%.
SIEGE = """
id: siege
title: Siege
extends: ogre-base
sides:
  red: {name: Reds, color: "#aa3333"}
  blue: {name: Blue, color: "#3333aa"}
combat:
  die: 10
  columns:
    1-2: [NE, NE, NE, NE, NE, NE, NE, X, X, X]
    1-1: &half [NE, NE, NE, NE, NE, X, X, X, X, X]
    2-1: *half
    3-1: *half
    4-1: *half
units:
  gun: {name: Gun, side: red, kind: armor, move: 0, attack: 2, range: 6, defense: 2}
  bunker: {name: Bunker, side: blue, kind: structure, defense: 4}
maps:
  field: {name: Field, columns: 4, rows: 4, zones: {north: {rows: 1}, south: {rows: 3}}}
scenarios:
  siege:
    name: The Siege
    map: field
    first: red
    turns: 1
    forces:
      red: {setup: north, units: {gun: 1}}
      blue: {setup: south, units: {bunker: 1}}
    victory: [{side: red, destroy: bunker}, {side: blue, survive: bunker}]
"""
GAMES = 200


def siege(folder, old="", new=""):
    return write(folder, {"pack.yaml": SIEGE.replace(old, new)})


def balanced(pack, *arguments):
    result = run("balance", pack, "--games", GAMES, "--jobs", 1, "--seed", 2, *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def found_for(pack, *arguments):
    return json.loads(balanced(pack, "--format", "json", *arguments))["scenarios"][0]


def test_it_offers_different_edits_that_hold_when_pasted_and_writes_nothing(tmp_path):
    pack = siege(tmp_path / "siege")
    found = found_for(pack)
    assert [path.name for path in pack.iterdir()] == ["pack.yaml"] and (pack / "pack.yaml").read_text() == SIEGE[1:]
    assert found["wins"]["red"] == pytest.approx(0.3, abs=0.08)
    assert {one["text"] for one in found["edits"]} == {"Reds gain 1 × Gun", "The game ends after turn 2, not 1"}
    assert found["games"] <= PLAYTESTS * (GAMES + search_budget(GAMES))
    for one in found["edits"]:
        assert 0.42 <= one["wins"]["red"] <= 0.58
        write(pack, {"pack.yaml": f"{SIEGE}    variants: {json.dumps({'even': one['variant']})}\n"})
        wins = generator.playtest(pack, variant="even", games=GAMES, seed=9, jobs=1).as_json()["scenarios"][0]["wins"]
        assert 0.42 <= wins["red"] / GAMES <= 0.62


def test_the_edit_that_keeps_the_length_comes_first_and_is_printed_ready_to_paste(tmp_path):
    text = balanced(siege(tmp_path))
    assert "1. Reds gain 1 × Gun." in text and "2. The game ends after turn 2" in text
    pasted = dedent(text.split("# In the scenario:\n")[1].split("\n\n")[0])
    assert yaml.safe_load(pasted) == {"variants": {"even": {"name": "Even", "forces": {"red": {"units": {"gun": 2}}}}}}


def test_a_figure_changes_only_when_it_is_named(tmp_path):
    (one,) = found_for(siege(tmp_path), "--change", "units.gun.attack")["edits"]
    assert (one["variant"], one["pack"]) == (None, {"units": {"gun": {"attack": 4}}})


def test_two_numbers_change_where_neither_is_enough(tmp_path):
    # A shot does it in 10% of games. There is room for two guns, and the game may have three turns: 47%.
    pack = siege(tmp_path, "NE, X, X, X]", "NE, NE, NE, X]")
    edit(pack / "pack.yaml", "NE, X, X, X, X, X]", "NE, NE, NE, NE, NE, X]")
    edit(pack / "pack.yaml", "north: {rows: 1}", 'north: {hexes: ["0101", "0201"]}')
    (one,) = found_for(pack)["edits"]
    assert one["variant"] == {"name": "Even", "turns": 3, "forces": {"red": {"units": {"gun": 2}}}}
    assert one["text"] == "Reds gain 1 × Gun; the game ends after turn 3, not 1"


def test_an_edit_that_looks_poor_with_the_old_plans_is_playtested_before_it_is_given_up(tmp_path, monkeypatch):
    misleading = Tally(endings=Counter({(("red",), "victory.1"): 9, (("blue",), "victory.0"): 21}))
    monkeypatch.setattr(Bench, "rough", lambda _, *asked, hasty: Reading(*asked, misleading, is_sure=False))
    pack = siege(tmp_path, "north: {rows: 1}", 'north: {hexes: ["0101", "0201"]}')
    (one,) = found_for(pack, "--change", "scenarios.siege.forces.red.units.gun")["edits"]
    assert one["text"] == "Reds gain 1 × Gun"


def test_an_even_game_is_left_alone(tmp_path):
    found = found_for(siege(tmp_path, "turns: 1", "turns: 2"), "--games", 1000)
    assert (found["edits"], found["tried"]) == ([], []) and "needs no edit" in found["advice"]


def test_when_nothing_works_it_says_what_it_tried_and_which_way_to_go(tmp_path):
    text = " ".join(balanced(siege(tmp_path, "range: 6", "range: 1")).split())
    assert "No edit made it even. Strengthen Reds or weaken Blue" in text
    assert "- Reds gain 3 × Gun: Reds 0%, Blue 100%" in text


def test_a_variant_keeps_what_it_already_changes(tmp_path):
    pack = write(tmp_path, {"pack.yaml": SIEGE + "    variants: {late: {name: Late, text: Dusk., first: blue}}\n"})
    found = found_for(pack, "--scenario", "siege/late", "--change", "scenarios.siege.forces.red.units.gun")
    variant = found["edits"][0]["variant"]
    assert (variant["name"], variant["text"], variant["first"]) == ("Late", "Dusk.", "blue")
    assert variant["forces"]["red"]["units"]["gun"] == 2


def test_progress_only_goes_forward_and_ends_full(tmp_path):
    seen = []
    balance(siege(tmp_path), games=100, jobs=1, progress=lambda done, total: seen.append(done / total))
    assert seen == sorted(seen) and seen[-1] == 1 and len(set(seen)) > 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--change", "units.gnu.attack"], "units has no 'gnu'"),
        (["--change", "units.gun.name"], "not a whole number"),
        (["--scenario", "seige"], "no scenario is called 'seige'"),
        (["--games", "5"], "games cannot be 5"),
    ],
)
def test_a_bad_option_is_refused(tmp_path, arguments, message):
    result = run("balance", siege(tmp_path), *arguments)
    assert result.exit_code == 2 and message in result.output


@pytest.mark.parametrize(
    ("folder", "kinds"), [(FORD, {"turns", "units", "buy", "arrives", "lost"}), (FRONT, {"turns", "units", "arrives"})]
)
def test_each_kind_of_number_loads_as_a_variant_that_plays_differently(folder, kinds):
    pack = generator.load(folder)
    battle = next(iter(pack.game.scenarios.values()))
    editor, seen = Editor(pack, battle), set()
    before = editor.compiled(Edit()).book.data
    for dial in usual_dials(pack.game, battle, "blue", "red") + usual_dials(pack.game, battle, "red", "blue"):
        kind = dial.keys[2] if dial.keys[2] == "turns" else dial.keys[4]
        if kind not in seen and (compiled := editor.compiled(dial.steps[0])):
            assert compiled.book.data | {"battle": None} != before | {"battle": None}
            seen.add(kind)
    assert seen == kinds
