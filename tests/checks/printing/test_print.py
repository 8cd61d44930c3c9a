"""Colors, the bag, and what only the layout can find."""

from pathlib import Path

import pytest
import reportlab

from generator.kit import check
from tests.checks.cases import BOOKLET, assert_only, edited, said
from tests.support import edit, write


def setting(text):
    return "pack.yaml", "sides:", f"{text}\nsides:"


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        (
            "pack.yaml",
            "name: Crew",
            "name: Crew\n    ink: '#000'",
            "poor-contrast",
            "'#000",
            "#000000 on #274f73 is hard to read",
        ),
        (*setting("theme: {ink: '#aaa'}"), "poor-contrast", "'#aaa", "#aaaaaa on white is hard to read"),
        (*setting("theme: {accent: '#fd0'}"), "poor-contrast", "'#fd0", "#ffdd00 on white is hard to read"),
        (*setting("theme: {ground: '#444'}"), "poor-contrast", "'#444", "#22201d on #444444 is hard to read"),
        (
            "pack.yaml",
            "#274f73",
            "#ffd700",
            "alike-in-gray",
            '"#ffd700',
            "'crew' and 'ogre' look alike in gray, and to color-blind players",
        ),
    ],
)
def test_colors_that_print_badly(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


@pytest.mark.parametrize("color", ["#f00", "#777", "#000"])
def test_a_side_without_ink_gets_one_that_reads(salvage, color):
    assert edited(salvage, "pack.yaml", "#274f73", color) == []


def test_sides_that_never_meet_may_look_alike(salvage):
    edit(salvage / "pack.yaml", "sides:", "sides:\n  rivals: {name: Rivals, color: '#73272f'}")
    assert edited(salvage, "roster.yaml", "worth: 1", "side: rivals") == []


@pytest.mark.parametrize(
    ("bag", "pieces"),
    [
        ("138x155", []),
        ("4x5.5in", ["the booklet"]),
        ("20x20", ["a card", "the booklet"]),
        ("15x90", ["a card", "a counter", "the booklet"]),
    ],
)
def test_a_piece_too_large_for_the_bag(salvage, bag, pieces):
    line = edit(salvage / "pack.yaml", "sides:", f"print: {{bag: {bag}}}\nsides:")
    assert [(f.code, f.line, f.message.split(" is ")[0]) for f in check(salvage)] == [
        ("too-large", line, p) for p in pieces
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("roster.yaml", "name: Sappers", "name: Sappers of the Ninth Volunteer Railway Demolition Company", "overflow"),
        (BOOKLET, "Take it apart.", "Take it 戦 apart.", "missing-character"),
        (BOOKLET, "Take it apart.", "Take it [apart](#ordres).", "broken-link"),
    ],
)
def test_the_layout_reports_on_the_line_that_was_edited(salvage, file, old, new, code):
    line = edit(salvage / file, old, new)
    assert {(f.code, f.file, f.line) for f in check(salvage)} == {(code, file, line)}


def test_the_layout_has_no_quarrel_with_a_short_name_accents_and_a_good_link(salvage):
    edit(
        salvage / "roster.yaml",
        "name: Sappers",
        "name: Sappers of the Ninth Volunteer Railway Company\n    short: Sappers",
    )
    edit(salvage / BOOKLET, "Take it apart.", "Démontez-le; see [the orders](#orders).")
    assert check(salvage) == []


def test_a_term_that_the_booklet_leaves_out(salvage):
    edit(salvage / BOOKLET, "{{ glossary() }}", "")
    assert said(check(salvage)) == [("not-printed", "the booklet never prints glossary.hulk")]


def test_a_font_must_be_a_font(salvage):
    write(salvage, {"own.ttf": b"not a font"})
    line = edit(salvage / "pack.yaml", "sides:", "theme: {fonts: {title: own.ttf}}\nsides:")
    assert [(f.code, f.line) for f in check(salvage)] == [("bad-font", line)]
    write(salvage, {"own.ttf": (Path(reportlab.__file__).parent / "fonts" / "Vera.ttf").read_bytes()})
    assert check(salvage) == []
