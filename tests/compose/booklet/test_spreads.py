"""A scenario on one spread, and what takes the room that is left over."""

import re

import pytest

from generator import build
from tests.measure import objects
from tests.support import OUTPOST, copy_pack, page_texts, write

EXAMPLES = OUTPOST.parents[2] / "examples"


def lines(word, count):
    return "\\\n".join([word] * count)


def scenario(name, setup_lines, notes_lines=1):
    setup, notes = (lines(*part).replace("\n", "\n  ") for part in (("Dig.", setup_lines), ("Chat.", notes_lines)))
    return (
        f"name: {name}\nmap: pass\ntext: Opens{name}.\nturns: 5\n"
        "forces: {ogre: {enters: edge, units: {mark_iii: 1}}}\nvictory: [{side: ogre, survive: mark_iii}]\n"
        f"setup: |\n  {setup}\n\n  Closes{name}.\nnotes: |\n  {notes}\n\n  Ends{name}.\n"
    )


def booklet(tmp_path, lead, scenarios):
    files = {
        "pack.yaml": "id: p\ntitle: P\nextends: ogre-base",
        "maps/pass.yaml": "name: Pass\ncolumns: 5\nrows: 5\nzones: {edge: {rows: 5}}",
        "booklet/a.md": f"# Rules\n\n{lines('Read.', lead)}\n\n# Battles\n\n{{{{ scenarios() }}}}",
        **{f"scenarios/{name.lower()}.yaml": scenario(name, *sizes) for name, sizes in scenarios.items()},
    }
    return page_texts(build(write(tmp_path / "p", files), tmp_path / "kit", only="booklet").folder / "booklet.pdf")


def page_of(pages, words):
    (number,) = (number for number, text in enumerate(pages, 1) if words in text)
    return number


@pytest.mark.parametrize("lead", [1, 20, 40, 55, 75])
def test_no_page_is_turned_within_a_scenario_wherever_the_rules_end(tmp_path, lead):
    pages = booklet(tmp_path, lead, {"A": (35, 3), "B": (4, 3), "C": (37, 3), "D": (25, 3)})
    for name in "ABCD":
        assert page_of(pages, f"Opens{name}") // 2 == page_of(pages, f"Ends{name}") // 2
    assert page_of(pages, "OpensA") < page_of(pages, "EndsA")
    assert len(pages) % 4 == 0
    assert all(len(text.split()) > 6 for text in pages[1:])


def test_long_notes_are_let_go_and_a_scenario_too_long_for_a_spread_is_printed_whole(tmp_path):
    pages = booklet(tmp_path, 40, {"A": (40, 60), "B": (120, 1)})
    assert page_of(pages, "OpensA") // 2 == page_of(pages, "ClosesA") // 2 < page_of(pages, "EndsA") // 2
    assert " ".join(pages).count("Dig.") == 160


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    return build(EXAMPLES / "standard-ogre", tmp_path_factory.mktemp("standard")).folder


def test_spare_pages_hold_aids_and_no_notes_or_pictures(standard):
    pages = page_texts(standard / "booklet.pdf")
    assert not any("Notes" in text for text in pages)
    assert "Reading a counter" in pages[page_of(pages, "Finding the odds") - 1]
    assert re.search(r"1-2 1-1 2-1 3-1 4-1 Sure kill .* 3 2 3 6 9 12 15 4 ", " ".join(pages))
    assert "Turn Lost by Defense Lost by Ogre" in pages[page_of(pages, "Turn log") - 1]
    assert objects(standard / "booklet.pdf", len(pages), "curve") == []


def test_a_kit_without_the_base_game_gets_no_odds_from_it(tmp_path):
    kit = build(EXAMPLES / "standard-ogre", tmp_path, base_game=False, only="booklet")
    assert not any("Finding the odds" in text for text in page_texts(kit.folder / "booklet.pdf"))


def test_a_diagram_is_keyed_and_is_not_repeated_for_other_arrivals(tmp_path):
    kit = build(copy_pack(EXAMPLES / "river-crossing", tmp_path / "river"), tmp_path / "kit").folder
    text = " ".join(page_texts(kit / "booklet.pdf"))
    assert text.count("Ogre: entry") == 1
    assert "Lancers: entry, turns 3 and 5" in text
