"""A scenario's card and its pages give the pack's numbers to the right side."""

import re

import pytest

from tests.measure import objects
from tests.proofread import as_lines, face, small_kit, words_on
from tests.support import page_texts

PACK = """
    id: raid
    title: Raid
    extends: ogre-base
    sides:
      blue: {name: Wardens, color: "#0000c0"}
      red: {name: Raiders, color: "#c00000"}
    units:
      tank: {name: Tank, side: blue, kind: armor, attack: 4, range: 2, defense: 3, move: 2}
      mast: {name: Mast, side: blue, kind: structure, defense: 1, move: 0}
      bike: {name: Bike, side: red, kind: armor, attack: 2, range: 1, defense: 1, move: 4}
    maps:
      moor:
        name: Moor
        columns: 8
        rows: 10
        zones: {camp: {rows: 1-3}, lane: {rows: 10}}
    scenarios:
      dawn:
        name: Dawn
        number: 4
        map: moor
        turns: 12
        first: red
        forces:
          blue: {setup: camp, units: {tank: 3, mast: 1}, at: {mast: 0502}}
          red: {enters: lane, units: {bike: 7}}
        victory:
          - {side: blue, destroy: bike, count: 5}
          - {side: red, destroy: mast}
    """
SIDES = "Wardens|Raiders"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return small_kit(tmp_path_factory.mktemp("raid"), PACK, "{{ scenarios() }}")


@pytest.fixture(scope="module", params=["card", "booklet"])
def text(kit, request):
    if request.param == "card":
        return " ".join(as_lines(words_on(kit, face(kit, "scenario-dawn"))))
    return next(page for page in page_texts(kit / "booklet.pdf") if "Raiders" in page)


def side_told(text, fact):
    """The side last named before a fact, which must be printed."""
    found = re.search(fact, text, re.IGNORECASE)
    assert found, f"{fact} is not in: {text}"
    return re.findall(SIDES, text[: found.start()])[-1]


def test_each_side_has_its_forces(text):
    assert [side_told(text, force) for force in (r"\b3\W+Tank", r"\b1\W+Mast")] == ["Wardens", "Wardens"]
    assert side_told(text, r"\b7\W+Bike") == "Raiders"


def test_each_side_is_told_where_it_starts(text):
    assert side_told(text, r"Mast\D+0502") == "Wardens"
    assert side_told(text, r"Camp\W+rows 1–3") == "Wardens"
    assert side_told(text, r"Lane\W+row 10") == "Raiders"


def test_each_side_has_its_own_goal(text):
    assert side_told(text, r"destroy 5\W+Bike") == "Wardens"
    assert side_told(text, r"destroy \D*?Mast") == "Raiders"


def test_it_has_its_number_who_moves_first_and_the_last_turn(text):
    assert re.search(r"Scenario 4\b|\b4\W+Dawn", text)
    assert re.search(rf"(?i:first).*?({SIDES})", text)[1] == "Raiders"
    assert re.findall(r"(?i:turn)\W+(\d+)", text) == ["12"]


def test_the_diagram_colors_each_end_of_the_map_for_the_side_that_starts_there(kit):
    card = face(kit, "scenario-dawn")
    shapes = objects(kit / card["file"], card["page"], "curve", card["box_mm"])
    text_end = max(word.y for word in words_on(kit, card) if "Mast" in word.text)
    fills = [(s["mm"][1], s["non_stroking_color"]) for s in shapes if s["fill"] and s["mm"][1] > text_end]
    blues = [top for top, (red, _, blue) in fills if blue > red + 0.15]
    reds = [top for top, (red, _, blue) in fills if red > blue + 0.15]
    assert max(blues) < min(reds)
