"""A rule of a classic game that cannot work is told at its place."""

import pytest

from tests.checks.cases import assert_only, edited, findings, said
from tests.support import TINY, edit, write

RULES, PUSH, PLAIN, PACK = "rules.yaml", "scenarios/push.yaml", "maps/plain.yaml", "pack.yaml"


def test_a_sound_game_has_nothing_to_report(front):
    assert findings(front) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "message"),
    [
        (RULES, "along: rail", "along: woods", "woods", "'woods' here does nothing, since no map has it as a route"),
        (RULES, "across: river", "across: lake", "lake", "'lake' here does nothing, since no map has it on hexsides"),
        (RULES, "by: woods", "by: river", "river", "'river' here does nothing, since no map has it in hexes"),
        (RULES, "  zones_of_control: {leave: never, not_across: river}\n", "", "compulsory", "no zones of control"),
        (RULES, "  units_per_hex: 1\n", "", "displace", "'displace' does nothing, since no hex is ever full"),
        (RULES, "{retreat: defender, hexes: 2}", "[]", "retreat", "no result makes a unit retreat"),
        (RULES, "who: guns", "who: foot", "bombardment", "none of its units has a 'range' of 2 or more"),
        (RULES, "along: rail", "who: guns", "{name: Trains", "no unit of blue is among its 'who'"),
        (RULES, "do: rally", "do: rally, who: guns", "{name: Rest", "none of its units has a reduced side"),
        (RULES, "stat: grit", "stat: range", "{name: Rest", "none of its reduced units has a number for 'range'"),
        (RULES, "    - {name: Rest, do: rally}\n", "", "rally", "no phase has 'do: rally'"),
        (RULES, "    - {name: Refit, do: replace}\n", "", "replacements", "no phase with 'do: replace' is for 'blue'"),
        (PUSH, "    replacements: {steps: 2, enters: east}\n", "", "{name: Refit", "no force has 'replacements'"),
        (RULES, "{lose_step: defender}, {match", "{match", "{match", "the other side has lost nothing before it"),
        (RULES, "{match: attacker}", "{eliminate: defender}, {retreat: defender}", "{retreat", "is eliminated before"),
        (RULES, "turns: [2, 3]", "turns: 5+", "5+", "in 'push' play ends after turn 4"),
        (RULES, ", shift: -1}\n  shaken", "}\n  shaken", "hungry", "it changes nothing, and no victory names it"),
        (RULES, "turns: [2, 3]", "turns: 2, side: blue, who: guns", "2", "no unit that it is for takes part"),
        (RULES, "out_of_supply: true", "out_of_supply: true, side: blue", "west", "no condition has 'out_of_supply'"),
        (PACK, "range: 2, move: 2", "range: 2, move: 2/1", "r3", "'r3' has a Move in two parts or in brackets"),
    ],
)
def test_a_rule_that_can_never_matter(front, file, old, new, at, message):
    found = edited(front, file, old, new)
    assert len(found) == 1 and message in found[0].message, said(found)
    assert_only(found, "idle-rule", at, found[0].message)


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "hint"),
    [
        (RULES, "who: guns", "who: gunz", "unknown-id", "gunz", "did you mean 'guns'"),
        (RULES, "stat: grit", "stat: gritt", "unknown-id", "gritt", "did you mean 'grit'"),
        (RULES, "{power: 6}", "{powr: 6}", "unknown-id", "powr", "did you mean 'power'"),
        (RULES, "side: blue, along", "side: bleu, along", "unknown-id", "bleu", "did you mean 'blue'"),
        (PUSH, "enemy_is: shaken", "enemy_is: shakn", "unknown-id", "shakn", "did you mean 'shaken'"),
        (PUSH, "supply: west", "supply: wets", "unknown-id", "wets", "did you mean 'west'"),
        (RULES, "leave: never", "leave: nevr", "bad-value", "nevr", "did you mean 'never'"),
        (RULES, "attack: x1/2", "attack: half", "bad-value", "half", "x1/2"),
        (RULES, "turns: [2, 3]", "turns: 2, out_of_supply: true", "bad-value", "mud", "give one of turns"),
        (RULES, "{match: attacker}", "{match: attacker, retreat: defender}", "bad-value", "{match", "list several"),
        (RULES, "Lull, do: []", "Lull", "missing-key", "NE", "add 'do'"),
        (RULES, "{name: Battle, do: fight}", "{name: Battle, do: move}", "missing-key", "phases", "do: fight"),
        (PACK, "    side: red\n", "", "missing-key", "raid", "a plain 'side'"),
        (PUSH, "turns: 4\n", "", "missing-key", "town", "add 'turns:'"),
        (PUSH, "enemy_is: shaken", "enemy_is: mud", "bad-value", "mud", "after_losing"),
        (PUSH, "control: town", "control: town, count: 2", "bad-value", "{side: red", "write 'hexes: 2'"),
        (PUSH, "control: town", "control: town, hexes: 3", "unreachable-goal", "town", "lower 'hexes'"),
        (PUSH, "enemy_is: shaken", "otherwise: true", "bad-value", "{side: blue", "list it once, and last"),
        (PUSH, "supply: west", "supply: west\n    controls: town", "overlap", "town", "give it to one of them"),
        (PACK, "grit: 2, move: 3", "grit: 2", "no-start", "b2", "set it up instead"),
        (PLAIN, "lake: [0603]", "lake: [0603, 0801]", "no-path", "town", "fewer 'hexes'"),
        (PUSH, "victory:", "victory_points: {awards: {destroy: any, points: 1}}\nvictory:", "hidden-victory", "{", ""),
    ],
)
def test_a_slip_is_told_once_with_a_hint(front, file, old, new, code, at, hint):
    found = edited(front, file, old, new)
    assert len(found) == 1, said(found)
    assert_only(found, code, at, found[0].message, hint)


def test_a_step_that_a_unit_does_not_have_must_be_explained(front):
    found = edited(front, "booklet/rules.md", "{{ how_to_play() }}", "")
    assert_only(found, "no-steps", "do: [{lose_step", "'Exchange' takes a step, and 'r3' has no reduced side")
    assert edited(front, RULES, "name: Exchange,", "name: Exchange, text: A Battery is lost at once.,") == []


def test_supply_behind_a_barrier(front):
    edit(front / PLAIN, "lake: [0603]", "lake: [0301, 0302, 0303]")
    found = edited(front, PUSH, "supply: east", "supply: west")
    assert ("no-supply", "no unit of 'blue' can ever trace supply") in said(found)


def test_an_enemy_that_cannot_lose_enough(front):
    assert edited(front, RULES, "{power: 6}", "{power: 14}") == []
    edit(front / RULES, "    - {name: Rest, do: rally}\n", "")
    edit(front / RULES, "  rally: {stat: grit}\n", "")
    found = findings(front)
    assert [(f.code, f.hint) for f in found] == [("unreachable-goal", "for 'red', there is only 13 'power' to lose")]


def test_a_place_too_far_counts_every_phase_and_what_is_held_already(front):
    edit(front / RULES, "turns: [2, 3]", "turns: 1")
    edit(front / PUSH, "turn: 2", "turn: 1")
    found = edited(front, PUSH, "turns: 4", "turns: 1")
    assert_only(found, "too-far", "town", "'control: town' is too far for 'red' in 1 turn")
    assert (
        edited(front, PUSH, "side: red, control: town}", "side: red, reach: west}\n  - {side: blue, control: town}")
        == []
    )
    edit(front / PUSH, "side: blue, control", "side: red, control")
    assert (
        edited(front, RULES, "- {name: March, do: move}", "- {name: March, do: move}\n    - {name: Dash, do: move}")
        != found
    )
    assert "too-far" not in [finding.code for finding in findings(front)]


def test_conditions_need_play(front):
    text = (front / RULES).read_text()
    found = edited(front, RULES, text[: text.index("combat:")], "")
    assert ("missing-key", "'conditions' are for a game with 'play'") in said(found)


def test_a_game_like_ogre_has_no_supply(tmp_path):
    found = edited(write(tmp_path, TINY), "scenarios/s.yaml", "enters: south", "enters: south, supply: south")
    assert_only(found, "missing-key", "supply", "'supply' is for a game with 'play'")
