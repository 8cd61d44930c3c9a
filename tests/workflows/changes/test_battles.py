"""What a change list says of purchases, allies, variants, cover and racks."""

import json
from functools import cache

import pytest

from generator import load
from generator.game.mix import work_out_mix
from generator.pack.load import read_pack
from generator.workflows.changes.differences import compare_values
from generator.workflows.changes.narrator import narrate
from generator.workflows.changes.odds_shifts import odds_changes
from tests.support import FORD, edit

ROUT = "  - {side: red, name: Rout, all: [{destroy: tank, count: 2}, {exit: top}]}\n"
STAND = "  - {side: blue, name: Stand, eliminate: red, attack_left: 8}\n"


@cache
def original():
    return load(FORD)


def edited(ford, old, new):
    edit(next(file for file in sorted(ford.rglob("*.yaml")) if old in file.read_text()), old, new)
    pack = read_pack(ford)
    assert pack.findings == ()
    return pack


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("0402]", "0502]", "Crossing: Blue Tank starts in 0402 -> 0502"),
        ("{0302: 3}", "{0302: 2, 0102: 2}", "Crossing: Blue Infantry starts in 0302 (x3) -> 0102 (x2), 0302 (x2)"),
        ("[rear, front]", "rear", "Crossing: Blue sets up in front or rear -> rear"),
        ("points: 24", "points: 30", "Crossing: Blue purchase: points 24 -> 30"),
        ("attack: 12", "attack: 9", "Crossing: Blue setup limit in front: most Attack 12 -> 9"),
        ("turn: 3", "turn: 4", "Crossing: Green reinforcements on turn 3 -> reinforcements on turn 4"),
        ("scout: 2", "scout: 3", "Crossing: Green reinforcements on turn 3: Scout 2 -> 3"),
        ("teams: [[blue, green]]", "", "Crossing: allies Blue + Green -> none"),
        ("[red, blue, ", "[blue, red, ", "Crossing: turn order Red, Blue, Green -> Blue, Red, Green"),
        ("track: 6", "track: 9", "Crossing / Worn: Red Titan Treads lost at the start 6 -> 9"),
        ("left: 8", "left: 9", "Crossing: win for Blue (eliminate Red) Attack left 8 -> 9"),
        (ROUT + STAND, STAND + ROUT, 'Crossing: victories now count in this order: "Stand", "Rout"'),
        ("points: 10", "points: 5", "Crossing: award to Blue for holding rear: points 10 -> 5"),
        ("margin: 1+", "margin: 2+", 'Crossing: result "Raid": margin 1 or more -> 2 or more'),
        ("for: red", "for: blue", "Crossing: victory points margin counted for Red -> Blue"),
        ("variants:", "variants:\n  short: {name: Short, turns: 6}", "Crossing / Short: variant added (turns 10 -> 6)"),
        ("{hover: 2}", "{hover: 3}", "Wood: movement cost for hover 2 -> 3"),
        ("defense: x2", "defense: +1", "Village: effect on Defense x2 -> +1"),
        ("count: 6", "count: 8", "Titan: Rockets count 6 -> 8"),
        (", fires_from: rockets", "", "Titan: Rack fires from Rockets -> no store"),
        ("modifier: -1", "modifier: 0", "Scout: die rolled against it -1 -> 0"),
    ],
)
def test_each_edit_is_told_once_and_changes_the_fingerprint(ford, old, new, said):
    was, now = original(), edited(ford, old, new)
    lines = narrate(was.values, now.values, compare_values(was.values, now.values))
    assert [f"{line.subject}: {line.text}" for line in lines] == [said]
    assert now.fingerprint != was.fingerprint


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[0202, 0402]", "{0402: 1, 0202: 1}"),
        ("[rear, front]", "[front, rear]"),
        ("[[blue, green]]", "[[green, blue]]"),
        ("[tank, gun]", "[gun, tank]"),
        ("{destroy: tank, count: 2}, {exit: top}", "{exit: top}, {destroy: tank, count: 2}"),
        ("margin: 1+", "margin: 1 or more"),
        ("cost: 2,", "cost: {other: 2},"),
    ],
)
def test_another_order_or_spelling_is_no_change(ford, old, new):
    was, now = original(), edited(ford, old, new)
    assert (now.fingerprint, now.values) == (was.fingerprint, was.values)


@pytest.mark.parametrize(
    ("old", "new", "subjects", "said"),
    [
        ("title: The Ford", "title: Fords", [], ""),
        ("{tank: 2, gun: 1}", "{tank: 1, gun: 1}", ["Crossing (Blue)"], "firepower 23 -> 19"),
        ("cannon: 2", "cannon: 1", ["Crossing / Worn (Red)"], "firepower 6 -> 10"),
        ("modifier: -1", "modifier: 0", ["Scout"], "under fire from Cannons at 2-1, kills 1/3 -> 1/2"),
    ],
)
def test_the_odds_of_an_edit(ford, old, new, subjects, said):
    pack = edited(ford, old, new)
    found = odds_changes(json.loads(json.dumps(original().values)), pack.game, work_out_mix(pack))
    assert [effect.subject for effect in found] == subjects
    assert all(said in effect.text and "Tank" not in effect.text for effect in found)
