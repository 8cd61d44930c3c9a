import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.checks.cases import SCENARIO, assert_only, edited, findings, said
from tests.support import edit, write

RECORDS, RULES, SCORE = "records.yaml", "rules.yaml", "score.yaml"


def combat(text):
    return "terrain:", f"combat: {text}\nterrain:"


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        (RECORDS, "16-9", "16-10", "gap", "8-1", "no band covers 9 Pistons left"),
        (RECORDS, "total: 16", "total: 20", "gap", "16-9", "no band covers 17–20 Pistons left"),
        (RECORDS, "- {left: 0, move: 0}", "", "gap", "8-1", "no band covers 0 Pistons left"),
        (RECORDS, "8-1", "10-1", "overlap", "10-1", "two bands cover 9–10 Pistons left"),
        (
            RECORDS,
            "16-9",
            "17-9",
            "out-of-range",
            "17-9",
            "this band is for 9–17 Pistons left, and there can only be 0–16 Pistons left",
        ),
        (RECORDS, "move: 1", "move: 3", "move-rises", "3", "Move rises from 2 to 3 as 'crane' takes damage"),
        (RULES, "die: 3-6", "die: 3-5", "gap", "3-5", "no row covers a roll of 6"),
        (RULES, "die: 3-6", "die: 2-6", "overlap", "2-6", "two rows cover a roll of 2"),
        (
            RULES,
            "die: 1-2",
            "die: 0-2",
            "out-of-range",
            "0-2",
            "this row is for a roll of 0–2, and there can only be a roll of 1–6",
        ),
        (RULES, "name: Strip", "name: Strip\n    die: 10", "gap", "3-6", "no row covers a roll of 7–10"),
        (SCORE, "score: 4+", "score: 4-9", "gap", "4-9", "no result covers a win with Pay 10+"),
        (SCORE, "score: 4+", "score: 4+, condition: Sometimes.", "gap", "0-3", "no result covers a win with Pay 4+"),
        (SCORE, "score: 4+", "score: 3+", "overlap", "3+", "result 'rich' overlaps 'paid' at Pay 3"),
        (SCENARIO, "{side: crew, collect", "{draw: true, collect", "gap", "{draw", "no result covers a draw"),
        (
            RULES,
            *combat("{columns: {1-1: [NE, X]}}"),
            "gap",
            "1-1",
            "column 1-1 has 2 results, and the die has 6 sides",
        ),
        (RULES, *combat("{columns: {2-2: [X, X, X, X, X, X]}}"), "overlap", "2-2", "two columns are for the same odds"),
        (
            RULES,
            *combat("{columns: {6-1: [X, X, X, X, X, X]}}"),
            "overlap",
            "6-1",
            "column 6-1 is never rolled on, since 5-1 is automatic",
        ),
        (RULES, *combat("{track: 3-2}"), "gap", "3-2", "tracks are attacked at 3-2, and there is no such column"),
    ],
)
def test_a_table_that_does_not_cover_its_ground_once(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (RECORDS, "16-9", "9+"),
        (RECORDS, "move: 1", "move: 2"),
        (RULES, "die: 3-6", "die: 3+"),
        (SCORE, "score: 4+", "score: 3+, priority: 2"),
    ],
)
def test_a_table_that_does(salvage, file, old, new):
    assert edited(salvage, file, old, new) == []


def test_a_draw_needs_a_result_only_if_a_scenario_can_end_in_one(salvage):
    edit(salvage / SCENARIO, "{side: crew, collect", "{draw: true, collect")
    assert edited(salvage, SCORE, "outcomes: lost", "outcomes: [lost, draw]") == []


def test_a_name_with_braces_stays_text(salvage):
    edit(salvage / RECORDS, "name: Pistons", "name: '{0.x}'")
    assert said(edited(salvage, RECORDS, "16-9", "16-10")) == [("gap", "no band covers 9 {0.x} left")]


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)).map(sorted), min_size=1, max_size=5))
def test_gaps_and_overlaps_agree_with_counting_each_roll(tmp_path_factory, spans):
    rows = ", ".join(f"{{die: {low}-{high}, text: x}}" for low, high in spans)
    pack = f"{{id: dice, title: Dice, rules: {{luck: {{name: Luck, text: x, roll: [{rows}]}}}}}}"
    codes = {finding.code for finding in findings(write(tmp_path_factory.mktemp("dice"), {"pack.yaml": pack}))}
    counts = [sum(low <= roll <= high for low, high in spans) for roll in range(1, 7)]
    assert ("gap" in codes, "overlap" in codes) == (min(counts) == 0, max(counts) > 1)
