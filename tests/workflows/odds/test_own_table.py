"""A combat table with results of its own: read, checked, printed, asked about and compared."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator import build, check, load
from generator.game.combat import results_in_order
from generator.pack.model.headings import parse_heading
from tests.support import copy_pack, edit, pdf_text, run, write

COLUMNS = """
    1-2: [AL, AL, AL, "-", "-", 1/1]
    1-1: [AL, AL, "-", 1/1, 1/1, R2]
    1.5-1: [AL, "-", 1/1, 1/1, R2, R2]
    "2:1": ["-", 1/1, R2, R2, R2, R2]
"""
PACK = f"""
id: border
title: Border
sides:
  red: {{name: Red, color: "#a33"}}
  blue: {{name: Blue, color: "#bdf"}}
stats:
  punch: {{name: Punch}}
  grit: {{name: Grit}}
kinds:
  foot: {{name: Foot, symbol: infantry}}
  horse: {{name: Horse, symbol: cavalry}}
units:
  guard: {{name: Guard, side: red, kind: foot, punch: 8, grit: 6, move: 3, back: {{punch: 4, grit: 3}}}}
  scouts: {{name: Scouts, side: red, kind: horse, punch: 1, grit: 1, move: 6}}
  militia: {{name: Militia, side: blue, kind: foot, punch: 2, grit: 4, move: 3}}
  lancers: {{name: Lancers, side: blue, kind: horse, punch: 3, grit: 2, move: 6}}
terrain:
  woods: {{name: Woods, art: forest, shift: {{foot: -2, other: -1}}}}
  town: {{name: Town, art: city, defense: x2}}
  stream: {{name: Stream, line: river, shift: -1}}
maps:
  field:
    name: Field
    columns: 5
    rows: 5
    hexes: {{woods: ["0202"], town: ["0303"]}}
    hexsides: {{stream: [0401/0402]}}
scenarios:
  raid:
    name: Raid
    map: field
    turns: 5
    first: red
    forces:
      red: {{units: {{guard: 1, scouts: 1}}, at: {{guard: "0101", scouts: "0101"}}}}
      blue: {{units: {{militia: 1, lancers: 1}}, at: {{militia: "0505", lancers: "0504"}}}}
    victory: [{{side: red, destroy: militia}}, {{side: blue, destroy: guard}}]
combat:
  attack: punch
  defense: grit
  results:
    AL: {{name: Attacker loses a step}}
    "-": {{name: No effect}}
    1/1: {{name: Bloodbath, text: Each side loses a step.}}
    R2: {{name: Rout}}
  columns:{COLUMNS}"""
TWO_DICE = """
    -2 or less: [AL, AL, AL, AL, AL, AL, AL, AL, AL, AL, AL]
    -1..+2: [AL, AL, AL, AL, AL, "-", 1/1, 1/1, 1/1, 1/1, R2]
    +3 to +4: [AL, "-", "-", "-", 1/1, 1/1, 1/1, R2, R2, R2, R2]
    +5 or more: [R2, R2, R2, R2, R2, R2, R2, R2, R2, R2, R2]
  dice: 2
"""
RULES = "# Border\n\n{{ combat_table() }}\n\n{{ terrain_table() }}\n\n{{ scenarios() }}\n"


@pytest.fixture
def border(tmp_path):
    return write(tmp_path / "border", {"pack.yaml": PACK, "booklet/rules.md": RULES})


def odds(pack, options=""):
    return json.loads(run("odds", pack, *options.split(), "--format", "json").stdout)


def found(pack):
    return [(finding.severity, finding.code, f"{finding.message}; {finding.hint}") for finding in check(pack)]


@pytest.mark.parametrize(
    ("typed", "label", "least"),
    [
        ("3:2", "3-2", 1.5),
        ("1.5 – 1", "1.5-1", 1.5),
        ("1 to 3", "1-3", Fraction(1, 3)),
        ("6-1+", "6-1", 6),
        ("−2", "-2", -2),
        ("3", "+3", 3),
        ("-1..0", "-1..0", -1),
        ("+3 to +4", "+3..+4", 3),
        ("<=-3", "-3", -3),
        ("+5..", "+5", 5),
    ],
)
def test_headings_as_people_type_them(typed, label, least):
    heading = parse_heading(typed)
    assert (heading.label, heading.least) == (label, least)
    assert parse_heading(label) == heading


def test_it_checks_clean_with_a_stack(border):
    assert found(border) == []


def test_one_fight(border):
    answer = {"column": "2-1", "results": {"-": "1/6", "1/1": "1/6", "R2": "2/3"}}
    assert odds(border, "--attacker guard --target militia") == answer
    text = run("odds", border, "--attacker", "guard", "--target", "militia", "--terrain", "woods").stdout
    assert "Guard (Punch 8) attacks Militia (Grit 4)" in text
    assert "Column 1-1, after a shift of 2 left from 2-1" in text


@pytest.mark.parametrize(
    ("options", "column"),
    [
        ("--attacker scouts --target militia", "1-2"),
        ("--attacker guard --target lancers", "2-1"),
        ("--attacker guard --target lancers --terrain woods", "1.5-1"),
        ("--attacker guard --target militia --terrain woods", "1-1"),
        ("--attacker guard --target militia --terrain woods --terrain stream", "1-2"),
        ("--attacker scouts --target militia --terrain woods", "1-2"),
        ("--attacker guard --target militia --terrain town", "1-1"),
        ("--attacker guard.back --target militia", "1-1"),
        ("--attacker guard.back --attacker scouts:2 --target militia", "1.5-1"),
        ("--attacker guard --attacker scouts --target militia --target lancers --scenario raid", "1.5-1"),
        ("--attacker lancers --target guard.back", "1-1"),
    ],
)
def test_the_column(border, options, column):
    assert odds(border, options)["column"] == column


def test_two_dice_by_difference(border):
    edit(border / "pack.yaml", COLUMNS, TWO_DICE)
    assert found(border) == []
    column = ["AL", "-", "-", "-", "1/1", "1/1", "1/1", "R2", "R2", "R2", "R2"]
    throws = Counter(column[a + b - 2] for a, b in product(range(1, 7), repeat=2))
    results = {code: str(Fraction(number, 36)) for code, number in throws.items()}
    assert odds(border, "--attacker guard --target militia") == {"column": "+3..+4", "results": results}
    assert odds(border, "--attacker militia --target guard") == {"column": "-2", "results": {"AL": "1"}}
    assert odds(border, "--attacker guard:9 --target militia")["column"] == "+5"


def test_the_overview(border):
    answer = odds(border)
    assert list(answer["columns"]) == ["1-2", "1-1", "1.5-1", "2-1"]
    assert len(answer["attacks"]) == 8
    assert all(sum(map(Fraction, row["results"].values())) == 1 for row in answer["attacks"])
    text = " ".join(run("odds", border).stdout.split())
    assert "R2 Rout . 1/6 (17%) 1/3 (33%) 2/3 (67%)" in text
    assert "Lancers (2) Militia (4) Scouts (1) 1-2 1-2 Guard (8) 2-1 2-1" in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--attacker gaurd", "did you mean 'guard'?"),
        ("--attacker scouts.back", "'scouts' has no step called 'back'"),
        ("--attacker guard:2 --scenario raid", "Raid has only 1 of 'guard'"),
        ("--attacker guard --attacker militia --scenario raid", "are enemies"),
        ("--attacker guard --target scouts --scenario raid", "on the attacker's side"),
    ],
)
def test_bad_names(border, options, message):
    result = run("odds", border, *options.split())
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "severity", "code", "words"),
    [
        ("1/1, 1/1, R2]", "1/1, 1/1, R3]", "error", "unknown-id", "did you mean 'R2'?"),
        ("1-2: [AL,", "1-2: [LA,", "error", "unknown-id", "did you mean 'AL'?"),
        ("1-2: [AL,", "1-2: [", "error", "gap", "has 5 results"),
        ("1-2: [AL,", "1-2: [AL, AL, AL, AL, AL, AL,", "error", "out-of-range", "'dice: 2'"),
        ("1-2:", "3-2:", "error", "overlap", "same odds"),
        ("1-2:", "-2:", "error", "bad-value", "by difference"),
        ("1-2:", "low:", "error", "bad-value", "not a column's heading"),
        ('"2:1"', "4-1", "warning", "gap", "no column for 2-1 or 3-1"),
        (COLUMNS, TWO_DICE.replace("-1..+2", "-1..+1"), "warning", "gap", "difference of +2"),
        (COLUMNS, TWO_DICE.replace("-1..+2", "-1..+3"), "error", "overlap", "overlap"),
        (COLUMNS, " {}", "error", "gap", "no columns"),
        ("    R2:", "    DE: {name: Gone}\n    R2:", "warning", "unused", "'DE'"),
        ("attack: punch", "attack: pnuch", "error", "unknown-id", "did you mean 'punch'?"),
        ("attack: punch", "attack: punch\n  automatic: 5-1", "error", "bad-value", "means nothing"),
        ("punch: 2,", "punch: B,", "warning", "bad-value", "whole number"),
        ("punch: 4,", "punch: (4),", "warning", "bad-value", "whole number"),
        ("grit: 4, ", "", "warning", "missing-key", "'militia' has no 'grit'"),
        ("foot: -2", "fot: -2", "error", "unknown-id", "did you mean 'foot'?"),
        ("attack: punch", "attack: punch\n  units_per_hex: 1", "warning", "no-room", "need 2 hexes"),
    ],
)
def test_one_fault_is_one_finding(border, old, new, severity, code, words):
    edit(border / "pack.yaml", old, new)
    [finding] = found(border)
    assert finding[:2] == (severity, code)
    assert words in finding[2]


def test_plain_units_need_no_range(tmp_path):
    text = PACK.replace("punch", "attack").replace("grit", "defense").replace("{foot: -2, other: -1}", "-1")
    text = re.sub(r"stats:.*(?=units:\n)|kind: \w+, ", "", text, flags=re.DOTALL)
    pack = write(tmp_path, {"pack.yaml": text})
    assert found(pack) == []
    assert odds(pack, "--attacker guard --target militia")["column"] == "2-1"


def test_results_go_from_worst_to_best_whichever_roll_is_good(border):
    assert list(results_in_order(load(border).game.combat)) == ["AL", "-", "1/1", "R2"]
    upside_down = re.sub(r"\[(.*)\]", lambda match: f"[{', '.join(match[1].split(', ')[::-1])}]", COLUMNS)
    edit(border / "pack.yaml", COLUMNS, upside_down)
    assert list(results_in_order(load(border).game.combat)) == ["AL", "-", "1/1", "R2"]


def test_an_example_of_play_says_why_not(border):
    example = (
        "{name: A shot, scenario: raid, first: red, pieces: {guard: {at: '0101'}}, steps: [{move: guard, to: '0102'}]}"
    )
    edit(border / "pack.yaml", "combat:", f"examples:\n  shot: {example}\ncombat:")
    assert any("the engine cannot play this game" in message for _, _, message in found(border))


def test_a_slip_of_letter_case_changes_nothing(border):
    before = load(border).fingerprint
    edit(border / "pack.yaml", "1-2: [AL,", "1-2: [al,")
    assert load(border).fingerprint == before


def test_what_is_printed(border, tmp_path):
    kit = build(border, tmp_path / "kit").folder
    text = " ".join(pdf_text(pdf) for pdf in kit.glob("*.pdf")).replace("\xa0", " ")
    for words in ("1-2 1-1 1.5-1 2-1", "6 1/1 R2 R2 R2", "total Punch", "Bloodbath. Each side", "Attacks shift 1 left"):
        assert words in text
    assert "Others: 1 left" in text
    assert not [word for word in ("treads", "Sure kill", "squad") if word in text]


@pytest.mark.parametrize(("code", "count"), [("R2", 10), ("DR2", 10), ("DR2", 14), ("DR2/AL1", 9)])
def test_a_wide_table_fits_the_page(border, code, count):
    columns = "".join(f"\n    {odds}-1: [AL, '-', 1/1, R2, R2, R2]" for odds in range(1, count + 1))
    write(border, {"pack.yaml": PACK.replace(COLUMNS, columns).replace("R2", code)})
    assert found(border) == []


def test_own_results_replace_an_inherited_table(border):
    edit(border / "pack.yaml", "title: Border", "title: Border\nextends: ogre-base")
    assert found(border) == []
    assert "combat" not in load(border).game.cards
    combat = load(border).game.combat
    assert (combat.automatic, combat.track, combat.ramming, combat.limits_stacking) == (None, None, None, False)
    assert list(odds(border)["columns"]) == ["1-2", "1-1", "1.5-1", "2-1"]


@pytest.mark.parametrize("more", ["combat: {dice: 2}", "terrain: {crater: {shift: -1}}"])
def test_ogres_table_refuses_what_the_engine_would_not_play(tmp_path, more):
    pack = write(tmp_path, {"pack.yaml": f"id: a\ntitle: A\nextends: ogre-base\n{more}\n"})
    [error] = [finding for finding in found(pack) if finding[0] == "error"]
    assert "results of its own" in error[2]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("punch: 8", "punch: 7", "attacking Militia, 2-1 becomes 1.5-1"),
        ("punch: 8", "punch: 9", "the column stays the same"),
        ("grit: 3}", "grit: 2}", "attacked by Lancers, 1-1 becomes 1.5-1"),
        ("1-2: [AL,", "1-2: [R2,", "at 1-2, AL 1/2 -> 1/3 and R2 0 -> 1/6"),
        ("1/1, R2, R2, R2, R2]", "1/1, R2, R2, R2, AL]", "- 1/1 R2 R2 R2 R2 -> - 1/1 R2 R2 R2 AL"),
        ("attack: punch", "attack: grit", "attack goes by Grit, not Punch"),
        ("river, shift: -1", "river, shift: -2", "column shift -1 -> -2"),
        ("river, shift: -1", "river, shift: -2", "1.5-1 becomes 1-1 in"),
        ("name: Rout", "name: Flight", "result R2 name Rout -> Flight"),
    ],
)
def test_diff(border, tmp_path, old, new, words):
    before = write(tmp_path / "before", {"pack.yaml": PACK, "booklet/rules.md": RULES})
    edit(border / "pack.yaml", old, new)
    assert words in " ".join(run("diff", before, border).stdout.split())


def test_playtest_says_why_not(border):
    result = run("playtest", border)
    assert result.exit_code == 1
    assert "cannot play this game: its combat table has results of its own" in result.stderr
    text = PACK.partition("combat:")[0].replace("shift", "cost").replace(" -", " ")
    write(border, {"pack.yaml": f"{text}extends: ogre-base\n"})
    assert "units of its own kinds ('guard', " in run("playtest", border).stderr


@pytest.mark.parametrize(("below", "words"), [("no_effect", "no effect"), ("forbidden", "forbidden")])
def test_an_attack_under_the_first_column_or_shifted_there(border, tmp_path, below, words):
    before = write(tmp_path / "before", {"pack.yaml": PACK})
    edit(border / "pack.yaml", "combat:", f"combat:\n  below: {below}")
    for options in ("--attacker scouts --target militia", "--attacker scouts --target lancers --terrain stream"):
        assert odds(border, options) == {"column": "none", "results": {}}
        assert f"Under the first column: {words}" in run("odds", border, *options.split()).stdout
    assert odds(border, "--attacker scouts --target lancers")["column"] == "1-2"
    assert f"1-2 becomes {words} in 2 matchups" in run("diff", before, border).stdout


def test_shifts_in_one_hex_may_add_up(border, tmp_path):
    edit(border / "pack.yaml", "defense: x2}", "shift: -1}")
    edit(border / "pack.yaml", 'town: ["0303"]', 'town: ["0202"]')
    options = "--attacker guard --target lancers --terrain woods --terrain town"
    assert odds(border, options)["column"] == "1.5-1"
    before = copy_pack(border, tmp_path / "before")
    edit(border / "pack.yaml", "combat:", "combat:\n  shifts: add")
    assert odds(border, options)["column"] == "1-1"
    assert "Town with Woods: " in run("diff", before, border).stdout


def test_what_the_results_do_is_added_up_once_all_of_them_say(border, tmp_path):
    options = "--attacker guard --target militia --terrain town"
    edit(border / "pack.yaml", "loses a step}", "loses a step, do: {lose_step: attacker}}")
    edit(border / "pack.yaml", "a step.}", "a step., do: [{lose_step: defender}, {lose_step: attacker}]}")
    edit(border / "pack.yaml", "No effect}", "No effect, do: []}")
    assert "does" not in odds(border, options)
    edit(border / "pack.yaml", "Rout}", "Rout, do: {retreat: defender}}")
    does = {"attacker": {"lose_step": "2/3"}, "defender": {"lose_step": "1/3", "retreat": "1/6"}}
    assert odds(border, options)["does"] == does
    assert "In all, the attacker loses a step 2/3 67%" in " ".join(run("odds", border, *options.split()).stdout.split())
    before = copy_pack(border, tmp_path / "before")
    edit(border / "pack.yaml", "{retreat: defender}", "{lose_step: defender}")
    assert "at 1-1, the defender loses a step 1/3 -> 1/2" in " ".join(run("diff", before, border).stdout.split())


def test_the_conditions_that_are_not_counted_are_named(border):
    conditions = """
        play: {phases: [{name: March, do: move}, {name: Battle, do: fight}]}
        conditions:
          mud: {name: Mud, turns: 2, move_by: -1}
          dash: {name: Dash, turns: 1, who: horse, attack: x2}
          dug_in: {name: Dug in, turns: 3, side: blue, shift_against: -1}
    """
    write(border, {"rules.yaml": conditions})
    assert odds(border, "--attacker scouts --target militia")["not_counted"] == ["conditions.dash", "conditions.dug_in"]
    assert "not_counted" not in odds(border, "--attacker militia --target scouts")
    assert "may change these odds: Dash and Dug in." in run("odds", border).stdout


def test_a_roster_of_many_strengths_gets_a_summary(border):
    unit = "  u{0}: {{name: U{0}, side: red, kind: foot, punch: {0}, grit: 2, move: 3, counters: 1}}\n"
    edit(border / "pack.yaml", "\nunits:\n", "\nunits:\n" + "".join(map(unit.format, range(10, 70))))
    text = run("odds", border).stdout
    assert len(text.splitlines()) < 40
    assert all(words in text for words in ("in summary", "R2  Rout", "U69 (69)"))
    assert "U11 (11)" in run("odds", border, "--all").stdout
