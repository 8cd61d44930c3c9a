"""Examples of play in a classic game."""

import pytest

from generator import build, check, load
from generator.game.examples import played
from tests.support import edit, pdf_text, run


@pytest.fixture
def starter(tmp_path):
    assert run("new", tmp_path / "war", "--template", "classic").exit_code == 0
    return tmp_path / "war"


def test_the_figures_and_the_reduced_counter_are_printed(starter):
    build(starter, starter / "out", only="booklet")
    words = pdf_text(starter / "out" / "booklet.pdf")
    assert "Attack 19 against Defense 6, shifted 1 column left, was 2-1. Roll 6: DL" in words
    assert "retreated from H6 to H5. Guards advanced into H6." in words
    standing = {one.unit: (str(one.hex), one.step) for one in played(load(starter).game, "bridge")[-1].counters}
    assert (standing["line_3"], standing["guards"]) == (("H5", 1), ("H6", 0))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("retreat: {line_3: H5}", "retreat: {line_3: I6}", "'line_3' can retreat to"),
        ("dice: 6", "dice: 2", "must lose a step"),
        ("advance: guards", "advance: field_guns", "'field_guns' does not advance"),
        ("dice: 6", "dice: 6\n        cards: pontoons", "'pontoons' is not played"),
        ("{at: H6}", "{at: H6, boxes: 2}", "'boxes' means nothing"),
        ("{at: H6}", "{at: H6, step: 3}", "has no step 3"),
        ("to: I7", "to: H6", "an enemy is in that hex"),
        ("line_3.steps: 1", "line_3.steps: 2", "comes to 1"),
    ],
)
def test_a_spoiled_example_says_why(starter, old, new, said):
    edit(starter / "examples.yaml", old, new)
    [finding] = check(starter)
    assert (finding.code, said in finding.message) == ("spoiled-example", True), finding.message


def test_declared_attacks_are_resolved_as_the_phase_ends(starter):
    edit(starter / "rules.yaml", "  advance: all", "  advance: all\n  attacks: {declared_first: true}")
    edit(starter / "examples.yaml", "        dice: 6", "      - end: phase\n        cards: air_raid\n        dice: 4")
    *_, naming, rolling = played(load(starter).game, "bridge")
    assert naming.events[-1]["event"] == "declare"
    assert [event["column"] for event in rolling.events if event["event"] == "attack"] == ["4-1"]
