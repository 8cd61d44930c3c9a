"""Faults in a pack's own effects, and house rules that outgrow the effects that they inherit."""

import pytest
import yaml

from generator import check, load
from tests.checks.cases import assert_only, findings
from tests.play.games import rulebook_for
from tests.support import write


def house(folder, text, base="orks-and-ogre"):
    return write(folder / "house", {"pack.yaml": f"id: house\ntitle: House\nextends: {base}\n{text}\n"})


def rule(effects, more=""):
    return f"rules:\n  mine:\n    name: Mine\n    text: Words.\n    who: buggy\n    effects: {effects}\n{more}"


def moves(steps):
    return rule(f"{{when: moves, do: {steps}}}")


ROW = "    roll: {die: 1-6, text: Oh., do: %s}"
FAULTS = [
    (rule("{when: mooves, do: {destroy: self}}"), "unknown-id", "mooves", "no moment or fact is called 'mooves'"),
    (rule("{when: buggy, do: {destroy: self}}"), "unknown-id", "buggy, do", "no moment or fact is called 'buggy'"),
    (moves("{make: loot}"), "unknown-id", "loot", "no unit or marker is called 'loot'"),
    (moves("{replace: bugy, whom: self}"), "unknown-id", "bugy", "no unit is called 'bugy'"),
    (moves("{if: {marked: red}, destroy: self}"), "unknown-id", "red", "no mark is called 'red'"),
    (moves("{if: {happened: oops}, destroy: self}"), "unknown-id", "oops", "no fact is called 'oops'"),
    (moves("{restore: 1, whom: self, part: leg}"), "unknown-id", "leg", "no system or track is called 'leg'"),
    (moves("{extra_move: far}"), "bad-amount", "far", "no figure is called 'far'"),
    (moves("{extra_move: rules.ram.tread}"), "bad-amount", "rules.", "no figure is called 'rules.ram.tread'"),
    (moves("{extra_move: 1-2}"), "bad-amount", "1-2", "'1-2' cannot be 1-2 here"),
    (moves("{repeat: 21, do: {destroy: self}}"), "bad-amount", "21", "'21' cannot be 21 here"),
    (moves("{attack: 2}"), "wrong-moment", "2", "there is no other unit at 'moves'"),
    (moves("{withdraw: gun}"), "wrong-moment", "gun", "there is no shot to take back at 'moves'"),
    (moves("{if: {die: 1}, destroy: self}"), "wrong-moment", "if", "there is no attack die at 'moves'"),
    (moves("{roll: table}"), "missing-key", "table", "'mine' has no table with anything to do"),
    (
        rule("{when: moves, do: {destroy: self}}", ROW % "{destroy: self}"),
        "unused",
        "roll",
        "no effect of 'mine' rolls on its table, so this row is never played",
    ),
    (
        rule("{when: moves, do: {roll: table}}", ROW % "{roll: table}"),
        "rule-loop",
        "do",
        "'mine' rolls again from its own table",
    ),
    (rule("{when: mine, do: {destroy: self}}"), "rule-loop", "mine, do", "'mine' sets itself off"),
    (rule("{when: loses_boxes, do: {cross_off: 1, whom: self}}"), "rule-loop", "loses_", "'mine' sets itself off"),
    (
        rule("{when: disaster, do: {give: tread_theft}}"),
        "rule-loop",
        "disaster",
        "'mine' sets itself off, by way of 'still_movin'",
    ),
    (
        moves("{repeat: 20, do: " * 15 + "{destroy: self}" + "}" * 15),
        "limit",
        "moves",
        "this effect has too many steps, once its repeats and rolls are counted; the limit is 1,000 steps",
    ),
    ("combat: {ramming: {treads: {bugy: 2}}}", "unknown-id", "bugy", "no unit, kind or tag is called 'bugy'"),
    ("combat: {ramming: {disables: 5-7}}", "out-of-range", "5-7", "a die of 6 faces cannot roll 5–7"),
    (
        "score: {events: {ram: {when: firing}}}",
        "wrong-moment",
        "firing",
        "a score event cannot wait for 'firing'",
    ),
]


@pytest.mark.parametrize(("text", "code", "at", "message"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_found_at_its_place(tmp_path, text, code, at, message):
    assert_only(findings(house(tmp_path, text)), code, at, message)


def not_played(pack):
    return {path for battle in pack.game.battles for path in rulebook_for(pack.game, battle).not_played}


@pytest.mark.parametrize(
    ("changes", "left_out"),
    [
        ({"misfire": {"figures": {"roll": "1-2"}}, "red_paint": {"figures": {"move": 5}}}, set()),
        ({"misfire": {"text": "Other words."}}, set()),
        ({"mine": {"like": "misfire", "name": "Mine", "text": "Words.", "who": "buggy"}}, set()),
        ({"hauling": {"figures": {"slowdown": "1-2"}}}, {"rules.hauling"}),
        ({"crash": {"roll": [{"die": "1-6", "text": "Oh.", "gives": "disaster"}]}}, {"rules.crash"}),
        ({"indirect_fire": {"figures": {"range": 5}}}, {"rules.indirect_fire"}),
        ({"enrage": {"gives": None}}, {"rules.enrage", "rules.lure", "score.events.rampage"}),
    ],
)
def test_inherited_effects_that_no_longer_fit_are_not_played(tmp_path, changes, left_out):
    folder = house(tmp_path, yaml.safe_dump({"rules": changes}))
    pack = load(folder)
    assert findings(folder) == []
    assert not_played(pack) == left_out
    assert [finding.code for finding in pack.findings] == ["not-played"] * len(left_out)


def test_a_rule_of_ones_own_is_not_merged_with_an_optional_one(tmp_path):
    folder = house(tmp_path, "rules: {fallback: {name: Fall back, text: Run away.}}")
    rules = load(folder).game.rules
    assert (rules["fallback"].who, rules["fallback"].effects, rules["fallback_"].who) == ((), (), ("gargant",))
    assert [finding for finding in check(folder) if finding.severity != "note"] == []


def test_an_optional_rule_goes_with_its_scenario(tmp_path):
    pack = load(house(tmp_path, "scenarios: {loot-da-doom-tank: null}"))
    assert "fallback" not in pack.game.rules
    assert pack.findings == ()


@pytest.mark.parametrize(
    "change",
    [
        "{forces: {ogre: {units: {mark_iii: null, mark_v: 1}}}, victory: [{side: ogre, destroy: command_post}]}",
        "{forces: {ogre: null, rivals: {enters: entry_edge, units: {gev: 4}}}, first: rivals,"
        " victory: [{side: rivals, destroy: command_post}]}\nsides: {rivals: {name: Rivals, color: '#334455'}}",
    ],
)
def test_an_inherited_variant_goes_with_the_unit_that_it_damages(tmp_path, change):
    folder = house(tmp_path, f"scenarios:\n  ere-we-go: {change}")
    game = load(folder).game
    assert not game.scenarios["ere-we-go"].variants
    assert "toothache" not in game.rules
    assert "fair-fight" in game.scenarios["crossing-da-scrapyard"].variants
    assert [finding for finding in check(folder) if finding.severity == "error"] == []


def test_an_inherited_variant_goes_with_the_boxes_that_it_crosses_off(tmp_path):
    game = load(house(tmp_path, "records: {mark_iii: {systems: {ap: {count: 4}}}}")).game
    assert [id_ for id_, scenario in game.scenarios.items() if scenario.variants] == ["loot-da-doom-tank"]


def test_ramming_forgets_a_unit_that_is_gone(tmp_path):
    pack = load(house(tmp_path, "units: {heavy_tank: null}", "ogre-base"))
    assert pack.game.combat.ramming.treads == {"other": 1}


def test_an_inherited_ruling_goes_with_its_rule(tmp_path):
    boxed = "rulings: {boxed: {about: rules.combined_fire, text: Words.}}"
    assert "boxed" in load(house(tmp_path / "parent", boxed)).game.rulings
    child = "id: child\ntitle: Child\nextends: ../parent/house\nrules: {combined_fire: null}\n"
    folder = write(tmp_path / "child", {"pack.yaml": child})
    assert "boxed" not in load(folder).game.rulings
    assert [finding for finding in findings(folder) if finding.severity == "error"] == []
