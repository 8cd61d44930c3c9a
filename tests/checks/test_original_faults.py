"""The faults of the original Orks & Ogre text, each put back into the pack."""

import re

import pytest

from generator.base.bundled import bundled_packs
from tests.checks.cases import findings
from tests.support import edit, run

SCRAPYARD, ERE_WE_GO = "scenarios/crossing-da-scrapyard.yaml", "scenarios/ere-we-go.yaml"


def line_of(folder, file, snippet):
    text = (folder / file).read_text(encoding="utf-8")
    return text[: text.index(snippet)].count("\n") + 1


def places(folder):
    return [(finding.code, finding.file, finding.line) for finding in findings(folder)]


@pytest.mark.parametrize("pack", sorted(bundled_packs()))
def test_each_bundled_pack_passes_strict(pack):
    result = run("check", pack, "--strict")
    assert result.exit_code == 0, result.output


def test_ogre_class_without_the_marks_leaves_scenario_1_no_glory_and_no_build_win(orks):
    for mark in ("mark_iii", "mark_v"):
        edit(orks / "records.yaml", f"  {mark}:\n    tags: [ogre_class]\n", f"  {mark}:\n    tags: []\n")
    found = [finding for finding in findings(orks) if finding.file == SCRAPYARD]
    assert [(finding.code, finding.line) for finding in found] == [
        ("no-score", line_of(orks, SCRAPYARD, "forces:")),
        # The fair fight's head start pays for one of the three.
        ("short-supply", line_of(orks, SCRAPYARD, "achieve: conversion")),
        ("unreachable-goal", line_of(orks, SCRAPYARD, "achieve: conversion")),
    ]
    assert found[0].message == "no Glory can be scored in 'crossing-da-scrapyard'"
    assert all("finds no enemy 'ogre_class'" in finding.hint for finding in (found[0], found[2]))
    assert ("never-happens", "score.yaml", line_of(orks, "score.yaml", "    ram:")) in places(orks)


def test_what_is_left_as_written_is_reported_without_its_waivers(orks):
    text = (orks / "pack.yaml").read_text(encoding="utf-8")
    edit(orks / "pack.yaml", re.search(r"^waivers:\n(?: .*\n)+", text, re.MULTILINE)[0], "")
    assert places(orks) == [
        ("unused", "records.yaml", line_of(orks, "records.yaml", "  stompa:")),
        ("never-better", "rules.yaml", line_of(orks, "rules.yaml", "instead_of: direct_fire")),
        ("never-better", "rules.yaml", line_of(orks, "rules.yaml", "instead_of: pooled")),
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "line", "message"),
    [
        (ERE_WE_GO, "kannon: 1", "Kanno: 1", "unknown-id", "Kanno:", "no unit is called 'kanno'"),
        (
            "rules.yaml",
            "[stompa, squiggoth, gargant]",
            "[stompa, squiggoth, battlewagon]",
            "missing-part",
            "squiggoth, battlewagon]",
            "'battlewagon' has no boxes to cross off, which 'repair' needs of its target",
        ),
        (
            "records.yaml",
            "range: 1, defense: 1, count: 4",
            "range: 1, count: 4",
            "missing-figure",
            " ap:",
            "'ap' has no Defense",
        ),
        (
            "records.yaml",
            "Tusks, attack: 4, range: 1, targetable: false",
            "Tusks, attack: 4, range: 1",
            "missing-figure",
            " tusks:",
            "'tusks' has no Defense",
        ),
        (
            "records.yaml",
            "Krushaz, attack: 4, range: 1, targetable: false",
            "Krushaz, attack: 4, range: 1",
            "missing-figure",
            " krushaz:",
            "'krushaz' has no Defense",
        ),
        (
            "roster.yaml",
            "kind: hover",
            "kind: hover\n    strength: 1",
            "extra-figure",
            "strength: 1",
            "'buggy' has a Strength, and is not infantry",
        ),
        (
            "score.yaml",
            "      priority: 1\n",
            "",
            "overlap",
            "score: 7+",
            "result 'legendary_stupidity' overlaps 'waaagh' at Glory 7+ and 'propa_fight' at Glory 7+",
        ),
    ],
)
def test_a_fault_put_back_is_found_on_its_line(orks, file, old, new, code, line, message):
    edit(orks / file, old, new)
    found = [(finding.code, finding.file, finding.line, finding.message) for finding in findings(orks)]
    assert found == [(code, file, line_of(orks, file, line), message)]


def test_the_draw_with_no_result(orks):
    for _ in range(3):
        edit(orks / "score.yaml", "[lost, draw]", "lost")
    assert places(orks) == [("gap", ERE_WE_GO, line_of(orks, ERE_WE_GO, "draw: true"))]


def test_a_build_win_that_rests_on_an_undefined_conversion_action(orks):
    rules = orks / "rules.yaml"
    text = rules.read_text(encoding="utf-8").replace("    gives: conversion\n", "")
    rules.write_text(text.replace("give: conversion", "give: tinkering"), encoding="utf-8")
    assert ("unknown-id", SCRAPYARD, line_of(orks, SCRAPYARD, "achieve: conversion")) in places(orks)


def test_scenario_2_with_no_last_turn(orks):
    file = "scenarios/loot-da-doom-tank.yaml"
    edit(orks / file, "turns: 8\n", "")
    assert ("missing-key", file, line_of(orks, file, "survive: gargant")) in places(orks)
